"""From a part's candidate wordings to those that are allowed, nearest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from ctxswap.encoders.distance import Ruler
from ctxswap.errors import quote
from ctxswap.placeholders import placeholders
from ctxswap.planning import surface
from ctxswap.planning.finder import Candidate, Finding
from ctxswap.planning.guards import Objection, Setting, against_meaning, against_wording, stems
from ctxswap.planning.lexicon import FUNCTION_WORDS, base_form, is_verb
from ctxswap.planning.plan import Option, Part, Refusal, all_refused, mark_of
from ctxswap.planning.traits import traits_of
from ctxswap.tokens import normal_form, words

_SENTENCE_ADVERBS = ("maybe", "perhaps", "just", "now", "today", "only")


@dataclass(frozen=True)
class Surroundings:
    """What a part's wordings must not collide with."""

    setting: Setting
    english: bool
    siblings: tuple[str, ...] = ()  # the normal forms of the response's other variations
    taken: frozenset[str] = frozenset()  # the normal forms of what other parts of the message say or may say
    sentence_stems: frozenset[str] = frozenset()  # what the other parts of its sentence say or may say
    is_last: bool = True


def screen(part: Part, finding: Finding, around: Surroundings, ruler: Ruler, off: frozenset[str]) -> None:
    """Fill in the part's acts, wordings and refusals."""
    part.acts, part.found_by = tuple(act.name for act in finding.acts), finding.found_by
    same = normal_form if finding.guarded else mark_of
    own_form, allowed, refused = same(part.text), {}, list(finding.refused)
    for candidate in finding.candidates:
        text = _fitted(candidate, part.text, finding, around)
        if (form := same(text)) == own_form or (form, candidate.after) in allowed:
            continue
        objections = _objections(part.text, text, candidate, finding, around)
        if objection := next((found for found in objections if found[0] not in off), None):
            refused.append(Refusal(text, *objection))
        else:
            allowed[form, candidate.after] = text
    own_slots, distances = placeholders(part.text), ruler.measure(part.text, list(allowed.values()))
    options = [
        Option(text, mark_of(text), distance, finding.builtin, after, placeholders(text) - own_slots)
        for ((_, after), text), distance in zip(allowed.items(), distances, strict=True)
    ]
    part.wordings, part.refused = tuple(sorted(options, key=lambda option: option.distance)), tuple(refused)
    if options:
        return
    if refused:
        part.why = all_refused(refused[0])
    elif len(finding.acts) > 1:
        part.why = f"no other wording performs all of {', '.join(part.acts)}"
    else:
        part.why = "its act has no other wording"


def _fitted(candidate: Candidate, part: str, finding: Finding, around: Surroundings) -> str:
    if finding.formula:
        return surface.with_case_of(part, candidate.text, around.setting)
    if finding.builtin:
        return surface.fit(candidate.text, part, around.setting)
    text = candidate.text if around.is_last else surface.closed(candidate.text, part)
    common = (first := words(text)[:1]) and (
        first[0] in FUNCTION_WORDS or first[0] in _SENTENCE_ADVERBS or is_verb(first[0])
    )
    return surface.with_case_of(part, text, around.setting) if around.setting.continues and common else text


def against_any_wording(part: str, text: str, siblings: Collection[str], builtin: bool = False) -> Iterator[Objection]:
    """The rules that do not spare the project's own wordings. `siblings` are normal forms."""
    if lacking := placeholders(part) - placeholders(text):
        yield "placeholder", f"it lacks {{{min(lacking)}}}"
    form = normal_form(text)
    bare = f" {form.removesuffix('?')} "
    if form in siblings or (builtin and any(bare in f" {s.removesuffix('?')} " for s in siblings)):
        yield "variation", "another variation of the response says it"


def _objections(
    part: str, text: str, candidate: Candidate, finding: Finding, around: Surroundings
) -> Iterator[Objection]:
    yield from against_any_wording(part, text, around.siblings, finding.builtin)
    if not finding.guarded:
        return
    if candidate.register != finding.register:
        yield "register", f"it is {candidate.register}, and the author's text is {finding.register}"
    if " ".join(words(text)) in around.taken:
        yield "courtesy", "another part of the message says it"
    setting = around.setting
    if not candidate.keeps_end and (setting.leads_on or setting.continued):
        yield "grammar", "the text that follows belongs to the sentence's end"
    own, other = traits_of(part), traits_of(text)
    if finding.builtin and finding.found_by != "frame" and other.asks and not own.asks:
        yield "reply", "as a question, it invites a bare yes"
    if finding.found_by == "frame" and finding.builtin and own.grave:
        yield "register", "a sentence about harm or death keeps its author's tone"
    if echo := _new_echoes(own.words, other.words, around.sentence_stems, finding.found_by == "frame"):
        yield "grammar", f"its sentence would say {quote(min(echo))} twice"
    if _stutters(other.words) > _stutters(own.words):
        yield "grammar", "it would say a word twice running"
    if not finding.builtin:
        # The built-in acts are written to keep these; a project's acts may be loose on purpose.
        yield from against_meaning(own, other, around.english)
    for guard, reason in against_wording(own, other, setting):
        if around.english or (guard == "verbatim" and any(character.isdigit() for character in reason)):
            yield guard, reason


def _stutters(spelled_out: tuple[str, ...]) -> int:
    return sum(word == following for word, following in pairwise(spelled_out))


def _new_echoes(own: tuple[str, ...], other: tuple[str, ...], elsewhere: frozenset[str], framed: bool) -> set[str]:
    """Words that the wording brings in although its sentence, or its own argument, has them already."""
    added = Counter(map(base_form, other)) - Counter(map(base_form, own))
    return set(added) & (
        (elsewhere | stems(own)) - FUNCTION_WORDS if framed else elsewhere - (FUNCTION_WORDS - {"that"})
    )
