"""Which `when` holds, and which retelling fits, for one message."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ctxswap.languages.language import Language
from ctxswap.languages.marks import LAST_WORD, TROUBLE, marks_of
from ctxswap.picking.conversation import Conversation
from ctxswap.picking.history import ages_of
from ctxswap.picking.picker import least_recent
from ctxswap.picking.record import acts_in
from ctxswap.picking.situations import Situation
from ctxswap.picking.user_turn import UserTurnReader
from ctxswap.planning.retelling.reteller import Retelling
from ctxswap.pool.conditions import ANNOYED, When, is_value

OUTPUT_OF_INPUT = {"rest": "collector", "cmdline": "queue"}  # Rasa's output channels that have other names
_RECENT_MESSAGES = 6
_LONG_STREAK = 8  # from this attempt on, the lead-ins simply take turns
_NO_MARKS: frozenset[str] = frozenset()


def holding(
    whens: Collection[When], situation: Situation, conversation: Conversation, channel: str, reader: UserTurnReader
) -> set[When]:
    """The encoder is asked last, and only if the other conditions leave it something to decide."""
    turn = conversation.timeline.turn
    sent = {name for said in turn.messages for name in (said.response, said.action, *acts_in(said.metadata))}
    possible = [
        when
        for when in whens
        if (not when.attempt or when.attempt.cover(situation.attempt))
        and (not when.situation or situation.name in when.situation or ANNOYED in when.situation)
        and (not when.follows or not sent.isdisjoint(when.follows))
        and (not when.channel or any(channel in (name, OUTPUT_OF_INPUT.get(name)) for name in when.channel))
        and all(any(is_value(conversation.slots.get(slot), v) for v in values) for slot, values in when.slots)
    ]
    rivals = {when.user_said for when in whens if when.user_said}
    near = reader.nearest(turn.text, rivals) if any(when.user_said for when in possible) else set()
    return {
        when
        for when in possible
        if (not when.user_said or when.user_said in near)
        and (not when.situation or situation.name in when.situation or reader.is_annoyed(turn.text))
    }


def marks_of_turn(conversation: Conversation, language: Language) -> frozenset[str]:
    marks = _NO_MARKS
    for text in conversation.timeline.glance()[0]:
        marks |= marks_of(text, language)
    return marks


def fitting_retelling(
    retellings: Sequence[Retelling], situation: Situation, conversation: Conversation, language: Language
) -> Retelling | None:
    """The first whose lead-in was not heard lately. One without a lead-in is the last resort."""
    timeline, attempt = conversation.timeline, situation.attempt
    if situation.goes_on:
        retellings = [each for each in retellings if LAST_WORD not in each.brings]
    if timeline.glance()[0]:  # whatever the bot has said in this turn may have told of the trouble
        marks = marks_of_turn(conversation, language) | {TROUBLE}
        retellings = [each for each in retellings if marks.isdisjoint(each.brings)]
    if len(led_in := [each for each in retellings if each.lead_in]) < 2:
        return (led_in or retellings)[0] if retellings else None
    if attempt < _LONG_STREAK:
        return led_in[least_recent([each.digest for each in led_in], timeline.last_heard(_RECENT_MESSAGES))]
    retelling = led_in[attempt % len(led_in)]
    is_running = ages_of([retelling.digest], timeline.last_heard(1))
    return led_in[(attempt + 1) % len(led_in)] if is_running else retelling
