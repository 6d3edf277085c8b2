"""What the user has heard, and how long ago."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from itertools import chain, compress, count, filterfalse
from operator import not_

from ctxswap.picking.record import Heard

NEVER = sys.maxsize  # the age of what was not heard
_MAX_KNOWN = 16_384  # above the largest `memory`
_MAX_KNOWN_LENGTH = 500


class Message(tuple[str, ...]):
    """All the digests of one message, in order."""

    parts: tuple[str, ...]  # those of its parts alone


def history_of(digests: frozenset[str], stored: Iterable[str]) -> list[Message]:
    """The messages that hold any of the digests, newest first. `stored` has the field `heard` of each bot message."""
    return list(filterfalse(digests.isdisjoint, map(_MESSAGES.__getitem__, stored)))


def newest_of(digests: frozenset[str], stored: Iterable[str]) -> int | None:
    """The index of the newest message that holds any of the digests."""
    return next(compress(count(), map(not_, map(digests.isdisjoint, map(_MESSAGES.__getitem__, stored)))), None)


def ages_in(history: Iterable[Message]) -> dict[str, int]:
    """For each digest, how many others have been heard since. A message's first part counts as its latest."""
    return dict(zip(dict.fromkeys(chain.from_iterable(history)), count()))


class _ByStoredForm(dict[str, Message]):
    """Every reply looks up each remembered message, which lru_cache would take twice as long for."""

    def __missing__(self, stored: str) -> Message:
        if len(self) >= _MAX_KNOWN:
            self.clear()
        heard = Heard.from_stored(stored)
        message = Message((heard.variation, *heard.parts, *heard.whole))
        message.parts = heard.parts
        return self.setdefault(stored, message) if len(stored) <= _MAX_KNOWN_LENGTH else message


_MESSAGES = _ByStoredForm()
