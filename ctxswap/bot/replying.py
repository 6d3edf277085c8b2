"""One reply: the project's wording for the situation if one holds, else a retelling, else the ordinary pick."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ctxswap.bot.responses import Response
from ctxswap.bot.variations import filled, text_of
from ctxswap.bot.voice import Voice
from ctxswap.languages.marks import LAST_WORD
from ctxswap.picking.circumstances import fitting_retelling, holding, marks_of_turn
from ctxswap.picking.conversation import Conversation
from ctxswap.picking.picker import CONDITION, LEAD_IN, UNHEARD, Picker, least_recent, pick_variation
from ctxswap.picking.record import METADATA_KEY, record_of
from ctxswap.picking.rotation import fits
from ctxswap.picking.situations import NO_SITUATION, Situation, situation_of
from ctxswap.picking.situations.outgoing import ASK_PREFIX
from ctxswap.picking.user_turn import UserTurnReader
from ctxswap.planning.plan import Option, Part, Plan
from ctxswap.planning.reasons import FAILED, Reason
from ctxswap.pool.amendments import WholeMessage
from ctxswap.pool.conditions import ANNOYED, ASKED_AGAIN, SAID_AGAIN, When

logger = logging.getLogger(__name__)
Picks = list[tuple[Option, Reason]]


class Reply(NamedTuple):
    message: dict[str, Any]
    picks: Picks  # one a part


class Request(NamedTuple):
    response: Response
    indexes: list[int]  # of the variations that Rasa would choose among
    conversation: Conversation
    channel: str
    values: Mapping[str, Any]


class _Choice(NamedTuple):
    variation: int
    plan: Plan
    picks: Picks | None
    situation: Situation = NO_SITUATION
    annoyed: bool = False
    whole: WholeMessage | None = None


class Replier:
    def __init__(self, memory: int, reader: UserTurnReader) -> None:
        self._memory, self._reader = memory, reader
        self._logged: set[type] = set()

    def prepare(self, response: Response) -> None:
        """Does now what would hold up a reply."""
        voices = response.voices()
        whens = _whens(response, range(len(voices))) if response.has_conditions else set()
        if any(when.user_said for when in whens):
            _ = self._reader.threshold
        if any(voice.cheers for voice in voices) or any(ANNOYED in when.situation for when in whens):
            _ = self._reader.annoyance
        for voice in voices if response.name.startswith(ASK_PREFIX) else ():
            voice.retellings(ASKED_AGAIN)  # reads the domain's slots

    def reply(self, request: Request) -> Reply | None:
        response, indexes, conversation, _, values = request
        heard = conversation.heard[: self._memory]
        index, is_heard = _variation(response, indexes, heard, conversation)
        try:
            choice = self._choose(request, index, is_heard, heard)
        except Exception as error:  # whatever fails, the author's text still goes out
            self._log_once(response.name, error)
            plan = Plan.unchanged(text_of(response.variations[index]), FAILED)
            choice = _Choice(index, plan, Picker(plan).pick(conversation, heard, values))
        index, plan, picks, situation, annoyed, whole = choice
        if not picks:
            return None
        record = record_of(plan, response.digests[index], picks)
        record["response"], record["situation"], record["attempt"] = response.name, situation.name, situation.attempt
        if annoyed:
            record["annoyed"] = True
        variation = response.variations[index]
        if whole and not whole.wording.text:
            variation, record["silent"], record["heard"] = {}, True, "|;"
        elif whole and whole.buttons is not None:
            variation = {**variation, "buttons": list(whole.buttons)}
        elif response.from_pool and not record["chosen"]:
            return None
        message = filled(variation, record["chosen"], values)
        message[METADATA_KEY] = record
        return Reply(message, picks)

    def _choose(self, request: Request, index: int, is_heard: bool, heard: Sequence[str]) -> _Choice:
        response, _, conversation, _, values = request
        voice = response.voice(index)
        try:
            situation = situation_of(voice.outgoing, conversation, response.has_conditions)
            if response.has_conditions and (choice := self._by_condition(request, index, situation, heard)):
                return choice
            if situation.name == SAID_AGAIN and not (is_heard and _has_nothing_new(voice, request, heard)):
                situation = Situation(None, situation.attempt)
            if (situation.name or voice.cheers) and (choice := self._retold(voice, index, situation, request, heard)):
                return choice
            banned = _banned(voice, conversation) if voice.bringers else ()
        except Exception as error:  # a foreign or damaged tracker gives no situation
            self._log_once(response.name, error)
            situation, banned = NO_SITUATION, ()
        # The author's variations all go out before any built-in wording.
        picks = voice.picker.pick(conversation, heard, values, is_heard, banned)
        return _Choice(index, voice.picker.plan, picks, situation)

    def _retold(
        self, voice: Voice, index: int, situation: Situation, request: Request, heard: Sequence[str]
    ) -> _Choice | None:
        conversation, retelling, annoyed = request.conversation, None, False
        if situation.name and situation.wants_lead_in:
            marks = marks_of_turn(conversation, voice.language) | ({LAST_WORD} if situation.goes_on else set())
            retelling = fitting_retelling(voice.retellings(situation.name).usable, situation.attempt, marks, heard)
        if not retelling and voice.cheers and (annoyed := self._reader.is_annoyed(conversation.timeline.turn.text)):
            marks = marks_of_turn(conversation, voice.language)
            retelling = fitting_retelling(voice.retellings(ANNOYED).usable, situation.attempt, marks, heard)
        if not retelling:
            return None
        return _Choice(
            index, retelling.plan, [(part.own, LEAD_IN) for part in retelling.plan.parts], situation, annoyed
        )

    def _by_condition(self, request: Request, index: int, situation: Situation, heard: Sequence[str]) -> _Choice | None:
        """The `when` with most conditions wins. In a tie a silent message wins, and then a whole one."""
        response, indexes, conversation, channel, values = request
        if not response.voice(index).is_open:
            return None
        held = holding(_whens(response, indexes), situation, conversation, channel, self._reader)

        def rank(option: Option) -> int:
            return (
                option.when.conditions
                if option.when and option.when in held and fits(option, conversation, values)
                else 0
            )

        of_variations = {at: max(map(rank, response.voice(at).situated), default=0) for at in indexes}
        best = max(*of_variations.values(), *(rank(option) for option, _ in response.whole_messages), 0)
        if not best:
            return None
        annoyed = any(when.situation and situation.name not in when.situation for when in held)
        if messages := [(option, whole) for option, whole in response.whole_messages if rank(option) == best]:
            silent = [message for message in messages if not message[0].text]
            option, whole = silent[0] if silent else messages[least_recent([o.digest for o, _ in messages], heard)]
            own = response.voice(index).picker.plan
            acts = tuple(dict.fromkeys(act for part in own.parts for act in part.acts if option.text))
            plan = Plan(own.template, (Part(option.text, "", acts),))
            return _Choice(index, plan, [(option, CONDITION)], situation, annoyed, whole)
        winners = [at for at in indexes if of_variations[at] == best]
        index, _ = _variation(response, winners, heard, conversation)
        voice = response.voice(index)
        picks = voice.picker.pick(conversation, heard, values, True, _banned(voice, conversation), rank)
        return _Choice(index, voice.picker.plan, picks, situation, annoyed)

    def _log_once(self, response: str, error: Exception) -> None:
        if type(error) not in self._logged:
            self._logged.add(type(error))
            logger.warning("ctxswap could not vary %r, so its own text goes out: %r", response, error)


def _variation(
    response: Response, indexes: list[int], heard: Sequence[str], conversation: Conversation
) -> tuple[int, bool]:
    if len(indexes) == 1:
        return indexes[0], True
    chosen, is_heard = pick_variation([response.digests[index] for index in indexes], heard, conversation)
    return indexes[chosen], is_heard


def _whens(response: Response, indexes: Sequence[int]) -> set[When]:
    options = [
        *(option for option, _ in response.whole_messages),
        *(o for i in indexes for o in response.voice(i).situated),
    ]
    return {option.when for option in options if option.when}


def _has_nothing_new(voice: Voice, request: Request, heard: Sequence[str]) -> bool:
    """While the project has words for it that the user has not heard, those are answer enough."""
    if not voice.picker.has_projects_wordings:
        return True
    picks = voice.picker.pick(request.conversation, heard, request.values, builtin=False) or ()
    return all(reason is not UNHEARD for _, reason in picks)


def _banned(voice: Voice, conversation: Conversation) -> Sequence[str]:
    """The wordings that would apologise, greet or open as this turn has done already."""
    marks = marks_of_turn(conversation, voice.language)
    return [digest for mark in marks for digest in voice.bringers.get(mark, ())] if marks else ()
