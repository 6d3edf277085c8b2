"""The text is not in the pool, but the encoder puts it near a wording that says the same."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from ctxswap.guards import content, grammar, history, reply, roles, verbatim
from ctxswap.guards.protocol import Swap, first_objections
from ctxswap.languages.language import Language
from ctxswap.planning.plan import Refusal
from ctxswap.planning.sources.exact import ExactSource
from ctxswap.planning.sources.guard_lists import ANY_WORDING, BUILTIN_ACT, FITS_MESSAGE, SAME_MEANING, SAME_TONE, Guards
from ctxswap.planning.sources.protocol import Found, Setup
from ctxswap.planning.sources.word_index import Similar, WordIndex
from ctxswap.pool.acts import Pool

_WORTH_NAMING = 0.6  # the share of words that makes a refused wording an explanation


class EncoderSource:
    """Encodes only wordings that share words with the text: the content guard would refuse all others."""

    name = "encoder"
    # These compare the text with the wording that it is to be recognised as.
    recognition_guards: Guards = (
        *SAME_MEANING,
        reply.same_kind,
        history.same_claim,
        verbatim.same_items,
        content.loses_nothing,
        content.adds_nothing,
        roles.same_word_order,
    )
    project_guards: Guards = (
        *ANY_WORDING,
        *SAME_TONE,
        grammar.no_echo_of_sentence,
        grammar.no_stutter,
        *SAME_MEANING,
        *FITS_MESSAGE,
    )
    builtin_guards = BUILTIN_ACT

    def __init__(self, pool: Pool, language: Language) -> None:
        self._pool, self._language = pool, language

    @cached_property
    def _index(self) -> WordIndex:
        return WordIndex(self._pool, self._language)

    def warm_up(self) -> None:
        _ = self._index

    def find(self, text: str, setup: Setup) -> Found:
        threshold = setup.distance.threshold_in(self._language.code)
        if threshold is None or not self._pool.acts or not (similar := self._index.similar(text)):
            return None
        refusals = self._refusals(text, similar, setup)
        if all(refusals):
            return refusals[0] if similar[0].overlap >= _WORTH_NAMING else None

        distances = setup.distance.measure(text, [each.wording.text for each in similar])
        order = sorted(range(len(similar)), key=distances.__getitem__)
        nearest = similar[order[0]]
        for index in order:
            if similar[index].act is nearest.act and distances[index] <= threshold and not refusals[index]:
                match = ExactSource(self._pool).find(similar[index].wording.text, setup)
                return match and replace(match, source=self)
        too_far = Refusal(nearest.wording.text, "distance", f"{distances[order[0]]:.2f} is beyond {threshold:.2f}")
        return refusals[order[0]] or too_far

    def _refusals(self, text: str, similar: list[Similar], setup: Setup) -> list[Refusal | None]:
        swaps = [
            Swap(text, wording.text, self._language, act_stems=self._index.act_stems(act, wording.register))
            for act, wording, _ in similar
        ]
        objections = first_objections(self.recognition_guards, swaps, setup.guards_off)
        return [
            Refusal(swap.wording, objection.guard, objection.reason) if objection else None
            for swap, objection in zip(swaps, objections, strict=True)
        ]
