"""One response with its variations, each planned when it is first needed."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ctxswap.bot import tags
from ctxswap.bot.eligibility import Variation
from ctxswap.errors import CtxswapError
from ctxswap.picking import Rotation, all_messages
from ctxswap.placeholders import placeholders
from ctxswap.planning.amending import with_vetoes
from ctxswap.planning.plan import Option, Part, Plan, mark_of, variation_mark
from ctxswap.planning.planner import Planner
from ctxswap.pool.config import Config

_FEW_MESSAGES = 50


class Prepared(NamedTuple):
    plan: Plan
    rotations: list[Rotation]
    messages: dict[str, list[Option]]  # all that it can become, where the history could hold them all

    @classmethod
    def of(cls, plan: Plan, keep_first: bool = True, has_own_text: bool = True) -> Prepared:
        rotations = [Rotation(part, keep_first, has_own_text) for part in plan.parts]
        fixed = [rotation.fixed or [] for rotation in rotations]
        few = len(fixed) > 1 and 1 < math.prod(map(len, fixed)) <= _FEW_MESSAGES
        return cls(plan, rotations, all_messages(fixed) if few else {})


def text_of(variation: Variation) -> str:
    text = variation.get("text")
    return text if isinstance(text, str) else ""


def has_buttons(variation: Variation) -> bool:
    return bool(variation.get("buttons") or variation.get("quick_replies"))


class LeftToRasa(CtxswapError):
    """A response uses a feature of Rasa Pro that only Rasa itself can render."""


def left_to_rasa(variations: Sequence[Variation]) -> str | None:
    for variation in variations:
        buttons = variation.get("buttons")
        translated = [variation, *(buttons if isinstance(buttons, list) else ())]
        if tags.metadata_of(variation).get("template") == "jinja":
            return "a Jinja template"
        if isinstance(variation.get("condition"), str):
            return "a predicate as its condition"
        if any(isinstance(item, Mapping) and item.get("translation") for item in translated):
            return "translations"
        if "{context." in text_of(variation):
            return "a flow's context"
    return None


class Response:
    def __init__(
        self, name: str, variations: Sequence[Variation], config: Config, planner: Planner, stands_for: str = ""
    ) -> None:
        """One with no name takes the vetoes of the response that it `stands_for`."""
        self._stands_for = stands_for
        self.from_pool = name in config.tags and list(variations) == [{}]
        self.variations, self.left_to_rasa = variations, left_to_rasa(variations)
        self.name, self._config, self._planner = name, config, planner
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
        text, tag = text_of(variation), tags.tag_of(self.name, variation, self._config)
        act = tags.find_act(tag, self._config) if tag else None
        if lock := tags.lock_of(self.name, variation, self._config):
            return Plan.unchanged(text, lock, (act.name,) if act else ())
        if self.left_to_rasa:
            return Plan.unchanged(text, f"left to Rasa, as the response has {self.left_to_rasa}")
        if tag and not act:
            return Plan.unchanged(text, "its tag names no act")
        siblings = [text_of(other) for other in self.variations if text_of(other) not in ("", text)]
        added = self._config.amendments.added.get(self.name, ())
        return self._planner.plan(
            text, tag=act, siblings=siblings, has_buttons=has_buttons(variation), added=added, vetoed=self._vetoed()
        )

    def _vetoed(self) -> list[str]:
        return [veto.text for veto in self._config.amendments.vetoes_of(self.name or self._stands_for)]

    def _plan_from_pool(self) -> Plan:
        """A response that is missing from the domain has its act's wordings, in the order of the file."""
        act = tags.find_act(self._config.tags[self.name][0], self._config)
        wordings = [w for w in act.wordings if w.spoken and (w.register == "neutral" or not act.builtin)] if act else []
        options = [
            Option(w.text, mark_of(w.text), after=(w.after,) if w.after else (), slots=placeholders(w.text))
            for w in wordings
        ]
        part = Part("", "", (act.name,) if act else (), "tag", tuple(options), "" if options else "its act is empty")
        (part,) = with_vetoes(Plan("", (part,)), self._vetoed()).parts
        return Plan("", (replace(part, wordings=part.wordings[: 1 if self._config.is_locked(self.name) else None]),))
