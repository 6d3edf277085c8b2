"""What the user has heard, and how long ago. `stored` is the field `heard` of each bot message, newest first."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, count, repeat
from operator import contains

from ctxswap.picking.record import Heard

NEVER = sys.maxsize  # the age of what was not heard
_heard = lru_cache(maxsize=4096)(Heard.from_stored)
_MAX_CACHED = 500  # characters


def ages_of(digests: Iterable[str], stored: Sequence[str]) -> dict[str, int]:
    """For each digest that was heard, how many of the others were heard since. A message's first part is its latest."""
    find = "".join(stored).find  # parsing each message would take a third of a reply's time
    heard = [(place, digest) for digest in digests if (place := find(digest)) >= 0]
    return {digest: age for age, (_, digest) in enumerate(sorted(heard))} if heard else {}


def newest_of(digests: Iterable[str], stored: Sequence[str]) -> int | None:
    """The index of the newest message that holds any of the digests."""
    found = [next(compress(count(), map(contains, stored, repeat(digest))), NEVER) for digest in digests]
    return newest if (newest := min(found)) != NEVER else None


def was_heard_whole(parts: Iterable[str], stored: Sequence[str]) -> bool:
    """Was there a message of just these parts?"""
    return Heard("", tuple(parts)).as_stored() in "".join(stored)


def parts_heard(stored: Iterable[str]) -> list[tuple[str, ...]]:
    """The digests of each message's parts."""
    return [(_heard if len(heard) <= _MAX_CACHED else Heard.from_stored)(heard).parts for heard in stored]
