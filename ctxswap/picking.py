"""Chooses among a plan's wordings by what the conversation has heard. No encoder, no state.

`history` is the marks of the bot's last messages in one string, newest first, so the position of a mark is its age.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from ctxswap.bot.conversation import Conversation
from ctxswap.planning.plan import Option, Part

_NEVER = 1 << 60


def tie_break(sender_id: str, mark: str) -> bytes:
    return hashlib.blake2b(f"{sender_id}{mark}".encode(errors="replace"), digest_size=4).digest()


def least_recent(marks: Sequence[str], history: str, sender_id: str) -> int:
    ages = [_NEVER if (age := history.find(mark)) < 0 else age for mark in marks]
    oldest = max(ages)
    if ages.count(oldest) == 1:
        return ages.index(oldest)
    return min((i for i, age in enumerate(ages) if age == oldest), key=lambda i: tie_break(sender_id, marks[i]))


class Rotation:
    """A part's options in the order in which they take turns."""

    __slots__ = ("_fixed", "_keep_first", "_own", "_part")

    def __init__(self, part: Part, keep_first: bool, has_own_text: bool = True) -> None:
        self._part, self._keep_first = part, keep_first
        self._own = [part.own] if has_own_text else []
        wordings = list(part.wordings)
        conditional = any(option.after or option.slots for option in wordings)
        tied = has_own_text and len({option.distance for option in wordings}) < len(wordings)
        self._fixed = None if conditional or tied else self._with_own(wordings)

    def options(self, conversation: Conversation, values: Mapping[str, Any], builtin: bool) -> list[Option]:
        wordings = self._part.wordings
        if not builtin and wordings and wordings[0].builtin:
            return self._own
        if self._fixed is not None:
            return self._fixed
        context = conversation.context() if any(option.after for option in wordings) else set()
        fitting = [
            option
            for option in wordings
            if not any(context.isdisjoint(names) for names in option.after)
            and all(values.get(slot) not in (None, "", []) for slot in option.slots)
        ]
        if self._own:
            fitting.sort(key=lambda option: (option.distance, tie_break(conversation.sender_id, option.mark)))
        return self._with_own(fitting)

    def _with_own(self, wordings: list[Option]) -> list[Option]:
        return self._own + wordings if self._keep_first else wordings[:1] + self._own + wordings[1:]


def freshest(rotations: list[list[Option]], history: str) -> list[Option]:
    """For each part the first option not yet heard, or else the oldest; but no whole message while another is left."""
    chosen, varying, said = [], 0, ""
    for options in rotations:
        best = options[0]
        if len(options) > 1:
            varying += 1
            oldest = -1
            for option in options:
                age = -1 if option.mark in said else history.find(option.mark)
                if age < 0 and option.mark not in said:
                    best = option
                    break
                if age > oldest:
                    best, oldest = option, age
        chosen.append(best)
        said += best.mark
    if (varying == 1 and len(chosen) == 1) or not varying or f"|{said};" not in history:
        return chosen
    return _freshest_message(rotations, history)


def _freshest_message(rotations: list[list[Option]], history: str) -> list[Option]:
    def staleness(option: Option) -> int:
        age = history.find(option.mark)
        return -_NEVER if age < 0 else -age

    # The history holds few messages, so this ends soon however many combinations there are.
    best: tuple[Option, ...] = ()
    oldest = -1
    for combination in product(*[sorted(options, key=staleness) for options in rotations]):
        age = history.find(f"|{''.join([option.mark for option in combination])};")
        if age < 0:
            return list(combination)
        if age > oldest:
            best, oldest = combination, age
    return list(best)
