"""What two wordings of one thing must agree on."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from ctxswap.placeholders import PLACEHOLDER
from ctxswap.planning.guards import FOREIGN_NEGATIONS, stems
from ctxswap.planning.language import language_of
from ctxswap.planning.lexicon import FUNCTION_WORDS, NEGATIONS
from ctxswap.tokens import word_set, words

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
_UNITS = word_set("second minute hour day week month year cent dollar euro pound percent gram kilo mile")
_PREFIXED = re.compile(r"\b(?:un|in|im)(?=(?:available|valid|successful|sufficient|correct|possible|eligible|paid)\b)")
# These may say what a negation says: "out of stock" is "not in stock".
_AS_GOOD_AS_NEGATED = re.compile(r"\b(?:fail\w*|empty|out|gone|closed|only|trouble|difficulty)\b", re.IGNORECASE)
_SAME_WORDS = 0.5


def numbers_in(text: str) -> frozenset[str]:
    """Spelled out or in digits. "One" is left out, as in "a small one" it counts nothing; see `differing_numbers`."""
    bare = PLACEHOLDER.sub(" ", text)
    spelled = (_NUMBER_WORDS.get(piece) for word in words(bare) for piece in word.split("-") if piece != "one")
    digits = (re.sub(r",(?=\d{3}\b)|[.:]00$", "", number) for number in _DIGITS.findall(bare))
    return frozenset([*digits, *filter(None, spelled)])


def differing_numbers(text: str, other: str) -> frozenset[str]:
    differing = numbers_in(text) ^ numbers_in(other)
    return differing - {"1"} if "one" in words(f"{text} {other}") else differing


def differing_amounts(text: str, other: str) -> frozenset[str]:
    """Also the same number of another unit: 14 days are not 14 weeks."""
    units, others = (_UNITS & {word.removesuffix("s") for word in words(each)} for each in (text, other))
    return differing_numbers(text, other) or (units ^ others if units and others and numbers_in(text) else frozenset())


def without_idioms(text: str) -> list[str]:
    return _IDIOMS.sub(" ", " ".join(words(text))).split()


def negations_of(english: bool) -> frozenset[str]:
    return NEGATIONS if english else FOREIGN_NEGATIONS


def is_negated(text: str, english: bool = True) -> bool:
    return not negations_of(english).isdisjoint(without_idioms(text))


class Claim(NamedTuple):
    text: str
    negated: bool
    stems: frozenset[str]
    denied: frozenset[str]  # the first content word after each negation


def claim_of(text: str) -> Claim:
    spelled_out = _PREFIXED.sub("not ", " ".join(without_idioms(text))).split()
    negations = NEGATIONS | (FOREIGN_NEGATIONS if language_of(text) != "english" else frozenset())
    kept = [word for word in spelled_out if word in negations or (word not in FUNCTION_WORDS and word.isalnum())]
    denied = stems(word for before, word in pairwise(kept) if before in negations)
    return Claim(text, not negations.isdisjoint(kept), stems(spelled_out) - negations - {"do"}, denied)


def contradict(one: Claim, other: Claim) -> bool:
    """Does one deny what the other says? Many a sound wording is negative without that."""
    if one.negated == other.negated:
        return False
    denial, statement = (one, other) if one.negated else (other, one)
    if (hint := _AS_GOOD_AS_NEGATED.search(statement.text)) and hint.group().lower() not in denial.text.lower():
        return False
    shared, everything = (one.stems & other.stems) - FUNCTION_WORDS, (one.stems | other.stems) - FUNCTION_WORDS
    return (
        bool(denial.denied & statement.stems)
        or denial.stems <= statement.stems
        or len(shared) >= _SAME_WORDS * len(everything) > 0
    )


def doubt_about(wording: str, text: str) -> str | None:
    """What its writer should look at again."""
    if differing_amounts(wording, text):
        return "a number"
    return "a negation" if contradict(claim_of(wording), claim_of(text)) else None
