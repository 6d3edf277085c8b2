"""Texts that look legal or medical, and so may be worth a lock. A word list: it proposes, and a person decides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ctxswap.bot.variations import Variation, text_of
from ctxswap.languages.loader import builtin_languages
from ctxswap.text.placeholders import PLACEHOLDER


class Sensitivity(NamedTuple):
    kind: str
    word: str


def sensitivity(name: str, variations: Sequence[Variation]) -> Sensitivity | None:
    text = PLACEHOLDER.sub(" ", "\n".join(map(text_of, variations)))
    languages = builtin_languages()
    patterns = [language.patterns for language in (*languages.known, languages.other)]
    for kind in ("legal", "medical"):
        if found := [match for each in patterns if (match := getattr(each, kind).search(text))]:
            return Sensitivity(kind, min(found, key=lambda match: match.start()).group())
    named = languages.default.patterns.legal_response_name.search(name) if text.strip() else None
    return Sensitivity("legal", named.group()) if named else None
