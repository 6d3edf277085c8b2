"""Cuts a template into parts, and asks the sources for each part's act."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ctxswap.languages.language import Language
from ctxswap.planning import reasons
from ctxswap.planning.formulas import Formula, FormulaCutter
from ctxswap.planning.reasons import Reason
from ctxswap.planning.sources.encoder import EncoderSource
from ctxswap.planning.sources.exact import ExactSource
from ctxswap.planning.sources.frame import FrameSource
from ctxswap.planning.sources.protocol import Found, Match, Setup, candidates_of, first_match
from ctxswap.pool.acts import Pool
from ctxswap.text.sentences import cut

MAX_SENTENCE_LENGTH = 500
MAX_SENTENCES = 60  # planning may block Rasa, and no reader misses variety after so many


@dataclass
class Span:
    start: int
    end: int
    found: Found = None
    reason: Reason = reasons.NO_ACT  # holds unless it has a match
    continues: bool = False  # a formula or a clause comes before it in its sentence
    continued: bool = False  # its sentence goes on after it


class Sources(NamedTuple):
    """Those of one pool, in the order in which they are asked."""

    exact: ExactSource
    encoder: EncoderSource
    frame: FrameSource

    @classmethod
    def of(cls, pool: Pool, language: Language) -> Sources:
        return cls(ExactSource(pool), EncoderSource(pool, language), FrameSource(pool, language))


@cache
def builtin_sources(language: Language) -> tuple[Sources, FormulaCutter]:
    """Their indexes outlast a reload."""
    return Sources.of(language.pool, language), FormulaCutter(language)


class PartFinder:
    def __init__(self, pool: Pool, language: Language, setup: Setup, without_builtin: Reason | None) -> None:
        """`without_builtin` leaves the language's pool out, and says why."""
        self.own = Sources.of(pool, language)
        self._language, self._setup, self._without_builtin = language, setup, without_builtin

    def spans(self, template: str) -> list[Span]:
        spans = []
        for number, (start, end, markup) in enumerate(cut(template, self._language.tokenizer)):
            if number >= MAX_SENTENCES:
                spans.append(Span(start, end, reason=reasons.layout(f"after the first {MAX_SENTENCES} sentences")))
            elif markup:
                spans.append(Span(start, end, reason=reasons.in_markup(markup)))
            elif end - start > MAX_SENTENCE_LENGTH:
                spans.append(Span(start, end, reason=reasons.layout(f"longer than {MAX_SENTENCE_LENGTH} characters")))
            else:
                for span in self._of_sentence(template[start:end]):
                    span.start, span.end = start + span.start, start + span.end
                    spans.append(span)
        return spans

    def _of_sentence(self, sentence: str) -> list[Span]:
        own = first_match(self.own, sentence, self._setup)
        if isinstance(own, Match):
            return [Span(0, len(sentence), own)]
        if self._without_builtin:
            return [Span(0, len(sentence), own, self._without_builtin)]
        builtin, cutter = builtin_sources(self._language)
        if found := builtin.exact.find(sentence, self._setup):
            return [Span(0, len(sentence), found)]

        openers = cutter.openers(sentence)
        start = len(sentence) - len(sentence[openers[-1].end :].lstrip()) if openers else 0
        rest = builtin.exact.find(sentence[start:], self._setup) if openers else None
        closer = None if rest else cutter.closer(sentence, start)
        end = len(sentence[: closer.start].rstrip()) if closer else len(sentence)
        core = sentence[start:end]
        if closer:
            found_in_core = first_match(builtin, core, self._setup)
        else:
            exact = openers and (self.own.exact.find(core, self._setup) or rest)
            found_in_core = exact or first_match((builtin.encoder, builtin.frame), core, self._setup)

        spans = [self._of_formula(opener, sentence, builtin, continued=True) for opener in openers]
        spans.append(Span(start, end, found_in_core or own, continues=bool(openers), continued=bool(closer)))
        return [*spans, self._of_formula(closer, sentence, builtin, continued=False)] if closer else spans

    def _of_formula(self, formula: Formula, sentence: str, builtin: Sources, continued: bool) -> Span:
        found: Found = None
        if not (formula.act and formula.wording):
            found = builtin.frame.find(sentence[formula.start : formula.end], self._setup)
        elif candidates := candidates_of(formula.act):
            found = Match((formula.act,), builtin.exact, candidates, formula.wording.register, is_opener=continued)
        return Span(formula.start, formula.end, found, reasons.LEADING_CLAUSE, formula.start > 0, continued)
