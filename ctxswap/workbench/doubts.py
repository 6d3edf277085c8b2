"""What a person's own wording is questioned for. It is used all the same."""

from __future__ import annotations

from ctxswap.guards import numbers, polarity
from ctxswap.guards.protocol import Swap, first_objections
from ctxswap.swapper import Swapper

GUARDS = (numbers.same_amounts, polarity.no_contradiction)
DIFFERENCES = {numbers.same_amounts.name: "a number", polarity.no_contradiction.name: "a negation"}


def doubt_about(wording: str, text: str, swapper: Swapper) -> str | None:
    """What the two differ by."""
    (objection,) = first_objections(GUARDS, [Swap(text, wording, swapper.language_of(f"{text}\n{wording}"))])
    return DIFFERENCES[objection.guard] if objection else None
