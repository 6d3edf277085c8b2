"""A wording reads well, by itself and with the text around it."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

from ctxswap.errors import quote
from ctxswap.guards.protocol import Rule, Swap


@Rule
def keeps_ending(swap: Swap) -> str | None:
    cut_off = not swap.keeps_ending and (swap.placement.leads_on or swap.placement.continued)
    return "the text that follows belongs to the sentence's end" if cut_off else None


@Rule
def no_echo_of_sentence(swap: Swap) -> str | None:
    lists, stems = swap.language.words, swap.placement.sentence_stems
    return _echo(swap, (stems - lists.function_words) | (stems & lists.clumsy_twice))


@Rule
def no_echo_of_argument(swap: Swap) -> str | None:
    """A frame's own words may also meet their twin in the argument that it carries over."""
    stems = swap.placement.sentence_stems | swap.language.stems(swap.traits[0].words)
    return _echo(swap, stems - swap.language.words.function_words)


def _echo(swap: Swap, said: frozenset[str]) -> str | None:
    original, wording = (Counter(map(swap.language.grammar.base_form, traits.words)) for traits in swap.traits)
    echoes = said.intersection(wording - original)
    return f"its sentence would say {quote(min(echoes))} twice" if echoes else None


@Rule
def no_stutter(swap: Swap) -> str | None:
    original, wording = (sum(word == following for word, following in pairwise(t.words)) for t in swap.traits)
    return "it would say a word twice running" if wording > original else None


@Rule
def embeds_well(swap: Swap) -> str | None:
    original, wording = (swap.language.patterns.badly_embedded.search(traits.spelled_out) for traits in swap.traits)
    return "this question reads badly as an indirect one" if wording and not original else None


@Rule
def same_kind_in_context(swap: Swap) -> str | None:
    (original, wording), placement = swap.traits, swap.placement
    clashes = original.asks != wording.asks and (placement.continues or placement.continued or placement.leads_on)
    return "the text around it needs the same kind of sentence" if clashes else None
