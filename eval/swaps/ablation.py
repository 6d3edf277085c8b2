"""What each way of finding an act adds, and what each guard stops."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ctxswap import Swapper
from ctxswap.planning.plan import Plan
from eval.swaps.bots import CORPORA

# Those that protect a swap's meaning and fit. The other two, placeholder and variation, hold for any wording.
GUARDS = (
    "content", "verbatim", "polarity", "tense", "roles", "firmness", "reply", "register", "courtesy", "history",
    "language", "grammar",
)  # fmt: skip
Plans = list[list[Plan]]


class Swap(NamedTuple):
    """One wording of one part, inside its whole message."""

    original: str
    swapped: str


def plans_of(swapper: Swapper, *, encoder: bool = True, guards_off: Iterable[str] = ()) -> Plans:
    variant = Swapper(swapper.responses, swapper.config, guards_off=frozenset(guards_off))
    if not encoder:
        variant.distance.threshold = None
    return [variant.plans(name) for name in variant.responses]


def without_frames(responses: Plans) -> Plans:
    return [
        [
            replace(plan, parts=tuple(replace(p, wordings=()) if p.found_by == "frame" else p for p in plan.parts))
            for plan in plans
        ]
        for plans in responses
    ]


def swaps_of(responses: Iterable[Sequence[Plan]], found_by: str | None = None) -> set[Swap]:
    return {
        Swap(plan.template, plan.render([option.text if other is part else other.text for other in plan.parts]))
        for plans in responses
        for plan in plans
        for part in plan.parts
        if found_by in (None, part.found_by)
        for option in part.wordings
    }


def lookalikes() -> list[dict[str, str]]:
    with (CORPORA / "lookalikes.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def wrong_lookalikes(swapper: Swapper) -> Iterator[Swap]:
    """Swaps that lose what a look-alike must keep, or bring in what it must never have."""
    for row in lookalikes():
        keep, never = ([phrase for phrase in row[column].split("|") if phrase] for column in ("keep", "never"))
        for swap in sorted(swaps_of([[swapper.plan_text(row["text"])]])):
            if not all(_holds(swap.swapped, p) for p in keep) or any(_holds(swap.swapped, p) for p in never):
                yield swap


def _holds(message: str, phrase: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", message, re.IGNORECASE))
