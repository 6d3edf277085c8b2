"""Chooses a variation, and a wording for each of its parts, by what the conversation has heard."""

from __future__ import annotations

import math
import sys
from collections.abc import Mapping, Sequence
from itertools import compress, product
from operator import attrgetter, not_
from typing import Any

from ctxswap.picking.conversation import Conversation
from ctxswap.picking.history import NEVER, History
from ctxswap.picking.rotation import Rotation, tie_break
from ctxswap.planning.plan import Option, Plan
from ctxswap.planning.reasons import Reason

UNHEARD = Reason("unheard", "not heard yet")
OLDEST = Reason("oldest", "heard longest ago")
NEAREST = Reason("nearest", "nearest")
VARIATIONS_FIRST = Reason("variations_first", "the author's variations come first")
NONE_FITS = Reason("context", "no wording fits the context")

_FEW_MESSAGES = 50
_DIGEST = attrgetter("digest")
_Messages = dict[tuple[str, ...], tuple[Option, ...]]  # by the digests of their parts


def pick_variation(digests: Sequence[str], history: History, sender_id: str) -> int:
    """The one heard least recently."""
    recency = [history.recency.get(digest, NEVER) for digest in digests]
    oldest = min(recency)
    tied = [index for index, own in enumerate(recency) if own == oldest]
    return tied[0] if len(tied) == 1 else min(tied, key=lambda index: tie_break(sender_id, digests[index]))


class Picker:
    """Picks among the wordings of one plan."""

    def __init__(
        self, plan: Plan, *, keep_first: bool = True, nearest: bool = False, has_own_text: bool = True
    ) -> None:
        self.plan, self._nearest = plan, nearest
        self._rotations = [Rotation(part, keep_first and not nearest, has_own_text) for part in plan.parts]
        self._unvaried = [(part.own, Reason(part.why_code, part.why)) for part in plan.parts]
        fixed = [rotation.fixed or [] for rotation in self._rotations]
        # All that it can become, where the history could hold them all.
        self._messages = (
            _all_messages(fixed) if len(fixed) > 1 and 1 < math.prod(map(len, fixed)) <= _FEW_MESSAGES else {}
        )

    def pick(
        self, conversation: Conversation, history: History, values: Mapping[str, Any], builtin: bool = True
    ) -> list[tuple[Option, Reason]] | None:
        """One option a part, with the reason for it. None if a part has nothing to say."""
        rotations = [rotation.options(conversation, values, builtin or self._nearest) for rotation in self._rotations]
        if not all(rotations):
            return None
        if not self._nearest and builtin and (oldest := _oldest_if_all_heard(self._messages, history)):
            chosen, reason = oldest, OLDEST  # a short cut in long conversations
        elif self._nearest:
            chosen, reason = [options[0] for options in rotations], NEAREST
        else:
            chosen, reason = _freshest(rotations, history), None
        picks = []
        for part, option, options, unvaried in zip(self.plan.parts, chosen, rotations, self._unvaried, strict=True):
            if len(options) > 1 or option is not part.own:
                picks.append((option, reason or (OLDEST if option.digest in history.recency else UNHEARD)))
            else:
                picks.append(unvaried if part.why else (option, NONE_FITS if builtin else VARIATIONS_FIRST))
        return picks


def _freshest(rotations: list[list[Option]], history: History) -> Sequence[Option]:
    """For each part the first option not yet heard, or else the oldest; but no whole message while another is left."""
    ranked, varies = list[list[Option]](), False
    said: dict[str, int] = {}  # earlier in this message, and so later than all of the history
    for options in rotations:
        if len(options) > 1:
            varies, recency = True, history.recency
            options = sorted(options, key=lambda o: said.get(o.digest) or recency.get(o.digest, NEVER))
        ranked.append(options)
        said.setdefault(options[0].digest, sys.maxsize - len(said))
    chosen = [options[0] for options in ranked]
    if not varies or len(ranked) == 1 or tuple(map(_DIGEST, chosen)) not in (heard := history.messages):
        return chosen
    # At most as many as the history holds are passed over, however many combinations there are.
    known = map(set(heard).__contains__, product(*[map(_DIGEST, options) for options in ranked]))
    unheard = next(compress(product(*ranked), map(not_, known)), None)
    return unheard or _oldest_if_all_heard(_all_messages(ranked), history) or chosen


def _all_messages(rotations: Sequence[Sequence[Option]]) -> _Messages:
    return {tuple(map(_DIGEST, combination)): combination for combination in product(*rotations)}


def _oldest_if_all_heard(messages: _Messages, history: History) -> Sequence[Option] | None:
    heard = dict.fromkeys(filter(messages.__contains__, history.messages)) if messages else {}
    return messages[heard.popitem()[0]] if 0 < len(heard) == len(messages) else None
