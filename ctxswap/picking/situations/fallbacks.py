"""`not_understood`: the user's message ended in the NLU's, the core's, the two-stage or CALM's fallback."""

from __future__ import annotations

from itertools import islice, pairwise

from ctxswap.picking.conversation import Conversation
from ctxswap.picking.situations.outgoing import DEFAULT_RESPONSE, FAILURE_RESPONSES, Outgoing, Situation
from ctxswap.picking.timeline import Timeline
from ctxswap.picking.turns import LOOP, REJECTED, REQUESTED_SLOT, SLOT, Turn
from ctxswap.pool.conditions import NOT_UNDERSTOOD

NLU_FALLBACK = "nlu_fallback"
TWO_STAGE = "action_two_stage_fallback"
_FALLBACK_ACTIONS = frozenset({"action_default_fallback", "action_default_ask_rephrase"})
_FAILURE_ACTIONS = (*_FALLBACK_ACTIONS, *FAILURE_RESPONSES)
_READ = 500  # characters
_DENIAL = "out_of_scope"  # the intent of the two-stage fallback's "Something else"


def failure(message: Outgoing, conversation: Conversation) -> Situation | None:
    timeline = conversation.timeline
    is_certain = NLU_FALLBACK in conversation.intents or message.response in FAILURE_RESPONSES
    if not (is_certain or shows_failure(timeline) or _may_be_fallback(message, timeline)):
        return None
    if not (turn := timeline.turn).has_user:
        return None
    before = next(islice(conversation.timeline.turns(), 1, None), None)
    comes_again = before is not None and any(map(message.is_same_as, before.messages))
    is_first = not any(said.text for said in turn.messages)
    in_form = bool(conversation.slots.get(REQUESTED_SLOT))
    if not (
        has_failed(turn, in_form)
        or message.response in FAILURE_RESPONSES
        or (message.response == DEFAULT_RESPONSE and is_first)
        # The action that is running is not in the tracker yet, but a bot's own fallback took the last turn back.
        or (before and comes_again and is_first and "rewind" in before.kinds and message.role.admits_failure)
        or (before and is_first and message.role.has_not_understood and not in_form and has_failed(before))
    ):
        return None
    speaks_of_it = message.role.looks_like_fallback or message.is_rasas_fallback or comes_again
    return Situation(NOT_UNDERSTOOD, _streak(message, conversation), is_first and speaks_of_it)


def _may_be_fallback(message: Outgoing, timeline: Timeline) -> bool:
    """One that the tracker does not show yet opens its turn, and is Rasa's or follows a failure."""
    if timeline.glance()[0]:
        return False
    record = timeline.record_of(timeline.last_message())
    is_same = record.get("response", message.response) == message.response
    return message.response == DEFAULT_RESPONSE or is_same or record.get("situation") == NOT_UNDERSTOOD


def shows_failure(timeline: Timeline) -> bool:
    """A quick look at the actions of the turn in progress."""
    return any(map(_FAILURE_ACTIONS.__contains__, timeline.glance()[1]))


def has_failed(turn: Turn, in_form: bool = False) -> bool:
    """By what the tracker shows of the turn so far."""
    if NLU_FALLBACK in turn.intents and not _was_taken_as_an_answer(turn, in_form):
        return True
    return (
        not _FALLBACK_ACTIONS.isdisjoint(turn.actions)
        or any(said.response in FAILURE_RESPONSES for said in turn.messages)
        or "pattern_cannot_handle" in turn.names_of("flow_started")
    )


def _was_taken_as_an_answer(turn: Turn, in_form: bool) -> bool:
    """A form takes free text whatever its intent."""
    if REJECTED in turn.kinds or TWO_STAGE in turn.actions or not turn.actions:
        return False
    if turn.actions[0].startswith("utter_") or turn.actions[0] in _FALLBACK_ACTIONS:
        return False
    return (
        in_form
        or REQUESTED_SLOT in turn.names_of(SLOT)
        or any(name != TWO_STAGE for name in turn.names_of(LOOP) if name)
    )


def _streak(message: Outgoing, conversation: Conversation) -> int:
    """The user's messages in a row that were not understood. Declining the two-stage fallback's guess is none."""
    count = 0
    for index, (turn, before) in enumerate(pairwise(conversation.timeline.turns())):
        if _DENIAL in turn.intents and TWO_STAGE in before.actions and before.messages and _offers_guess(before):
            continue
        if index and not (has_failed(turn) or _was_own_fallback(turn, message)):
            break
        if index and count and (known := turn.messages and turn.messages[0].attempt_in(NOT_UNDERSTOOD)):
            return count + known
        count += 1
    return max(count, 1)


def _offers_guess(turn: Turn) -> bool:
    return turn.messages[-1].response not in (*FAILURE_RESPONSES, DEFAULT_RESPONSE)


def _was_own_fallback(turn: Turn, message: Outgoing) -> bool:
    if not turn.messages:
        return False
    if (said := turn.messages[0]).record.get("situation") == NOT_UNDERSTOOD:
        return True
    if not message.is_same_as(said):
        return "rewind" in turn.kinds and bool(message.cues.not_understood.search(said.text[:_READ]))
    if "rewind" in turn.kinds:
        return message.role.admits_failure or message.is_rasas_fallback
    return message.role.admits_failure and message.is_rasas_fallback
