"""A wording promises, obliges and regrets no more and no less."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap
from ctxswap.languages.language import Language
from ctxswap.languages.traits import APOLOGY, Traits

_REASON = "it is firmer or vaguer"


@Rule
def same_hedges(swap: Swap) -> str | None:
    modals = swap.language.words.binding_modals
    original, wording = (
        (_is_hedged(traits, swap.language), modals.intersection(() if traits.asks else traits.words))
        for traits in swap.traits
    )
    return _REASON if original != wording else None


@Rule
def same_certainty(swap: Swap) -> str | None:
    """For a free paraphrase, which may put "it seems" for "maybe", and "have to" for "must"."""
    seeming = swap.language.patterns.seeming.search
    original, wording = (_is_hedged(t, swap.language) or bool(seeming(t.spelled_out)) for t in swap.traits)
    return _REASON if original != wording else None


@Rule
def same_apology(swap: Swap) -> str | None:
    (original, wording), is_plain = swap.traits, swap.language.words.intensifiers.isdisjoint
    differs = APOLOGY in wording.courtesies and is_plain(original.words) != is_plain(wording.words)
    return "it is more sorry, or less" if differs else None


def _is_hedged(traits: Traits, language: Language) -> bool:
    return not traits.asks and not language.words.hedges.isdisjoint(traits.words)
