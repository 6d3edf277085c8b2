"""A wording is as formal or as casual as the author's text."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap


@Rule
def same_register(swap: Swap) -> str | None:
    if swap.wording_register == swap.original_register:
        return None
    return f"it is {swap.wording_register}, and the author's text is {swap.original_register}"


@Rule
def not_grave(swap: Swap) -> str | None:
    grave = swap.language.patterns.grave.search(swap.traits[0].spelled_out)
    return "a sentence about harm or death keeps its author's tone" if grave else None


@Rule
def not_stiffer(swap: Swap) -> str | None:
    (original, wording), stiff = swap.traits, swap.language.patterns.stiff.search
    stiffer = swap.placement.casual and stiff(wording.spelled_out) and not stiff(original.spelled_out)
    return "it is stiffer than the rest of the message" if stiffer else None
