"""What was affirmed stays affirmed, and what was denied stays denied."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ctxswap.guards.protocol import Rule, Swap
from ctxswap.languages.language import Language

_SAME_WORDS = 0.5  # the share of content words that makes two sentences say one thing


@Rule
def same_negations(swap: Swap) -> str | None:
    original, wording = (sum(word in swap.language.words.negations for word in traits.words) for traits in swap.traits)
    same = original == wording or (original and wording and not swap.language.counts_negations)
    return None if same else "one is negated and the other is not"


@Rule
def no_contradiction(swap: Swap) -> str | None:
    """For wordings that a person wrote. An indirect one may well be negative, and deny nothing that the text says."""
    language = swap.language
    statement, denial = sorted((_claim(swap.original, language), _claim(swap.wording, language)))
    if statement.negated == denial.negated:
        return None
    hint = language.patterns.as_good_as_negated.search(statement.text)
    if hint and hint.group() not in denial.text:
        return None
    shared = (statement.stems & denial.stems) - language.words.function_words
    everything = (statement.stems | denial.stems) - language.words.function_words
    alike = denial.stems <= statement.stems or len(shared) >= _SAME_WORDS * len(everything) > 0
    return "one denies what the other says" if alike or denial.denied & statement.stems else None


def is_denial(text: str, language: Language) -> bool:
    return _claim(text, language).negated


class _Claim(NamedTuple):
    negated: bool
    text: str
    stems: frozenset[str]
    denied: frozenset[str]  # the first content word after each negation


@lru_cache(maxsize=4096)
def _claim(text: str, language: Language) -> _Claim:
    lists, patterns, spelled_out = language.words, language.patterns, language.tokenizer.spelled_out(text)
    prefix = "¬"  # stands for a negative prefix, cut off its word
    negations = lists.negations | {prefix} | (language.base.words.negations if language.base else frozenset())
    words = patterns.negative_prefix.sub(f"{prefix} ", patterns.negative_idiom.sub(" ", spelled_out)).split()
    kept = [word for word in words if word in negations or (word not in lists.function_words and word.isalnum())]
    denied = language.stems(word for before, word in pairwise(kept) if before in negations)
    stems = language.stems(words) - negations - lists.negation_carriers
    return _Claim(not negations.isdisjoint(kept), spelled_out, stems, denied)
