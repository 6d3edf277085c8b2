"""Replays a bot's own stories and flows, with and without ctxswap."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ctxswap import Conversation, Swapper
from ctxswap.bot.outline import read_outline
from ctxswap.bot.project import read_project
from ctxswap.bot.variations import DEFAULT_CHANNEL, eligible, left_to_rasa
from ctxswap.planning.coverage import ways

WINDOW = 10
PLAIN_RUNS = 20


@dataclass
class Repetition:
    messages: int = 0
    plain: float = 0
    varied: int = 0
    avoidable: int = 0  # repeats of a response that had as many ways as calls


def stories(folder: Path) -> Iterator[list[str]]:
    """The actions of each story or flow. Rules are too short to repeat anything."""
    for story in read_outline(read_project(folder)).stories:
        if story.kind != "rule":
            yield [turn.name for turn in story.turns if turn.kind == "action"]


def measure(folder: Path) -> Repetition:
    swapper, rng, result = Swapper.from_project(folder), random.Random(0), Repetition()
    defaults = {
        name: indexes
        for name, variations in swapper.responses.items()
        if not left_to_rasa(variations)
        if (indexes := eligible(variations, DEFAULT_CHANNEL, {})) and all(variations[i].get("text") for i in indexes)
    }
    for number, story in enumerate(stories(folder)):
        names = [name for name in story if name in defaults]
        result.messages += len(names)
        for _ in range(PLAIN_RUNS):
            plain = [swapper.responses[name][rng.choice(defaults[name])]["text"] for name in names]
            result.plain += sum(_repeats(plain)) / PLAIN_RUNS
        conversation, said, calls = Conversation(f"story {number}"), [], Counter(names)
        for name in names:
            conversation.add(message := swapper.respond(name, conversation) or {})
            said.append(message["text"])
        for name, repeated in zip(names, _repeats(said), strict=True):
            distinct = {plan.template: ways(plan) for i, plan in enumerate(swapper.plans(name)) if i in defaults[name]}
            result.varied += repeated
            result.avoidable += repeated and sum(distinct.values()) >= calls[name]
    return result


def _repeats(texts: list[str]) -> list[bool]:
    return [text in texts[max(index - WINDOW, 0) : index] for index, text in enumerate(texts)]
