"""One reply: the project's wording for the situation if one holds, else a retelling, else the ordinary pick."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ctxswap.bot.responses import Response
from ctxswap.bot.variations import filled, text_of
from ctxswap.bot.voice import Voice
from ctxswap.picking.circumstances import fitting_retelling, holding, marks_of_turn
from ctxswap.picking.conversation import Conversation
from ctxswap.picking.picker import CONDITION, LEAD_IN, UNHEARD, Picker, least_recent, pick_variation
from ctxswap.picking.record import METADATA_KEY, NOTHING_HEARD, record_of
from ctxswap.picking.rotation import fits
from ctxswap.picking.situations import NO_SITUATION, Situation, situation_of
from ctxswap.picking.user_turn import UserTurnReader
from ctxswap.planning.plan import Option, Part, Plan, acts_of
from ctxswap.planning.reasons import FAILED, Reason
from ctxswap.planning.retelling.role import ASK_PREFIX
from ctxswap.pool.amendments import WholeMessage
from ctxswap.pool.conditions import ANNOYED, ASKED_AGAIN, SAID_AGAIN, When

logger = logging.getLogger(__name__)
_NONE: frozenset[str] = frozenset()
Picks = list[tuple[Option, Reason]]


class Reply(NamedTuple):
    message: dict[str, Any]
    picks: Picks  # one a part


class Request:
    """One call for a response."""

    __slots__ = ("channel", "conversation", "indexes", "response", "values")

    def __init__(
        self,
        response: Response,
        indexes: list[int],
        conversation: Conversation,
        channel: str,
        values: Mapping[str, Any],
    ) -> None:
        """`indexes` are those of the variations that Rasa would choose among."""
        self.response, self.indexes, self.conversation = response, indexes, conversation
        self.channel, self.values = channel, values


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
        response, indexes = request.response, request.indexes
        index, is_heard = (indexes[0], True) if len(indexes) == 1 else self._variation(request, indexes)
        try:
            voice = response.voice(index)
            try:
                situation = situation_of(voice.outgoing, request.conversation, response.has_conditions)
                if response.has_conditions and (reply := self._by_condition(request, index, situation)):
                    return reply
                if situation.name == SAID_AGAIN and not (is_heard and self._has_nothing_new(request, voice)):
                    situation = Situation(None, situation.attempt)
                if (situation.name or voice.cheers) and (reply := self._retold(request, index, situation)):
                    return reply
            except Exception as error:  # a foreign or damaged tracker gives no situation
                self._log_once(response.name, error)
                situation = NO_SITUATION
            # The author's variations all go out before any built-in wording.
            return _reply(request, index, voice.picker.plan, self._pick(request, voice, is_heard), situation)
        except Exception as error:  # whatever fails, the author's text still goes out
            self._log_once(response.name, error)
            plan = Plan.unchanged(text_of(response.variations[index]), FAILED)
            return _reply(request, index, plan, Picker(plan).pick(request.conversation, (), {}), NO_SITUATION)

    def _heard(self, request: Request) -> list[str]:
        return request.conversation.heard[: self._memory]

    def _variation(self, request: Request, indexes: list[int]) -> tuple[int, bool]:
        digests = [request.response.digests[index] for index in indexes]
        chosen, is_heard = pick_variation(digests, self._heard(request), request.conversation)
        return indexes[chosen], is_heard

    def _pick(
        self, request: Request, voice: Voice, builtin: bool, rank: Callable[[Option], int] | None = None
    ) -> Picks | None:
        """No built-in wording apologises, greets or opens as this turn has done already."""
        conversation, picker, banned = request.conversation, voice.picker, _NONE
        if not picker.can_vary:
            return picker.pick(conversation, (), request.values)
        if voice.bringers and conversation.timeline.glance()[0]:
            marks = voice.bringers.keys() & marks_of_turn(conversation, voice.language)
            banned = banned.union(*map(voice.bringers.__getitem__, marks))
        return picker.pick(conversation, self._heard(request), request.values, builtin, banned, rank)

    def _has_nothing_new(self, request: Request, voice: Voice) -> bool:
        """While the project has words for it that the user has not heard, those are answer enough."""
        picks = self._pick(request, voice, builtin=False) if voice.picker.has_projects_wordings else None
        return not picks or all(reason is not UNHEARD for _, reason in picks)

    def _retold(self, request: Request, index: int, situation: Situation) -> Reply | None:
        voice, conversation, retelling, annoyed = request.response.voice(index), request.conversation, None, False
        if situation.name and situation.wants_lead_in:
            retelling = fitting_retelling(
                voice.at_attempt(situation.name, situation.attempt), situation, conversation, voice.language
            )
        if not retelling and voice.cheers and (annoyed := self._reader.is_annoyed(conversation.timeline.turn.text)):
            retelling = fitting_retelling(
                voice.at_attempt(ANNOYED, situation.attempt), situation, conversation, voice.language
            )
        if not retelling:
            return None
        picks = [(part.own, LEAD_IN) for part in retelling.plan.parts]
        return _reply(request, index, retelling.plan, picks, situation, annoyed)

    def _by_condition(self, request: Request, index: int, situation: Situation) -> Reply | None:
        """The `when` with most conditions wins. In a tie a silent message wins, and then a whole one."""
        response, indexes, conversation = request.response, request.indexes, request.conversation
        if not response.voice(index).is_open:
            return None
        if not (held := holding(_whens(response, indexes), situation, conversation, request.channel, self._reader)):
            return None

        def rank(option: Option) -> int:
            is_due = option.when in held and fits(option, conversation, request.values)
            return option.when.conditions if option.when and is_due else 0

        of_variations = {at: max(map(rank, response.voice(at).situated), default=0) for at in indexes}
        if not (best := max(*of_variations.values(), *(rank(option) for option, _ in response.whole_messages), 0)):
            return None
        annoyed = any(when.situation and situation.name not in when.situation for when in held)
        if messages := [(option, whole) for option, whole in response.whole_messages if rank(option) == best]:
            messages = [message for message in messages if not message[0].text] or messages
            option, whole = messages[least_recent([option.digest for option, _ in messages], self._heard(request))]
            own = response.voice(index).picker.plan
            acts = acts_of(own.parts) if option.text else ()
            plan = Plan(own.template, (Part(option.text, "", acts),))
            return _reply(request, index, plan, [(option, CONDITION)], situation, annoyed, whole)
        index, _ = self._variation(request, [at for at in indexes if of_variations[at] == best])
        voice = response.voice(index)
        return _reply(request, index, voice.picker.plan, self._pick(request, voice, True, rank), situation, annoyed)

    def _log_once(self, response: str, error: Exception) -> None:
        if type(error) not in self._logged:
            self._logged.add(type(error))
            logger.warning("ctxswap could not vary %r, so its own text goes out: %r", response, error)


def _reply(
    request: Request,
    index: int,
    plan: Plan,
    picks: Picks | None,
    situation: Situation,
    annoyed: bool = False,
    whole: WholeMessage | None = None,
) -> Reply | None:
    if not picks:
        return None
    response = request.response
    record, variation = record_of(plan, response.digests[index], picks), response.variations[index]
    record["response"], record["situation"], record["attempt"] = response.name, situation.name, situation.attempt
    if intents := request.conversation.intents:
        record["intent"] = intents[-1]
    if annoyed:
        record["annoyed"] = True
    if whole and not whole.wording.text:
        variation, record["silent"], record["heard"] = {}, True, NOTHING_HEARD
    elif whole and whole.buttons is not None:
        variation = {**variation, "buttons": list(whole.buttons)}
    elif response.from_pool and not record["chosen"]:
        return None
    message = filled(variation, record["chosen"], request.values)
    message[METADATA_KEY] = record
    return Reply(message, picks)


def _whens(response: Response, indexes: Sequence[int]) -> set[When]:
    options = [
        *(option for option, _ in response.whole_messages),
        *(o for i in indexes for o in response.voice(i).situated),
    ]
    return {option.when for option in options if option.when}
