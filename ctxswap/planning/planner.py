"""Plans a template: cuts it into parts, finds each part's act, and screens that act's wordings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from ctxswap.collector import collector_paused
from ctxswap.encoders.distance import Ruler
from ctxswap.errors import quote
from ctxswap.placeholders import has_only_plain_placeholders
from ctxswap.planning.amending import with_additions, with_vetoes
from ctxswap.planning.finder import Finder, Finding, spoken
from ctxswap.planning.formulas import Formula, FormulaCutter
from ctxswap.planning.guards import Setting, stems
from ctxswap.planning.language import is_mostly_english, language_of
from ctxswap.planning.plan import Part, Plan, Refusal, split_margins
from ctxswap.planning.screening import Surroundings, screen
from ctxswap.planning.sentences import Piece, cut
from ctxswap.planning.traits import courtesies_of, is_casual
from ctxswap.pool.acts import Act, Pool
from ctxswap.pool.amendments import Addition
from ctxswap.pool.builtin import builtin_pool
from ctxswap.tokens import is_question, normal_form, split_ending, words

MAX_SENTENCE_LENGTH = 500
MAX_SENTENCES = 60  # planning blocks Rasa, and no reader misses variety after so many
_NEIGHBOURS = 3


@dataclass
class _Span:
    start: int
    end: int
    found: Finding | Refusal | None = None
    why: str = "no act recognised"
    continues: bool = False
    continued: bool = False


@cache
def _builtin() -> tuple[Finder, FormulaCutter]:
    return Finder(builtin_pool()), FormulaCutter(builtin_pool())


class Planner:
    def __init__(
        self,
        pool: Pool,
        ruler: Ruler,
        *,
        builtin: bool = True,
        bot_texts: Callable[[], Sequence[str]] = tuple,
        guards_off: frozenset[str] = frozenset(),
    ) -> None:
        """`bot_texts` tell the bot's language. `guards_off` is for measuring what each guard stops."""
        self._project, self._ruler, self._builtin = Finder(pool), ruler, builtin
        self._bot_texts, self._off = bot_texts, guards_off

    @cached_property
    def bot_is_english(self) -> bool:
        return is_mostly_english(self._bot_texts())

    @collector_paused()
    def warm_up(self) -> None:
        """Build the indexes now rather than during the first conversation."""
        self._project.recogniser.warm_up()
        if self._builtin and self.bot_is_english:
            _builtin()[0].recogniser.warm_up()

    def plan(
        self,
        template: str,
        *,
        tag: Act | None = None,
        siblings: Sequence[str] = (),
        has_buttons: bool = False,
        added: Sequence[Addition] = (),
        vetoed: Sequence[str] = (),
    ) -> Plan:
        lead, text, _ = split_margins(template)
        tagged = (tag.name,) if tag else ()
        if not text:
            return Plan.unchanged(template, "no words", tagged)
        if not has_only_plain_placeholders(text):
            return Plan.unchanged(template, "its braces are more than plain placeholders", tagged)
        english = self.is_english(text)
        whole = _Span(len(lead), len(lead) + len(text))
        if tag and tag.builtin:
            spans = [self._tagged_builtin(whole, text, tag, english)]
        elif found := Finding((tag,), "tag", spoken(tag)) if tag else self._project.in_pool(text):
            spans = [replace(whole, found=found)]
        else:
            pieces = cut(template)
            late = f"after the first {MAX_SENTENCES} sentences"
            pieces[MAX_SENTENCES:] = [piece._replace(fixed=late) for piece in pieces[MAX_SENTENCES:]]
            spans = [span for piece in pieces for span in self._spans(template, piece, english)]
        ends = [span.start for span in spans[1:]] + [len(template)]
        parts = [
            Part(template[span.start : span.end], template[span.end : end], continues=span.continues)
            for span, end in zip(spans, ends, strict=True)
        ]
        around = Surroundings(
            Setting(has_buttons=has_buttons, casual=is_casual(text)), english, tuple(map(normal_form, siblings))
        )
        self._screen_all(parts, spans, around)
        plan = with_vetoes(Plan(template, tuple(parts), lead), vetoed)
        return with_vetoes(with_additions(plan, added, siblings, self._ruler), vetoed) if added else plan

    def is_english(self, text: str) -> bool:
        language = "english" if "language" in self._off else language_of(text)
        return language == "english" or (language == "unclear" and self.bot_is_english)

    def _tagged_builtin(self, span: _Span, text: str, tag: Act, english: bool) -> _Span:
        """A built-in wording is guarded even under a tag: the text must say nothing that the act does not."""
        if not english:
            return replace(span, why="not English")
        finder = Finder(Pool({tag.name: tag}))
        found = finder.in_pool(text) or finder.by_encoder(text, self._ruler, english, self._off)
        if isinstance(found, Finding):
            return replace(span, found=replace(found, found_by="tag"))
        refusal = found or Refusal(tag.wordings[0].text, "content", "the text says more or other than this act")
        return replace(span, found=Finding((tag,), "tag", [], refused=[refusal]))

    def _spans(self, template: str, piece: Piece, english: bool) -> list[_Span]:
        span, sentence = _Span(piece.start, piece.end), template[piece.start : piece.end]
        if piece.fixed or len(sentence) > MAX_SENTENCE_LENGTH:
            return [replace(span, why=piece.fixed or f"longer than {MAX_SENTENCE_LENGTH} characters")]
        span.found = self._project.in_pool(sentence) or self._recognise(self._project, sentence, english)
        if isinstance(span.found, Finding):
            return [span]
        if not (self._builtin and english):
            return [replace(span, why="not English, and no act of the project" if self._builtin else span.why)]
        finder, cutter = _builtin()
        if found := finder.in_pool(sentence):
            return [replace(span, found=found)]
        openers = cutter.openers(sentence)
        start = len(sentence) - len(sentence[openers[-1].end :].lstrip()) if openers else 0
        closer = None if finder.in_pool(sentence[start:]) else cutter.closer(sentence, start)
        end = len(sentence[: closer.start].rstrip()) if closer else len(sentence)
        core = sentence[start:end]
        own = self._project.in_pool(core) if openers and not closer else None
        found_here = own or finder.in_pool(core) or self._recognise(finder, core, english) or span.found
        spans = [_formula_span(opener, piece.start, index > 0, True) for index, opener in enumerate(openers)]
        for opener, opening in zip(openers, spans, strict=True):
            if not opener.act:
                opening.found = finder.by_frame(template[opening.start : opening.end])
        spans.append(_Span(piece.start + start, piece.start + end, found_here, span.why, bool(openers), bool(closer)))
        return [*spans, _formula_span(closer, piece.start, True, False)] if closer else spans

    def _recognise(self, finder: Finder, text: str, english: bool) -> Finding | Refusal | None:
        found = finder.by_encoder(text, self._ruler, english, self._off) if finder.pool.acts else None
        return found if isinstance(found, Finding) else finder.by_frame(text) or found

    def _screen_all(self, parts: list[Part], spans: list[_Span], around: Surroundings) -> None:
        spelled_out = [" ".join(words(part.text)) for part in parts]
        courtesies = frozenset().union(*map(courtesies_of, spelled_out))
        for index, (part, span) in enumerate(zip(parts, spans, strict=True)):
            if not isinstance(span.found, Finding):
                part.why = span.why
                if refusal := span.found:
                    part.refused = (refusal,)
                    part.why += f" (not {quote(refusal.wording)}: {refusal.reason})"
                continue
            before, after = slice(max(index - _NEIGHBOURS, 0), index), slice(index + 1, index + 1 + _NEIGHBOURS)
            following = [other for other in parts[after] if any(map(str.isalnum, other.text))]
            ending = split_ending(part.text)[1].strip()
            setting = replace(
                around.setting,
                continues=span.continues,
                continued=span.continued,
                leads_on=ending == ":" or (not ending and bool(following) and not span.continued),
                before_statement=bool(following) and _may_answer(following),
                courtesies=courtesies,
            )
            offered = (" ".join(words(option.text)) for other in parts[before] for option in other.wordings)
            taken = frozenset([*spelled_out[before], *spelled_out[after], *offered])
            fellows = [parts[i] for i, joined in ((index - 1, span.continues), (index + 1, span.continued)) if joined]
            said = stems(
                [word for other in fellows for way in (other.own, *other.wordings) for word in words(way.text)]
            )
            here = replace(around, setting=setting, taken=taken, sentence_stems=said, is_last=index + 1 == len(parts))
            screen(part, span.found, here, self._ruler, self._off)
            # A courtesy that this part may bring in is not to be brought in again.
            courtesies = courtesies.union(*(courtesies_of(" ".join(words(option.text))) for option in part.wordings))


def _formula_span(formula: Formula, offset: int, continues: bool, continued: bool) -> _Span:
    span = _Span(offset + formula.start, offset + formula.end, None, "it leads into the sentence", continues, continued)
    if formula.act and formula.wording and (candidates := spoken(formula.act)):
        span.found = Finding((formula.act,), "pool", candidates, formula.wording.register, formula=continued)
    return span


def _may_answer(following: list[Part]) -> bool:
    """Is the text after a question anything but more questions, an example or a hint on how to reply?"""
    hints = ("(", "e.g", "eg", "for example", "for instance", "please", "-", "*", "1", "it should", "it starts")
    return not following[0].text.lower().startswith(hints) and not is_question(following[0].text)
