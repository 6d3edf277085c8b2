"""Is a message English? In doubt it is not, since only English messages take built-in wordings."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from ctxswap.planning.lexicon import FOREIGN, FUNCTION_WORDS, is_english
from ctxswap.tokens import word_set, words

Language = Literal["english", "other", "unclear"]
_NOT_LANGUAGE = re.compile(r"\{[^{}\n]*\}|https?://\S+|www\.\S+|`[^`]*`|</?\w[^<>]*>|(?<!\S)[^\s@]*@\S+|\]\([^()\s]*\)")
_QUOTED = re.compile(r'"[^"\n]*"|“[^“”\n]*”')
_SENTENCE_END = re.compile(r"[.!?\n。！？]+")
_WORD = re.compile(r"[^\W\d_]+(?:['’‘′´-][^\W\d_]+)*")
# Said in many languages, so they prove nothing.
_INTERNATIONAL = word_set(
    "okay ok oke hi hey hello hallo hola aloha ciao bye sorry thanks super cool top perfect yes no wow oh ah hmm hm "
    "oops haha yay yep nope stop start menu help info chat bot email online great nice excellent welcome okey"
)
# English function words that are common words elsewhere too.
_SHARED = word_set("a an am as at be by do i in is it me my no on or so to us was we will had of for her per via let")
_TELLTALE = FUNCTION_WORDS - _SHARED
_SAMPLE = 300


def language_of(text: str) -> Language:
    sentences = [_evidence(part) for part in _SENTENCE_END.split(_QUOTED.sub(" ", _NOT_LANGUAGE.sub(" ", text)))]
    if any(found["foreign"] > max(found["known"], 1) for found in sentences):
        return "other"
    total: Counter[str] = Counter()
    for found in sentences:
        total.update(found)
    known, foreign, unknown = total["known"], total["foreign"], total["unknown"]
    if total["telltale"]:  # room for a loan word, jargon or a typing error
        if 4 * foreign + 1.5 * unknown > known + (not foreign):
            return "other"
    elif foreign or 2 * unknown > known or (total["foreign name"] and not known):
        return "other"
    return "english" if known >= 3 and (total["telltale"] or not unknown) else "unclear"


def _evidence(sentence: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for index, written in enumerate(_WORD.findall(sentence)):
        for word in words(written):
            if word in _INTERNATIONAL:
                continue
            if index and written[0].isupper() and word not in FUNCTION_WORDS and word not in FOREIGN:
                found["foreign name"] += not word.isascii()
            elif is_english(word):
                found["known"] += 1
                found["telltale"] += word in _TELLTALE
            else:
                found["foreign" if word in FOREIGN or not word.isascii() else "unknown"] += 1
    return found


def is_mostly_english(texts: Iterable[str]) -> bool:
    """Decides for the messages that are too short to tell."""
    distinct = sorted(set(texts))
    counts = Counter(language_of(text[:400]) for text in distinct[:: 1 + len(distinct) // _SAMPLE])
    return counts["english"] > counts["other"] or not counts["other"]
