"""A message does not greet, thank or apologise more than its author did."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap


@Rule
def not_in_another_part(swap: Swap) -> str | None:
    return "another part of the message says it" if swap.traits[1].spelled_out in swap.placement.other_parts else None


@Rule
def not_twice(swap: Swap) -> str | None:
    original, wording = swap.traits
    twice = (wording.courtesies - original.courtesies) & swap.placement.courtesies
    return f"the message has its {min(twice)} already" if twice else None


@Rule
def same_courtesies(swap: Swap) -> str | None:
    original, wording = swap.traits
    differing = original.courtesies ^ wording.courtesies
    return f"only one of them has the {min(differing)}" if differing else None
