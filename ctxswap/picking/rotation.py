"""The order in which a part's wordings take turns, and which of them fit the conversation."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from typing import Any

from ctxswap.picking.conversation import Conversation
from ctxswap.planning.plan import Option, Part, in_turn


def tie_break(seed: str, digest: str) -> bytes:
    return hashlib.blake2b(f"{seed}{digest}".encode(errors="replace"), digest_size=4).digest()


def fits(option: Option, conversation: Conversation, values: Mapping[str, Any]) -> bool:
    """Is its `after` met, and can its placeholders be filled?"""
    if option.after and any(map(conversation.context().isdisjoint, option.after)):
        return False
    return all(values.get(slot) not in (None, "", []) for slot in option.slots)


class Rotation:
    __slots__ = ("_keep_first", "_own", "_projects", "_wordings", "fixed")

    def __init__(self, part: Part, keep_first: bool, has_own_text: bool = True) -> None:
        self._keep_first, self._own = keep_first, [part.own] if has_own_text else []
        self._wordings = list(part.wordings)
        self._projects = [option for option in part.wordings if not option.builtin]
        conditional = any(option.after or option.slots for option in part.wordings)
        tied = has_own_text and len({option.distance for option in part.wordings}) < len(part.wordings)
        # The order, unless it depends on the conversation.
        self.fixed = None if conditional or tied else in_turn(self._own, self._wordings, keep_first)

    def options(self, conversation: Conversation, values: Mapping[str, Any], builtin: bool) -> list[Option]:
        wordings = self._wordings if builtin else self._projects
        if self.fixed is not None and len(wordings) == len(self._wordings):
            return self.fixed
        fitting = [
            option for option in wordings if not (option.after or option.slots) or fits(option, conversation, values)
        ]
        if self._own:
            seed = conversation.seed
            fitting.sort(key=lambda option: (option.builtin, option.distance, tie_break(seed, option.digest)))
        return in_turn(self._own, fitting, self._keep_first)
