"""A wording does not claim that something happened before."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap


@Rule
def same_claim(swap: Swap) -> str | None:
    original, wording = swap.traits
    differs = original.claims_history != wording.claims_history
    return "only one of them says that this happened before" if differs else None


@Rule
def claims_no_more(swap: Swap) -> str | None:
    original, wording = swap.traits
    implied = original.claims_history or swap.language.patterns.implies_history.search(original.spelled_out)
    return "it says that this happened before" if wording.claims_history and not implied else None
