"""A wording is not another variation's text, which has its own turn, buttons and conditions."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap

_REASON = "another variation of the response says it"


@Rule
def differs_from_others(swap: Swap) -> str | None:
    others = swap.placement.other_variations
    return _REASON if others and swap.language.tokenizer.normal_form(swap.wording) in others else None


@Rule
def not_inside_others(swap: Swap) -> str | None:
    if not (others := swap.placement.other_variations):
        return None
    bare = f" {swap.language.tokenizer.normal_form(swap.wording).removesuffix('?')} "
    return _REASON if any(bare in f" {other.removesuffix('?')} " for other in others) else None
