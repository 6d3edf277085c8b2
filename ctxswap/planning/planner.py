"""Plans a template: tells its language, finds its parts and their acts, screens the wordings, and amends them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ctxswap.guards.language import same_language
from ctxswap.guards.protocol import Placement
from ctxswap.languages.detection import LanguageDetector
from ctxswap.languages.language import Language
from ctxswap.planning import reasons
from ctxswap.planning.amending import with_additions, with_vetoes
from ctxswap.planning.parts import PartFinder, Span, builtin_sources
from ctxswap.planning.plan import Plan
from ctxswap.planning.reasons import Reason
from ctxswap.planning.screening import screened_parts
from ctxswap.planning.sources.protocol import Setup
from ctxswap.planning.sources.tag import TagSource
from ctxswap.pool.acts import Act, Pool
from ctxswap.pool.amendments import Addition
from ctxswap.pool.gc_pause import gc_paused
from ctxswap.text.placeholders import has_only_plain_placeholders
from ctxswap.text.tokens import split_margins


class Planner:
    def __init__(self, pool: Pool, detector: LanguageDetector, setup: Setup, *, builtin: bool = True) -> None:
        """`pool` is the project's."""
        self._pool, self._detector, self._setup, self._builtin = pool, detector, setup, builtin
        self._finders: dict[Language, PartFinder] = {}
        self._detected = lru_cache(maxsize=8)(detector.of)  # a variation's plan and its voice both ask

    @gc_paused()
    def warm_up(self) -> None:
        """Build the indexes now rather than during the first conversation."""
        language = self._detector.of_bot
        self._finder(language).own.encoder.warm_up()
        if self._builtin and language.has_pool:
            builtin_sources(language)[0].encoder.warm_up()

    def language_of(self, text: str) -> Language:
        unguarded = same_language.name in self._setup.guards_off
        return self._detector.languages.default if unguarded else self._detected(text)

    def plan(
        self,
        template: str,
        *,
        tag: Act | None = None,
        other_variations: Sequence[str] = (),
        has_buttons: bool = False,
        added: Sequence[Addition] = (),
        vetoed: Sequence[str] = (),
    ) -> Plan:
        lead, text, _ = split_margins(template)
        if not text or not has_only_plain_placeholders(text):
            return Plan.unchanged(
                template, reasons.ODD_BRACES if text else reasons.NO_WORDS, (tag.name,) if tag else ()
            )

        language = self.language_of(text)
        finder, start, end = self._finder(language), len(lead), len(lead) + len(text)
        if tag and tag.builtin and language.pool.acts.get(tag.name) is not tag:
            spans = [Span(start, end, reason=self._no_pool())]
        elif found := (TagSource(tag, language) if tag else finder.own.exact).find(text, self._setup):
            spans = [Span(start, end, found)]
        else:
            spans = finder.spans(template)

        message = Placement(
            has_buttons=has_buttons,
            casual=bool(language.patterns.casual.search(text)),
            other_variations=frozenset(map(language.tokenizer.normal_form, other_variations)),
        )
        parts = screened_parts(template, spans, message, language, self._setup)
        plan = with_vetoes(Plan(template, tuple(parts), lead, language.tokenizer), vetoed)
        if added:
            plan = with_vetoes(with_additions(plan, added, message, language, self._setup.distance), vetoed)
        return plan.with_situated_apart()

    def _finder(self, language: Language) -> PartFinder:
        if language not in self._finders:
            no_pool = None if language.has_pool else self._no_pool(", and no act of the project")
            without_builtin = no_pool if self._builtin else reasons.NO_ACT
            self._finders[language] = PartFinder(self._pool, language, self._setup, without_builtin)
        return self._finders[language]

    def _no_pool(self, more: str = "") -> Reason:
        return reasons.other_language((known.name for known in self._detector.languages.known if known.has_pool), more)
