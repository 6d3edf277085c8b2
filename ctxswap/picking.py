"""Chooses among a plan's wordings by what the conversation has heard. No encoder, no state.

`history` is the marks of the bot's last messages in one string, newest first, so the position of a mark is its age.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from itertools import compress, product
from operator import attrgetter, not_
from typing import Any

from ctxswap.bot.conversation import Conversation
from ctxswap.planning.plan import Option, Part

_NEVER = 1 << 29
_MARK = attrgetter("mark")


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

    __slots__ = ("_keep_first", "_own", "_part", "fixed")

    def __init__(self, part: Part, keep_first: bool, has_own_text: bool = True) -> None:
        self._part, self._keep_first = part, keep_first
        self._own = [part.own] if has_own_text else []
        wordings = list(part.wordings)
        conditional = any(option.after or option.slots for option in wordings)
        tied = has_own_text and len({option.distance for option in wordings}) < len(wordings)
        # The order, unless it depends on the conversation.
        self.fixed = None if conditional or tied else self._with_own(wordings)

    def options(self, conversation: Conversation, values: Mapping[str, Any], builtin: bool) -> list[Option]:
        wordings = self._part.wordings
        if not builtin and wordings and wordings[-1].builtin:  # the project's wordings come before the built-in ones
            wordings = tuple(option for option in wordings if not option.builtin)
            if not wordings:
                return self._own
        elif self.fixed is not None:
            return self.fixed
        context = conversation.context() if any(option.after for option in wordings) else set()
        fitting = [
            option
            for option in wordings
            if not any(context.isdisjoint(names) for names in option.after)
            and all(values.get(slot) not in (None, "", []) for slot in option.slots)
        ]
        if self._own:
            fitting.sort(key=lambda o: (o.builtin, o.distance, tie_break(conversation.sender_id, o.mark)))
        return self._with_own(fitting)

    def _with_own(self, wordings: list[Option]) -> list[Option]:
        return self._own + wordings if self._keep_first else wordings[:1] + self._own + wordings[1:]


def freshest(rotations: list[list[Option]], history: str) -> list[Option]:
    """For each part the first option not yet heard, or else the oldest; but no whole message while another is left."""
    chosen, said, ranked, varies = [], "", [], False
    for options in rotations:
        if len(options) > 1:
            varies = True
            # Modulo, the -1 of a mark that is not there is the greatest age.
            ages = [age % _NEVER for age in map((said + history).find, map(_MARK, options))]
            if len(rotations) == 1:
                return [options[ages.index(max(ages))]]
            options = [options[index] for index in sorted(range(len(ages)), key=ages.__getitem__, reverse=True)]
        ranked.append(options)
        chosen.append(options[0])
        said += options[0].mark
    if not varies or f"|{said};" not in history:
        return chosen
    return _freshest_message(ranked, history)


def _freshest_message(ranked: list[list[Option]], history: str) -> list[Option]:
    heard = _whole_messages(history)
    # At most as many as the history holds are passed over, however many combinations there are.
    known = map(set(heard).__contains__, map("".join, product(*[map(_MARK, options) for options in ranked])))
    unheard = next(compress(product(*ranked), map(not_, known)), None)
    return list(unheard) if unheard else oldest_if_all_heard(all_messages(ranked), history) or []


def _whole_messages(history: str) -> list[str]:
    return history.replace("|", ";").split(";")


def all_messages(rotations: Sequence[Sequence[Option]]) -> dict[str, list[Option]]:
    return {"".join(map(_MARK, combination)): list(combination) for combination in product(*rotations)}


def oldest_if_all_heard(messages: dict[str, list[Option]], history: str) -> list[Option] | None:
    heard = dict.fromkeys(filter(messages.__contains__, _whole_messages(history)))
    return messages[heard.popitem()[0]] if len(heard) == len(messages) else None
