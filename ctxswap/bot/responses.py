"""One response with its variations, each planned once."""

from __future__ import annotations

import json
import threading
from collections.abc import Sequence
from dataclasses import replace

from ctxswap.bot import tags
from ctxswap.bot.variations import Variation, has_buttons, left_to_rasa, text_of
from ctxswap.config import Config
from ctxswap.picking.picker import Picker
from ctxswap.planning import reasons
from ctxswap.planning.amending import with_vetoes
from ctxswap.planning.plan import Option, Part, Plan
from ctxswap.planning.planner import Planner
from ctxswap.text.digests import digest_of, variation_digest
from ctxswap.text.placeholders import placeholders


class Response:
    def __init__(
        self, name: str, variations: Sequence[Variation], config: Config, planner: Planner, stands_for: str = ""
    ) -> None:
        """One with no name takes the vetoes of the response that it `stands_for`."""
        self._stands_for = stands_for
        self.from_pool = tags.is_from_pool(name, variations, config)
        self.variations, self.left_to_rasa = variations, left_to_rasa(variations)
        self.name, self._config, self._planner = name, config, planner
        self._pickers: dict[int, Picker] = {}
        self._planning = threading.Lock()
        by_text = [variation_digest(text_of(variation)) for variation in variations]
        # Variations with one text may still differ in their buttons or their image.
        self.digests = [
            digest
            if by_text.count(digest) == 1
            else variation_digest(json.dumps(variation, default=str).encode().hex())
            for digest, variation in zip(by_text, variations, strict=True)
        ]

    def plans(self) -> list[Plan]:
        return [self.picker(index).plan for index in range(len(self.variations))]

    def picker(self, index: int) -> Picker:
        if picker := self._pickers.get(index):
            return picker
        with self._planning:  # the background thread may be at it already
            if index not in self._pickers:
                self._pickers[index] = Picker(
                    self._plan_from_pool() if self.from_pool else self._plan(self.variations[index]),
                    keep_first=self._config.keep_first,
                    nearest=self._config.strategy == "nearest",
                    has_own_text=not self.from_pool,
                )
        return self._pickers[index]

    def _plan(self, variation: Variation) -> Plan:
        text, tag = text_of(variation), tags.tag_of(self.name, variation, self._config)
        act = tags.find_act(tag, self._config) if tag else None
        if tags.is_locked(self.name, variation, self._config):
            return Plan.unchanged(text, reasons.LOCKED, (act.name,) if act else ())
        if self.left_to_rasa:
            return Plan.unchanged(text, reasons.layout(f"left to Rasa, as the response has {self.left_to_rasa}"))
        if tag and not act:
            return Plan.unchanged(text, reasons.UNKNOWN_TAG)
        return self._planner.plan(
            text,
            tag=act,
            other_variations=[text_of(other) for other in self.variations if text_of(other) not in ("", text)],
            has_buttons=has_buttons(variation),
            added=self._config.amendments.added.get(self.name, ()),
            vetoed=self._vetoed(),
        )

    def _vetoed(self) -> list[str]:
        return [veto.text for veto in self._config.amendments.vetoes_of(self.name or self._stands_for)]

    def _plan_from_pool(self) -> Plan:
        """A response that is missing from the domain has its act's wordings, in the order of the file."""
        act = tags.find_act(self._config.tags[self.name][0], self._config)
        wordings = [w for w in act.wordings if w.spoken and (w.register == "neutral" or not act.builtin)] if act else []
        options = [
            Option(w.text, digest_of(w.text), after=(w.after,) if w.after else (), slots=placeholders(w.text))
            for w in wordings
        ]
        part = Part("", "", (act.name,) if act else (), "tag", tuple(options))
        plan = Plan("", (part if options else part.because(reasons.EMPTY_ACT),), "", self._config.pool.tokenizer)
        (part,) = with_vetoes(plan, self._vetoed()).parts
        return replace(
            plan, parts=(replace(part, wordings=part.wordings[: 1 if self._config.is_locked(self.name) else None]),)
        )
