"""`said_again`: the policy sends an answer again, and nothing has happened that it might be reporting."""

from __future__ import annotations

from functools import partial
from itertools import compress, islice, repeat, takewhile
from operator import is_not
from typing import Any

from ctxswap.picking.conversation import Conversation
from ctxswap.picking.history import newest_of
from ctxswap.picking.situations.outgoing import Outgoing, Situation
from ctxswap.picking.tracker import EventFormat
from ctxswap.picking.turns import ACTION, BOT, IDLE_ACTIONS, SLOT, Said, Turn, turns_back
from ctxswap.pool.conditions import SAID_AGAIN
from ctxswap.text.placeholders import fill_text

_IDLE = ("utter_", "action_default_fallback", *IDLE_ACTIONS)


def repeated_answer(message: Outgoing, conversation: Conversation) -> Situation | None:
    timeline = conversation.timeline
    index = newest_of(message.variations, conversation.heard)
    if index is None or index >= len(timeline.messages) or timeline.messages[index] is None:
        return None
    # There may be many events since then, so they are sifted without a Python loop.
    form, newest_first = timeline.form, reversed(timeline.events)
    since = list(takewhile(partial(is_not, timeline.messages[index]), newest_first))
    earlier, turn = next(turns_back(islice(reversed(timeline.events), len(since), None), form)), timeline.turn
    said = earlier.messages[-1]
    if not (message.is_same_as(said) and _is_the_policys(said) and _asks_the_same(turn, earlier, message)):
        return None
    kinds = list(map(form.name_of, since))
    if "user" not in kinds or _has_changed(since, kinds, earlier, form) or _reads_otherwise(said, conversation):
        return None
    is_first = not any(other.record.get("situation") == SAID_AGAIN for other in turn.messages)
    same_start = [other.response for other in turn.messages] == [other.response for other in earlier.messages[:-1]]
    attempt = (said.attempt_in(SAID_AGAIN, None) or 1) + 1
    goes_on = BOT in takewhile("user".__ne__, reversed(kinds))
    return Situation(SAID_AGAIN if message.role.informs else None, attempt, is_first and same_start, goes_on)


def _is_the_policys(said: Said) -> bool:
    return said.action.startswith("utter_") and said.response.partition("/")[0] == said.action.partition("/")[0]


def _asks_the_same(turn: Turn, earlier: Turn, message: Outgoing) -> bool:
    if not all(action.startswith(_IDLE) for action in turn.actions):
        return False
    if intents := turn.intents:
        return intents == earlier.intents and not message.is_reply(intents[0])
    flows = turn.names_of("flow_started")  # CALM has no intents
    return bool(flows) and flows == earlier.names_of("flow_started")


def _has_changed(events: list[Any], kinds: list[str], earlier: Turn, form: EventFormat) -> bool:
    actions = compress(events, map(ACTION.__eq__, kinds))
    if not all(
        map(
            str.startswith,
            map(str, set(map(form.field_of, actions, repeat(form.action_field), repeat("")))),
            repeat(_IDLE),
        )
    ):
        return True
    if SLOT not in kinds:
        return "reset_slots" in kinds
    # The same question fills the same slots again.
    known = {name: value for kind, name, value in earlier.steps if kind == SLOT}
    return any(
        known.get(form.field_of(event, form.slot_field, ""), known) != form.field_of(event, "value", None)
        for event in compress(events, map(SLOT.__eq__, kinds))
    )


def _reads_otherwise(said: Said, conversation: Conversation) -> bool:
    chosen = said.record.get("chosen")
    return (
        isinstance(chosen, str) and "{" in chosen and fill_text(chosen, conversation.slots).strip() != said.text.strip()
    )
