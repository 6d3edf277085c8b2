"""What the user has heard, and how long ago. `stored` is the field `heard` of each bot message, newest first."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ctxswap.picking.record import Heard

NEVER = sys.maxsize  # the age of what was not heard
_heard = lru_cache(maxsize=4096)(Heard.from_stored)
_MAX_CACHED = 500  # characters


def ages_of(digests: Iterable[str], stored: Sequence[str]) -> dict[str, int]:
    """For each digest that was heard, how many of the others were heard since. A message's first part is its latest."""
    everything = "".join(stored)  # parsing each message would take a third of a reply's time
    newest_first = sorted(filter(everything.__contains__, digests), key=everything.index)
    return dict(zip(newest_first, range(len(newest_first)), strict=True))


def newest_of(digests: Iterable[str], stored: Sequence[str]) -> int | None:
    """The index of the newest message that holds any of the digests."""
    for newest in ages_of(digests, stored):
        for index, heard in enumerate(stored):
            if newest in heard:
                return index
    return None


def was_heard_whole(parts: Iterable[str], stored: Sequence[str]) -> bool:
    """Was there a message of just these parts?"""
    return Heard("", tuple(parts)).as_stored() in "".join(stored)


def parts_heard(stored: Iterable[str]) -> list[tuple[str, ...]]:
    """The digests of each message's parts."""
    return [(_heard if len(heard) <= _MAX_CACHED else Heard.from_stored)(heard).parts for heard in stored]
