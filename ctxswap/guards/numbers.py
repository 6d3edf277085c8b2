"""A free paraphrase gives the same amounts, whether in digits or in words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ctxswap.guards.protocol import Objection, Swap
from ctxswap.languages.language import Language
from ctxswap.text.placeholders import PLACEHOLDER

_DIGITS = re.compile(r"\d+(?:[.,:]\d+)*")
_NOTATION = re.compile(r",(?=\d{3}\b)|[.:]00$")


class _SameAmounts:
    name, code = "numbers", "numbers.same_amounts"

    def judge(self, swaps: Sequence[Swap]) -> list[Objection | None]:
        differences = (tuple(sorted(_differing_numbers(swap) or _differing_units(swap))) for swap in swaps)
        return [Objection(self.name, "it gives another amount", items) if items else None for items in differences]


same_amounts = _SameAmounts()


def numbers_in(text: str, language: Language) -> frozenset[str]:
    """In digits. A word that may also be a pronoun is left out."""
    bare = PLACEHOLDER.sub(" ", text)
    pieces = {piece for word in language.tokenizer.words(bare) for piece in word.split("-")}
    spelled = (
        language.numbers[piece] for piece in pieces - language.words.number_like_pronouns if piece in language.numbers
    )
    return frozenset([*(_NOTATION.sub("", number) for number in _DIGITS.findall(bare)), *spelled])


def _differing_numbers(swap: Swap) -> frozenset[str]:
    language = swap.language
    pronouns = language.words.number_like_pronouns.intersection(
        language.tokenizer.words(f"{swap.original} {swap.wording}")
    )
    differing = numbers_in(swap.original, language) ^ numbers_in(swap.wording, language)
    return differing - {language.numbers.get(pronoun) for pronoun in pronouns}


def _differing_units(swap: Swap) -> frozenset[str]:
    """14 days are not 14 weeks."""
    language = swap.language
    original, wording = (
        language.words.units.intersection(map(language.grammar.singular, language.tokenizer.words(text)))
        for text in (swap.original, swap.wording)
    )
    return original ^ wording if original and wording and numbers_in(swap.wording, language) else frozenset()
