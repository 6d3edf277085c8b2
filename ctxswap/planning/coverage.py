"""How many ways a response can be said, and how many of a bot's responses vary."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ctxswap.planning.plan import Part, Plan
from ctxswap.text.tokens import Tokenizer

ENOUGH_WAYS = 3


class Coverage(NamedTuple):
    covered: int
    total: int

    @property
    def share(self) -> float:
        return self.covered / self.total if self.total else 0.0


def part_ways(part: Part, tokenizer: Tokenizer) -> int:
    """Case, punctuation and contractions make no new way; nor do words put around a sentence of three or more."""
    forms = {tokenizer.spelled_out(text) for text in (part.text, *(option.text for option in part.wordings))} - {""}
    return (
        sum(
            not any(core != form and core.count(" ") >= 2 and f" {core} " in f" {form} " for core in forms)
            for form in forms
        )
        or 1
    )


def ways(plan: Plan) -> int:
    return math.prod(part_ways(part, plan.tokenizer) for part in plan.parts)


def coverage(responses: Iterable[Sequence[Plan]]) -> Coverage:
    """Among the responses with one wording, those with enough ways."""
    worded = ([plan for plan in plans if plan.template.strip()] for plans in responses)
    single = [plans[0] for plans in worded if len({plan.template for plan in plans}) == 1]
    return Coverage(sum(ways(plan) >= ENOUGH_WAYS for plan in single), len(single))
