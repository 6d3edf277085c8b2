"""By a model's judgement, the wording follows from the author's text, and that text from the wording."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from ctxswap.guards.protocol import Objection, Swap

MIN_ENTAILMENT = 0.9


class Checker(Protocol):
    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each pair, how likely the second text follows from the first."""


class BothWays:
    name, code = "entailment", "entailment.both_ways"

    def __init__(self, checker: Checker) -> None:
        self._checker = checker

    def judge(self, swaps: Sequence[Swap]) -> list[Objection | None]:
        pairs = [pair for swap in swaps for pair in ((swap.original, swap.wording), (swap.wording, swap.original))]
        scores, objection = self._checker.entailment(pairs), Objection(self.name, "one does not follow from the other")
        return [
            objection if min(both) < MIN_ENTAILMENT else None for both in zip(scores[::2], scores[1::2], strict=True)
        ]
