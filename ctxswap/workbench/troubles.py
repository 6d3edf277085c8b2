"""Three kinds of trouble as stories, with the events that Rasa would record, for any response."""

from __future__ import annotations

from collections.abc import Iterator

from ctxswap.bot.outline import Story, Turn
from ctxswap.picking.situations.fallbacks import NLU_FALLBACK
from ctxswap.picking.turns import ACTION, LOOP, REQUESTED_SLOT
from ctxswap.planning.retelling.role import ASK_PREFIX

FALLBACK, QUESTION, ANSWER = "fallback", "question", "answer"
TROUBLES = {
    FALLBACK: "as a fallback, three times",
    QUESTION: "as a form's question, three times",
    ANSWER: "as the answer to one question, twice",
}
_FORM = "form"


def trouble(kind: str, response: str) -> Story:
    turns = {FALLBACK: _fallbacks, QUESTION: _refusals, ANSWER: _repeats}[kind](response)
    return Story(f"{response} {TROUBLES[kind]}", "trouble", list(turns))


def _fallbacks(response: str) -> Iterator[Turn]:
    for _ in range(3):
        yield from (Turn("user", NLU_FALLBACK), Turn("action", response))


def _refusals(response: str) -> Iterator[Turn]:
    slot = response.removeprefix(ASK_PREFIX)
    asking = (Turn("slot", REQUESTED_SLOT, slot), Turn("action", response, _FORM))
    yield from (Turn("user", "request"), Turn("event", ACTION, _FORM), Turn("event", LOOP, _FORM), *asking)
    for _ in range(2):
        yield from (Turn("user", "inform"), Turn("slot", slot, "?"), Turn("event", ACTION, _FORM))
        yield from (Turn("slot", slot, None), *asking)


def _repeats(response: str) -> Iterator[Turn]:
    for _ in range(2):
        yield from (Turn("user", "ask"), Turn("action", response))
