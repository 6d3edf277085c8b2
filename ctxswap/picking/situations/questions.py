"""`asked_again` and `resumed`: a form's or a flow's question is still open, or any question met only fallbacks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ctxswap.picking.conversation import Conversation
from ctxswap.picking.situations.fallbacks import NLU_FALLBACK, has_failed, shows_failure
from ctxswap.picking.situations.outgoing import Outgoing, Situation
from ctxswap.picking.turns import ACTION, BOT, IDLE_ACTIONS, LOOP, REJECTED, REQUESTED_SLOT, SLOT, Said, Step, Turn
from ctxswap.planning.retelling.role import ASK_PREFIX
from ctxswap.pool.conditions import ASKED_AGAIN, RESUMED

_COLLECTING = "action_run_slot_rejections"  # CALM runs it before each asking, and after each answer
_FLOW_ENDS = ("flow_completed", "flow_cancelled", "flow_started")


def open_question(message: Outgoing, conversation: Conversation) -> Situation | None:
    """The first asking is a situation without a name, so that nothing takes it for a fallback or an answer."""
    slot, timeline = conversation.slots.get(REQUESTED_SLOT), conversation.timeline
    if isinstance(slot, str) and slot:
        if found := _Question(message, slot, in_form=True).situation(conversation):
            return found
        if _names(message, slot) and REJECTED in timeline.turn.kinds:
            return Situation()
    elif _COLLECTING in timeline.glance()[1]:
        return _Question(message, message.response.removeprefix(ASK_PREFIX), in_form=False).situation(conversation)
    elif NLU_FALLBACK in conversation.intents or shows_failure(timeline):
        return _after_fallbacks(message, conversation)
    return None


def _names(message: Outgoing, slot: str) -> bool:
    return message.response.startswith(ASK_PREFIX) and message.response.endswith(f"_{slot}")


class _Question:
    def __init__(self, message: Outgoing, slot: str, in_form: bool) -> None:
        self._message, self._slot, self._in_form = message, slot, in_form

    def situation(self, conversation: Conversation) -> Situation | None:
        if conversation.slots.get(self._slot) is not None:
            return None
        name, attempt = None, 1
        for asking, rest, later in self._askings(conversation):
            if not (why := self._why_again(asking, rest, later)):
                break
            name, attempt = name or why, attempt + (why == ASKED_AGAIN)
            if known := asking.attempt_in(ASKED_AGAIN, RESUMED):
                return Situation(name, attempt + known - 1)
        return Situation(name, attempt) if name else None

    def _askings(self, conversation: Conversation) -> Iterator[tuple[Said, Sequence[Step], list[Turn]]]:
        """Newest first, each with the rest of its turn and the turns from there to the next asking."""
        later: list[Turn] = []
        for turn in conversation.timeline.turns():
            if (index := self._asking_in(turn)) is not None:
                if not later:
                    return
                yield turn.steps[index][2], turn.steps[index + 1 :], later[::-1]
                later = []
            elif self._moved_on(turn.steps):
                return
            later.append(turn)

    def _asking_in(self, turn: Turn) -> int | None:
        for index in reversed(range(len(turn.steps))):
            kind, _, said = turn.steps[index]
            if kind == BOT and self._message.is_same_as(said) and self._is_the_question(said, turn, index):
                return index
        return None

    def _is_the_question(self, said: Said, turn: Turn, index: int) -> bool:
        if not self._in_form:
            return _COLLECTING in turn.actions and said is turn.messages[-1] and not _validates(said.action)
        if _names(self._message, self._slot):
            return True
        # An action_ask_ may send anything. Rasa records it right after the request, and a validator's messages before.
        steps = (step for step in reversed(turn.steps[:index]) if step[0] == ACTION or step[1] == REQUESTED_SLOT)
        return said is turn.messages[-1] and next(steps, None) == (SLOT, REQUESTED_SLOT, self._slot)

    def _moved_on(self, steps: Sequence[Step]) -> bool:
        return self._in_form and any(
            (kind == LOOP and not name) or (kind == SLOT and name == REQUESTED_SLOT and value != self._slot)
            for kind, name, value in steps
        )

    def _why_again(self, asking: Said, rest: Sequence[Step], turns: list[Turn]) -> str | None:
        """None if the question was answered or given up in between."""
        steps = [*rest, *(step for turn in turns for step in turn.steps)]
        if self._moved_on(steps) or "reset_slots" in turns[-1].kinds or self._flow_ended(asking, steps):
            return None
        if self._was_accepted(asking, steps):
            return None
        digressions = [turn for turn in turns if not has_failed(turn) and self._digresses(asking, turn)]
        if any(_made_progress(self._slot, turn) for turn in turns if not (turn in digressions or has_failed(turn))):
            return None
        last = turns[-1]
        if last in digressions or (digressions and not has_failed(last) and self._slot not in last.names_of(SLOT)):
            return RESUMED
        return None if self._message.role.offers_more and not has_failed(last) else ASKED_AGAIN

    def _flow_ended(self, asking: Said, steps: Sequence[Step]) -> bool:
        flow = asking.metadata.get("active_flow")
        return bool(flow) and any(kind in _FLOW_ENDS and name == flow for kind, name, _ in steps)

    def _was_accepted(self, asking: Said, steps: Sequence[Step]) -> bool:
        """The slot got a value, and the bot went on with it before it emptied the slot to ask anew."""
        values = (
            index
            for index, (kind, name, value) in enumerate(steps)
            if (kind, name) == (SLOT, self._slot) and value is not None
        )
        if (first := next(values, None)) is None:
            return False
        actions = [name for kind, name, _ in steps[first:] if kind == ACTION and name not in IDLE_ACTIONS]
        if self._in_form:
            return any(name != asking.action and not name.startswith("utter_") for name in actions) and not any(
                kind == REJECTED for kind, _, _ in steps[first:]
            )
        return actions.count(_COLLECTING) > 1 or any(not _validates(name) and name != asking.action for name in actions)

    def _digresses(self, asking: Said, turn: Turn) -> bool:
        if self._in_form:
            return any(name != asking.action and name not in IDLE_ACTIONS for name in turn.actions)
        return any(not _validates(said.action) and not self._message.is_same_as(said) for said in turn.messages)


def _validates(action: str) -> bool:
    return action == _COLLECTING or action.startswith("validate_")


def _made_progress(slot: str, turn: Turn) -> bool:
    """Another slot gained the user's value. A validator's counter is none."""
    values = {name: value for kind, name, value in turn.steps if kind == SLOT and name not in (slot, REQUESTED_SLOT)}
    if not values:
        return False
    entities = turn.parse_data.get("entities") if isinstance(turn.parse_data, dict) else None
    given = [value for kind, name, value in turn.steps if (kind, name) == (SLOT, slot) and value is not None]
    given += [entity.get("value") for entity in entities or () if isinstance(entity, dict)]
    return any(_is_the_users(value, given, turn.text.casefold()) for value in values.values())


def _is_the_users(value: Any, given: list[Any], text: str) -> bool:
    if isinstance(value, list | dict):
        return bool(value)
    if not isinstance(value, str):
        return value is not None and (value in given or str(value) in text.split())
    said = [text, *(each.casefold() for each in given if isinstance(each, str))]
    return bool(value) and any(each and (each in value.casefold() or value.casefold() in each) for each in said)


def _after_fallbacks(message: Outgoing, conversation: Conversation) -> Situation | None:
    """Outside forms and flows, only a fallback shows that a question went unanswered."""
    if message.role.offers_more or message.role.looks_like_fallback:
        return None
    attempt = 1
    for index, turn in enumerate(conversation.timeline.turns()):
        asked = index > 0 and bool(turn.messages) and message.is_same_as(turn.messages[-1])
        if asked and (known := turn.messages[-1].attempt_in(ASKED_AGAIN)):
            return Situation(ASKED_AGAIN, attempt + known)
        attempt += asked
        if not has_failed(turn):
            return Situation(ASKED_AGAIN, attempt) if asked else None
    return None
