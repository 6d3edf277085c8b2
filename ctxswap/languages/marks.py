"""What a message does that one speaker would not do twice in a turn."""

from __future__ import annotations

import re
from functools import lru_cache

from ctxswap.languages.language import Language
from ctxswap.languages.traits import APOLOGY, courtesies_of

TROUBLE, RETRY, WAY_BACK, ASSENT, LAST_WORD = "trouble", "retry", "way_back", "assent", "last_word"
_OPENER = re.compile(r"\s*(\w[\w'’ ]{0,19})[,.!…]")
_READ = 2000  # characters


@lru_cache(maxsize=1024)
def marks_of(text: str, language: Language) -> frozenset[str]:
    """Its courtesies, its opening formula, and whether it retries, leads back or assents."""
    text, cues = text[:_READ], language.lead_ins.cues
    patterns = ((RETRY, cues.retry), (WAY_BACK, cues.way_back), (ASSENT, cues.assent), (APOLOGY, cues.regret))
    return courtesies_of(text, language) | opener_of(text) | {mark for mark, cue in patterns if cue.search(text)}


def opener_of(text: str) -> frozenset[str]:
    found = _OPENER.match(text)
    return frozenset([f"opens with {found[1].casefold()}"] if found else ())
