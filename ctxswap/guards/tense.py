"""A wording speaks of the same time."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap

_REASON = "it speaks of another time"


@Rule
def same_tenses(swap: Swap) -> str | None:
    original, wording = swap.traits
    return _REASON if original.tenses != wording.tenses else None


@Rule
def same_future(swap: Swap) -> str | None:
    """Laxer: "is sold out" may become "has sold out", but no promise may come or go."""
    original, wording = swap.traits
    return _REASON if not original.asks and "future" in original.tenses ^ wording.tenses else None
