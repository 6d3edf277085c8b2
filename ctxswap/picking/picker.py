"""Chooses a variation, and a wording for each of its parts, by what the conversation has heard."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import compress, product
from operator import attrgetter, itemgetter, not_
from typing import Any, TypeVar

from ctxswap.picking.conversation import Conversation
from ctxswap.picking.history import NEVER, ages_of, parts_heard, was_heard_whole
from ctxswap.picking.record import Heard
from ctxswap.picking.rotation import Rotation, tie_break
from ctxswap.planning.plan import Option, Plan
from ctxswap.planning.reasons import Reason

UNHEARD = Reason("unheard", "not heard yet")
OLDEST = Reason("oldest", "heard longest ago")
NEAREST = Reason("nearest", "nearest")
VARIATIONS_FIRST = Reason("variations_first", "the author's variations come first")
CONDITION = Reason("condition", "its `when` holds")
LEAD_IN = Reason("lead_in", "it answers the situation")
NONE_FITS = Reason("context", "no wording fits the context")

_FEW_MESSAGES = 50
_DIGEST = attrgetter("digest")
_Key = TypeVar("_Key")
_Messages = dict[tuple[str, ...], tuple[Option, ...]]  # by the digests of their parts


def pick_variation(digests: Sequence[str], heard: Sequence[str], conversation: Conversation) -> tuple[int, bool]:
    """The one heard least recently, and whether it has been heard at all."""
    known = ages_of(digests, heard)
    ages = [known.get(digest, NEVER) for digest in digests]
    oldest = max(ages)
    tied = [index for index, age in enumerate(ages) if age == oldest]
    seed = conversation.seed if len(tied) > 1 else ""
    return min(tied, key=lambda index: tie_break(seed, digests[index])) if len(tied) > 1 else tied[0], oldest != NEVER


def least_recent(digests: Sequence[str], heard: Sequence[str]) -> int:
    """The first that was not heard, or else the oldest."""
    ages = ages_of(digests, heard)
    return max(range(len(digests)), key=lambda index: ages.get(digests[index], NEVER))


class Picker:
    """Picks among the wordings of one plan."""

    def __init__(
        self,
        plan: Plan,
        *,
        keep_first: bool = True,
        nearest: bool = False,
        has_own_text: bool = True,
        variation: str = "",
    ) -> None:
        """`variation` is the digest of the one that the plan is of."""
        self.plan, self._nearest = plan, nearest
        self._unvaried = [(part.own, Reason(part.why_code, part.why)) for part in plan.parts]
        self.can_vary = not has_own_text or not all(
            part.why_code and not (part.wordings or part.situated) for part in plan.parts
        )
        self.has_projects_wordings = any(not option.builtin for part in plan.parts for option in part.wordings)
        if not self.can_vary:
            return
        self._rotations = [Rotation(part, keep_first and not nearest, has_own_text) for part in plan.parts]
        self._digests = frozenset(
            option.digest for part in plan.parts for option in (part.own, *part.wordings, *part.situated)
        )
        fixed = [rotation.fixed or [] for rotation in self._rotations]
        self._fixed = fixed if all(fixed) else None
        digests = [option.digest for options in fixed for option in options]
        are_distinct = len(set(digests)) == len(digests) > len(fixed)
        self._short_cut = fixed if self._fixed and are_distinct and has_own_text and not nearest else []
        self._varying = [option.digest for options in fixed if len(options) > 1 for option in options]
        # All that it can become, where the history could hold them all.
        few = len(fixed) > 1 and 1 < math.prod(map(len, fixed)) <= _FEW_MESSAGES
        self._messages = (
            {Heard(variation, key).as_stored(): ways for key, ways in _all_messages(fixed).items()} if few else {}
        )

    def pick(
        self,
        conversation: Conversation,
        heard: Sequence[str],
        values: Mapping[str, Any],
        builtin: bool = True,
        banned: Collection[str] = (),
        rank: Callable[[Option], int] | None = None,
    ) -> list[tuple[Option, Reason]] | None:
        """One option a part, with the reason for it. None if a part has nothing to say.

        Built-in wordings with `banned` digests stay out. `rank` is above 0 for a wording whose `when` holds.
        """
        if not self.can_vary:
            return self._unvaried
        if self._short_cut and builtin and not (banned or rank) and (picks := self._quickly(heard)):
            return picks
        rotations = self._fixed if builtin else None
        rotations = rotations or [
            each.options(conversation, values, builtin or self._nearest) for each in self._rotations
        ]
        if banned:
            rotations = [[o for o in options if not (o.builtin and o.digest in banned)] for options in rotations]
        if rank:
            rotations = [
                _best(part.situated, rank) or own for part, own in zip(self.plan.parts, rotations, strict=True)
            ]
        if not all(rotations):
            return None
        if self._nearest:
            chosen: Sequence[tuple[Option, Reason]] = [(options[0], NEAREST) for options in rotations]
        else:
            chosen = _freshest(rotations, ages_of(self._digests, heard), heard)
        return [
            pick if len(options) > 1 or pick[0] is not own else self._why_unvaried(index, builtin)
            for index, (pick, options, (own, _)) in enumerate(zip(chosen, rotations, self._unvaried, strict=True))
        ]

    def _quickly(self, heard: Sequence[str]) -> list[tuple[Option, Reason]] | None:
        """The usual cases: the freshest way of each part makes a new message, or every message has been heard."""
        ages, is_new = ages_of(self._varying, heard), len(self._short_cut) == 1
        picks: list[tuple[Option, Reason]] = []
        for options in self._short_cut:
            if len(options) == 1:
                picks.append(self._why_unvaried(len(picks), builtin=True))
                continue
            for option in options:
                if option.digest not in ages:
                    picks.append((option, UNHEARD))
                    is_new = True
                    break
            else:
                picks.append((max(options, key=lambda option: ages[option.digest]), OLDEST))
        if is_new or not was_heard_whole([option.digest for option, _ in picks], heard):
            return picks
        oldest = _oldest_if_all_heard(self._messages, heard) if self._messages else None
        return [(option, reason) for option, (_, reason) in zip(oldest, picks, strict=True)] if oldest else None

    def _why_unvaried(self, index: int, builtin: bool) -> tuple[Option, Reason]:
        own, reason = self._unvaried[index]
        return own, reason if reason.code else NONE_FITS if builtin else VARIATIONS_FIRST


def _best(options: Sequence[Option], rank: Callable[[Option], int]) -> list[Option]:
    best = max(map(rank, options), default=0)
    return [option for option in options if rank(option) == best] if best else []


def _freshest(
    rotations: list[list[Option]], ages: dict[str, int], stored: Sequence[str]
) -> list[tuple[Option, Reason]]:
    """For each part the first option not yet heard, or else the oldest; but no whole message while another is left."""
    latest, chosen, ages_of_options = dict(ages), [], []
    for index, options in enumerate(rotations):
        ages_of_options.append(own := [latest.get(option.digest, NEVER) for option in options])
        chosen.append(option := options[own.index(max(own))])
        # Said earlier in this message, and so later than all of the history.
        latest[option.digest] = min(index - len(rotations), latest.get(option.digest, 0))
    if len(rotations) > 1 and was_heard_whole(map(_DIGEST, chosen), stored):
        heard = parts_heard(stored)
        ranked = [
            [option for option, _ in sorted(zip(options, own, strict=True), key=itemgetter(1), reverse=True)]
            for options, own in zip(rotations, ages_of_options, strict=True)
        ]
        chosen = list(_unheard(ranked, heard) or _oldest_if_all_heard(_all_messages(ranked), heard) or chosen)
    return [(option, OLDEST if option.digest in ages else UNHEARD) for option in chosen]


def _unheard(ranked: list[list[Option]], heard: list[tuple[str, ...]]) -> Sequence[Option] | None:
    """At most as many as the history holds are passed over, however many combinations there are."""
    known = map(set(heard).__contains__, product(*[map(_DIGEST, options) for options in ranked]))
    return next(compress(product(*ranked), map(not_, known)), None)


def _all_messages(rotations: Sequence[Sequence[Option]]) -> _Messages:
    return {tuple(map(_DIGEST, combination)): combination for combination in product(*rotations)}


def _oldest_if_all_heard(messages: Mapping[_Key, Sequence[Option]], heard: Iterable[_Key]) -> Sequence[Option] | None:
    newest_first = dict.fromkeys(filter(messages.__contains__, heard))
    return messages[newest_first.popitem()[0]] if len(newest_first) == len(messages) else None
