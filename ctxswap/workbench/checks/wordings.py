"""The project's own wordings go out unguarded, so these checks look for the ones that may be mistakes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain
from typing import NamedTuple

from ctxswap.bot import tags
from ctxswap.bot.project import Project
from ctxswap.bot.variations import text_of
from ctxswap.config import Config
from ctxswap.encoders.protocols import Model
from ctxswap.errors import Place, Problems, quote
from ctxswap.guards import numbers, polarity
from ctxswap.guards.protocol import Guard, Swap, first_objections
from ctxswap.languages.detection import LanguageDetector
from ctxswap.languages.language import Language
from ctxswap.pool.acts import Wording
from ctxswap.workbench.checks.neighbours import check_neighbours
from ctxswap.workbench.doubts import DIFFERENCES

_COMPARED = 20  # earlier wordings that each one is compared with, so that a huge act takes linear time
_SAME_LETTERS = 0.96
_Warning = tuple[Place, str, str]


class WordingGroup(NamedTuple):
    """Texts that should all say the same."""

    name: str
    texts: list[str]  # the author's own, in the domain
    wordings: list[Wording]


def check(project: Project, config: Config, model: Model | None) -> Problems:
    """A wording with a `when` is meant to say something else."""
    problems, listed = Problems(), config.pool.acts.items()
    acts = {name: WordingGroup(name, [], [w for w in act.wordings if not w.when]) for name, act in listed}
    for response, variations in project.responses.items():
        for variation in variations:
            if (act := acts.get(tags.tag_of(response, variation, config) or "")) and text_of(variation):
                act.texts.append(text_of(variation))
    added: dict[tuple[str, str], WordingGroup] = {}
    for response, additions in config.amendments.added.items():
        for replaces, wording in (addition for addition in additions if not addition.wording.when):
            added.setdefault((response, replaces), WordingGroup(response, [replaces], [])).wordings.append(wording)
    detector = LanguageDetector(config.languages, lambda: map(text_of, chain(*project.responses.values())))
    for group in (*acts.values(), *added.values()):
        spoken = group._replace(wordings=[wording for wording in group.wordings if wording.spoken])
        language = detector.of("\n".join([*group.texts, *(wording.text for wording in spoken.wordings)][:_COMPARED]))
        for check_one in (_numbers, _negations, _duplicates) if spoken.wordings else ():
            for place, message, remedy in check_one(spoken, language):
                problems.warn(place, message, remedy)
    if model:
        problems += check_neighbours(config, model, {name: act.texts for name, act in acts.items()})
    return problems


def _numbers(group: WordingGroup, language: Language) -> Iterator[_Warning]:
    """The author's text sets the numbers, or else most of the wordings do."""
    found = [numbers.numbers_in(wording.text, language) for wording in group.wordings]
    if group.texts or any(found):
        usual = group.wordings[found.index(Counter(found).most_common(1)[0][0])]
        yield from _differences(group, group.texts[:_COMPARED] or [usual.text], numbers.same_amounts, language)


def _negations(group: WordingGroup, language: Language) -> Iterator[_Warning]:
    """The author's text sets the polarity, or else most of the wordings do."""
    own = group.texts[:_COMPARED]
    texts = [*own, *(wording.text for wording in group.wordings)]
    denials = [polarity.is_denial(text, language) for text in texts]
    if 0 < sum(denials) < len(denials):
        usual = denials[0] if own else 2 * sum(denials) + denials[0] > len(denials)
        standards = [text for index, text in enumerate(texts) if index < len(own) or denials[index] == usual]
        yield from _differences(group, standards[:_COMPARED], polarity.no_contradiction, language)


def _differences(group: WordingGroup, standards: list[str], guard: Guard, language: Language) -> Iterator[_Warning]:
    """For each wording, the first of the standards that it differs from."""
    for wording in group.wordings:
        objections = first_objections([guard], [Swap(standard, wording.text, language) for standard in standards])
        for standard, objection in zip(standards, objections, strict=True):
            if objection:
                difference = DIFFERENCES[objection.guard] + (
                    f" ({', '.join(objection.items)})" if objection.items else ""
                )
                message = f"{quote(wording.text)} differs from {quote(standard)} by {difference}."
                yield wording.place, message, f"Correct it, or take it out of {group.name}."
                break


def _duplicates(group: WordingGroup, language: Language) -> Iterator[_Warning]:
    seen: dict[tuple[str, frozenset[str]], Wording] = {}
    recent: list[tuple[str, Wording]] = []
    for wording in group.wordings:
        form = language.tokenizer.spelled_out(wording.text) or wording.text
        alike = (other for its, other in recent if other.after == wording.after and _nearly_equal(form, its, language))
        if twin := seen.get((form, wording.after)) or next(alike, None):
            message = f"{quote(wording.text)} is a near duplicate of {quote(twin.text)} at {twin.place}."
            yield wording.place, message, "Reword or remove one: users will hear no difference."
        seen.setdefault((form, wording.after), wording)
        recent = [*recent[1 - _COMPARED :], (form, wording)]


def _nearly_equal(form: str, other: str, language: Language) -> bool:
    if abs(len(form) - len(other)) > (1 - _SAME_LETTERS) * (len(form) + len(other)):
        return False
    if len(set(form.split()) ^ set(other.split())) > 2:
        return False
    same_numbers = numbers.numbers_in(form, language) == numbers.numbers_in(other, language)
    return same_numbers and SequenceMatcher(None, form[:500], other[:500], autojunk=False).ratio() >= _SAME_LETTERS
