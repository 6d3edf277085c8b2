"""`said_again`: the policy sends an answer again, and nothing has happened that it might be reporting."""

from __future__ import annotations

from itertools import compress, islice, repeat, takewhile
from operator import indexOf
from typing import Any

from ctxswap.picking.conversation import Conversation
from ctxswap.picking.history import newest_of
from ctxswap.picking.situations.outgoing import Outgoing, Situation
from ctxswap.picking.timeline import Timeline
from ctxswap.picking.tracker import EventFormat
from ctxswap.picking.turns import ACTION, BOT, IDLE_ACTIONS, SLOT, USER, Said, Turn, turns_back
from ctxswap.pool.conditions import SAID_AGAIN
from ctxswap.text.placeholders import fill_text

_IDLE = ("utter_", "action_default_fallback", *IDLE_ACTIONS)


def repeated_answer(message: Outgoing, conversation: Conversation, count_all: bool) -> Situation | None:
    timeline = conversation.timeline
    if (event := _last_sending(message, timeline, count_all)) is None:
        return None
    if (
        conversation.intents
        and timeline.record_of(event).get("intent", conversation.intents[-1]) != conversation.intents[-1]
    ):
        return None
    # There may be many events since then, so they are sifted without a Python loop.
    form, events = timeline.form, reversed(timeline.events)
    since = list(islice(events, indexOf(map(id, reversed(timeline.events)), id(event))))
    earlier = next(turns_back(events, form))
    said = earlier.messages[-1]
    if not (message.is_same_as(said) and _is_the_policys(said) and _asks_the_same(conversation, earlier, message)):
        return None
    if not _is_uneventful(since, earlier, form):
        return None
    chosen = said.record.get("chosen")
    if isinstance(chosen, str) and "{" in chosen and fill_text(chosen, conversation.slots).strip() != said.text.strip():
        return None
    # A lead-in fits where the whole turn comes again, and only once in it.
    before = timeline.turn.messages if timeline.glance()[0] else []
    wants_lead_in = len(before) == len(earlier.messages) - 1 and all(
        now.response == then.response and now.record.get("situation") != SAID_AGAIN
        for now, then in zip(before, earlier.messages, strict=False)
    )
    attempt = (said.attempt_in(SAID_AGAIN, None) or 1) + 1
    goes_on = attempt == 2 and BOT in takewhile(USER.__ne__, map(form.name_of, reversed(since)))
    return Situation(SAID_AGAIN if message.role.informs else None, attempt, wants_lead_in, goes_on)


def _last_sending(message: Outgoing, timeline: Timeline, count_all: bool) -> Any:
    """Its event, if it is among the remembered messages."""
    if timeline.record_of(last := timeline.last_message()).get("response") == message.response:
        return last
    messages, heard, _ = timeline.messages()
    if (index := newest_of(message.variations, heard)) is None:
        return None
    if timeline.glance()[0] and not count_all and index + 1 < len(messages):
        # In the middle of a turn, it counts only if the same response came before it then.
        now, then = (timeline.record_of(messages[at]).get("response") for at in (0, index + 1))
        return messages[index] if now == then else None
    return messages[index]


def _is_uneventful(since: list[Any], earlier: Turn, form: EventFormat) -> bool:
    """The user has spoken, no custom action has run, and no slot has changed."""
    kinds = list(map(form.name_of, since))
    if USER not in (present := set(kinds)) or "reset_slots" in present:
        return False
    actions = set(map(form.field_of, compress(since, map(ACTION.__eq__, kinds)), repeat(form.action_field), repeat("")))
    if not all(map(str.startswith, actions, repeat(_IDLE))):
        return False
    if SLOT not in present:
        return True
    known = {name: value for kind, name, value in earlier.steps if kind == SLOT}  # the same question sets them again
    return all(
        known.get(form.field_of(event, form.slot_field, ""), known) == form.field_of(event, "value", None)
        for event in compress(since, map(SLOT.__eq__, kinds))
    )


def _is_the_policys(said: Said) -> bool:
    return said.action.startswith("utter_") and said.response.partition("/")[0] == said.action.partition("/")[0]


def _asks_the_same(conversation: Conversation, earlier: Turn, message: Outgoing) -> bool:
    if intents := conversation.intents:
        return intents == earlier.intents and not message.cues.reply_name.search(intents[0])
    flows = conversation.timeline.turn.names_of("flow_started")  # CALM has no intents
    return bool(flows) and flows == earlier.names_of("flow_started")
