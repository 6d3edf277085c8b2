"""What the user has heard, and how long ago."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count
from operator import itemgetter

from ctxswap.picking.record import Heard

NEVER = -1


class History:
    """Each table is built when it is first needed, since most messages cannot vary and need none."""

    __slots__ = ("_messages", "_recency", "_stored")

    def __init__(self, stored: Iterable[str]) -> None:
        """`stored` has the field `heard` of each of the bot's messages, newest first."""
        self._stored = stored
        self._messages: list[tuple[tuple[str, ...], tuple[str, ...]]] | None = None
        self._recency: dict[str, int] | None = None

    @property
    def recency(self) -> dict[str, int]:
        """For the digest of each variation and part that was heard: the later, the higher."""
        if self._recency is None:
            self._recency = dict(zip(chain.from_iterable(map(itemgetter(1), reversed(self._read()))), count()))
        return self._recency

    @property
    def messages(self) -> list[tuple[str, ...]]:
        """Each as the digests of its parts, newest first."""
        return list(map(itemgetter(0), self._read()))

    def _read(self) -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
        if self._messages is None:
            self._messages = list(map(_parts_and_digests, self._stored))
        return self._messages


@lru_cache(maxsize=4096)
def _parts_and_digests(stored: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Within one message, the first part counts as the latest."""
    heard = Heard.from_stored(stored)
    return heard.parts, (*heard.whole, *reversed(heard.parts), heard.variation)
