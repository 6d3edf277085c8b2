"""Which responses are worth new wordings first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ctxswap.bot.outline import Story
from ctxswap.planning.coverage import ENOUGH_WAYS


class Need(NamedTuple):
    response: str
    ways: int
    said: int
    repeated: int  # said again within one conversation
    word_for_word: int  # repeats that its ways cannot cover


def rank(stories: Iterable[Story], ways: Mapping[str, int]) -> list[Need]:
    """`ways` has the responses that could take a wording. Those that have enough are left out."""
    calls: dict[str, list[int]] = {name: [] for name in ways}
    for story in stories:
        for name, count in Counter(turn.name for turn in story.turns if turn.kind == "action").items():
            calls.get(name, []).append(count)
    needs = [
        Need(name, ways[name], sum(counts), sum(counts) - len(counts), sum(max(n - ways[name], 0) for n in counts))
        for name, counts in calls.items()
        if ways[name]
    ]
    return sorted(
        (need for need in needs if need.word_for_word or need.ways < ENOUGH_WAYS),
        key=lambda need: (-need.word_for_word, -need.repeated, -need.said / need.ways, need.ways),
    )
