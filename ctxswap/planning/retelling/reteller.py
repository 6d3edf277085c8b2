"""Writes out the whole messages that a variation becomes in one situation."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ctxswap.languages.marks import RETRY, marks_of
from ctxswap.planning.plan import Part, Plan, acts_of
from ctxswap.planning.retelling import fallbacks, questions, statements, trimming
from ctxswap.planning.retelling.material import ANY_ATTEMPT, Draft, Material, Source
from ctxswap.pool.conditions import ANNOYED, ASKED_AGAIN, NOT_UNDERSTOOD, RESUMED, SAID_AGAIN, When
from ctxswap.text.digests import digest_of

LEAD_IN_ACT = "builtin/lead_in"
MAX_TEXT = 10_000
_DRAFTS = {
    NOT_UNDERSTOOD: fallbacks.not_understood,
    ASKED_AGAIN: questions.asked_again,
    RESUMED: questions.resumed,
    SAID_AGAIN: statements.said_again,
    ANNOYED: statements.plain,
}


@dataclass(frozen=True, slots=True)
class Retelling:
    when: When
    text: str
    lead_in: str  # the built-in wording that shows the situation; empty if openers were only dropped
    digest: str  # of its first part
    brings: frozenset[str]  # marks that the turn must not have yet
    plan: Plan  # of `text`, for the event's record


class Retellings(NamedTuple):
    usable: list[Retelling]  # the best first
    vetoed: list[str]


def retell(source: Source, situation: str) -> Retellings:
    if len(source.plan.template) > MAX_TEXT:
        return Retellings([], [])
    material = Material(source)
    text, language = material.body(1), material.language
    is_grave = language.patterns.grave.search(language.tokenizer.spelled_out(text))
    if is_grave or material.cues.urgent_or_fatal.search(text) or not any(map(str.isalpha, text)):
        return Retellings([], [])
    finished = (_finished(material, situation, draft) for draft in _DRAFTS[situation](material))
    return Retellings(
        list({(each.when, each.text): each for each in finished if each}.values()), list(material.stopped)
    )


def _finished(material: Material, situation: str, draft: Draft) -> Retelling | None:
    before, body, language = draft.before, draft.body, material.language
    if not (before or draft.inside) and body == trimming.capitalised(material.body(1)):
        return None
    gap = trimming.gap_before(body) if before and body else ""
    marks = marks_of(before, language)
    harmless = {RETRY} if situation == SAID_AGAIN else set()  # an answer's "again" is about something else
    if marks & marks_of(body, language) - harmless or not material.unvetoed([before + gap + body]):
        return None
    acts = acts_of(material.plan.parts)
    parts = tuple(part for part in (Part(before, gap, (LEAD_IN_ACT,)), Part(body, "", acts)) if part.text)
    return Retelling(
        When((situation,), None if draft.attempts == ANY_ATTEMPT else draft.attempts),
        before + gap + body,
        before or draft.inside,
        digest_of(before or body),
        marks | draft.marks,
        Plan(material.plan.template, parts, "", language.tokenizer),
    )
