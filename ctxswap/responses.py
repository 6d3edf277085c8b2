"""One response with its variations, each planned when it is first needed."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from ctxswap.bot import tags
from ctxswap.bot.eligibility import Variation
from ctxswap.picking import Rotation
from ctxswap.placeholders import placeholders
from ctxswap.planning.plan import Option, Part, Plan, mark_of, variation_mark
from ctxswap.planning.planner import Planner
from ctxswap.pool.config import Config


class Prepared(NamedTuple):
    plan: Plan
    rotations: list[Rotation]

    @classmethod
    def of(cls, plan: Plan, keep_first: bool = True, has_own_text: bool = True) -> Prepared:
        return cls(plan, [Rotation(part, keep_first, has_own_text) for part in plan.parts])


def text_of(variation: Variation) -> str:
    text = variation.get("text")
    return text if isinstance(text, str) else ""


class Response:
    def __init__(self, name: str, variations: Sequence[Variation], config: Config, planner: Planner) -> None:
        self.from_pool = name in config.tags and list(variations) == [{}]
        self.variations = variations
        self._name, self._config, self._planner = name, config, planner
        self._prepared: dict[int, Prepared] = {}
        marks = [variation_mark(text_of(variation)) for variation in variations]
        # Variations with one text may still differ in their buttons or their image.
        self.marks = [
            mark if marks.count(mark) == 1 else variation_mark(json.dumps(variation, default=str).encode().hex())
            for mark, variation in zip(marks, variations, strict=True)
        ]

    def prepared(self, index: int) -> Prepared:
        if index not in self._prepared:
            plan = self._plan_from_pool() if self.from_pool else self._plan(self.variations[index])
            keep_first = self._config.keep_first and self._config.strategy == "fresh"
            self._prepared[index] = Prepared.of(plan, keep_first, has_own_text=not self.from_pool)
        return self._prepared[index]

    def _plan(self, variation: Variation) -> Plan:
        text, tag = text_of(variation), tags.tag_of(self._name, variation, self._config)
        act = tags.find_act(tag, self._config) if tag else None
        if lock := tags.lock_of(self._name, variation, self._config):
            return Plan.unchanged(text, lock, (act.name,) if act else ())
        if tag and not act:
            return Plan.unchanged(text, "its tag names no act")
        siblings = [text_of(other) for other in self.variations if text_of(other) not in ("", text)]
        has_buttons = bool(variation.get("buttons") or variation.get("quick_replies"))
        return self._planner.plan(text, tag=act, siblings=siblings, has_buttons=has_buttons)

    def _plan_from_pool(self) -> Plan:
        """A response that is missing from the domain has its act's wordings, in the order of the file."""
        act = tags.find_act(self._config.tags[self._name][0], self._config)
        wordings = [w for w in act.wordings if w.spoken and (w.register == "neutral" or not act.builtin)] if act else []
        options = [
            Option(w.text, mark_of(w.text), after=(w.after,) if w.after else (), slots=placeholders(w.text))
            for w in wordings[: 1 if self._config.is_locked(self._name) else None]
        ]
        part = Part("", "", (act.name,) if act else (), "tag", tuple(options), "" if options else "its act is empty")
        return Plan("", (part,))
