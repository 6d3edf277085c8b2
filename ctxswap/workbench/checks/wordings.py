"""The project's own wordings go out unguarded, so these checks look for the ones that may be mistakes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from ctxswap.bot import tags
from ctxswap.bot.project import Project
from ctxswap.encoders.protocols import Model
from ctxswap.errors import Place, Problems, quote
from ctxswap.pool.acts import Wording
from ctxswap.pool.config import Config
from ctxswap.responses import text_of
from ctxswap.tokens import normal_form, words
from ctxswap.workbench.checks.neighbours import check_neighbours
from ctxswap.workbench.facts import claim_of, contradict, differing_amounts, numbers_in

_COMPARED = 20  # earlier wordings that each one is compared with, so that a huge act takes linear time
_SAME_LETTERS = 0.96


class Fellows(NamedTuple):
    name: str
    texts: list[str]  # the author's own, in the domain
    wordings: list[Wording]


def check(project: Project, config: Config, model: Model | None) -> Problems:
    problems, acts = Problems(), {name: Fellows(name, [], act.wordings) for name, act in config.pool.acts.items()}
    for response, variations in project.responses.items():
        for variation in variations:
            if (act := acts.get(tags.tag_of(response, variation, config) or "")) and text_of(variation):
                act.texts.append(text_of(variation))
    added: dict[tuple[str, str], Fellows] = {}
    for response, additions in config.amendments.added.items():
        for replaces, wording in additions:
            added.setdefault((response, replaces), Fellows(response, [replaces], [])).wordings.append(wording)
    for fellows in (*acts.values(), *added.values()):
        for check_one in (_numbers, _negations, _duplicates):
            for place, message, remedy in check_one(fellows):
                problems.warn(place, message, remedy)
    if model:
        problems += check_neighbours(config, model, {name: act.texts for name, act in acts.items()})
    return problems


def _numbers(fellows: Fellows) -> Iterator[tuple[Place, str, str]]:
    """The author's text sets the numbers, or else most of the wordings do."""
    spoken = [wording for wording in fellows.wordings if wording.spoken]
    numbers = [numbers_in(wording.text) for wording in spoken]
    if not spoken or not (fellows.texts or any(numbers)):
        return
    usual = Counter(numbers).most_common(1)[0][0]
    for model in fellows.texts[:_COMPARED] or [spoken[numbers.index(usual)].text]:
        for wording in spoken:
            if differing := differing_amounts(wording.text, model):
                message = (
                    f"{quote(wording.text)} differs from {quote(model)} by a number ({', '.join(sorted(differing))})."
                )
                yield wording.place, message, f"Correct it, or take it out of {fellows.name}."


def _negations(fellows: Fellows) -> Iterator[tuple[Place, str, str]]:
    """An indirect wording may well be negative, so only one that denies what a fellow says counts."""
    own = [claim_of(text) for text in fellows.texts[:_COMPARED]]
    claims = [(claim_of(wording.text), wording.place) for wording in fellows.wordings if wording.spoken]
    negated = sum(claim.negated for claim, _ in claims)
    if not claims or not 0 < negated + sum(claim.negated for claim in own) < len(claims) + len(own):
        return
    usual = own[0].negated if own else 2 * negated + claims[0][0].negated > len(claims)
    models = [*own, *(claim for claim, _ in claims if claim.negated == usual)][:_COMPARED]
    for claim, place in claims:
        if other := next((model for model in models if contradict(claim, model)), None):
            message = f"{quote(claim.text)} differs from {quote(other.text)} by a negation."
            yield place, message, f"Correct it, or take it out of {fellows.name}."


def _duplicates(fellows: Fellows) -> Iterator[tuple[Place, str, str]]:
    seen: dict[tuple[str, frozenset[str]], Wording] = {}
    recent: list[tuple[str, Wording]] = []
    for wording in (wording for wording in fellows.wordings if wording.spoken):
        form = " ".join(words(wording.text)) or normal_form(wording.text)
        twin = seen.get((form, wording.after)) or next(
            (earlier for other, earlier in recent if earlier.after == wording.after and _nearly_equal(form, other)),
            None,
        )
        if twin:
            message = f"{quote(wording.text)} is a near duplicate of {quote(twin.text)} at {twin.place}."
            yield wording.place, message, "Reword or remove one: users will hear no difference."
        seen.setdefault((form, wording.after), wording)
        recent = [*recent[1 - _COMPARED :], (form, wording)]


def _nearly_equal(form: str, other: str) -> bool:
    if abs(len(form) - len(other)) > (1 - _SAME_LETTERS) * (len(form) + len(other)):
        return False
    if len(set(form.split()) ^ set(other.split())) > 2 or numbers_in(form) != numbers_in(other):
        return False
    return SequenceMatcher(None, form[:500], other[:500], autojunk=False).ratio() >= _SAME_LETTERS
