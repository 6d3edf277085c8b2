"""What two wordings of one thing must agree on."""

from __future__ import annotations

import re

from ctxswap.placeholders import PLACEHOLDER
from ctxswap.planning.guards import FOREIGN_NEGATIONS
from ctxswap.planning.lexicon import NEGATIONS
from ctxswap.tokens import words

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
_NUMBER_WORDS = {word: str(value) for value, word in enumerate(_COUNTING.split())} | {
    "thirty": "30", "forty": "40", "fifty": "50", "sixty": "60", "seventy": "70", "eighty": "80", "ninety": "90",
    "hundred": "100", "thousand": "1000", "million": "1000000", "twice": "2", "dozen": "12",
}  # fmt: skip
_DIGITS = re.compile(r"\d+(?:[.,:]\d+)*")
# These only look negative.
_IDIOMS = re.compile(r"\b(?:no (?:problem|worries|trouble)|never mind|not at all|or not|do not worry|why not)\b")


def numbers_in(text: str) -> frozenset[str]:
    """Spelled out or in digits. "One" is left out, as in "a small one" it counts nothing; see `differing_numbers`."""
    bare = PLACEHOLDER.sub(" ", text)
    spelled = (_NUMBER_WORDS.get(piece) for word in words(bare) for piece in word.split("-") if piece != "one")
    digits = (re.sub(r",(?=\d{3}\b)|[.:]00$", "", number) for number in _DIGITS.findall(bare))
    return frozenset([*digits, *filter(None, spelled)])


def differing_numbers(text: str, other: str) -> frozenset[str]:
    differing = numbers_in(text) ^ numbers_in(other)
    return differing - {"1"} if "one" in words(f"{text} {other}") else differing


def without_idioms(text: str) -> list[str]:
    return _IDIOMS.sub(" ", " ".join(words(text))).split()


def negations_of(english: bool) -> frozenset[str]:
    return NEGATIONS if english else FOREIGN_NEGATIONS


def is_negated(text: str, english: bool = True) -> bool:
    return not negations_of(english).isdisjoint(without_idioms(text))
