"""A bot's responses, varied. The NLG class, the server and the actions all reply through a Swapper."""

from __future__ import annotations

import logging
import os
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ctxswap.bot import tags
from ctxswap.bot.loading import Bot, load_bot, validate
from ctxswap.bot.planning_ahead import plan_ahead
from ctxswap.bot.project import Project
from ctxswap.bot.responses import Response
from ctxswap.bot.variations import DEFAULT_CHANNEL, LeftToRasa, Variation, eligible, filled, text_of
from ctxswap.config import Config
from ctxswap.encoders.distance import TextDistance
from ctxswap.encoders.protocols import Model
from ctxswap.encoders.registry import load_encoder
from ctxswap.errors import Problem
from ctxswap.languages.detection import LanguageDetector
from ctxswap.languages.language import Language
from ctxswap.picking.conversation import Conversation
from ctxswap.picking.picker import Picker, pick_variation
from ctxswap.picking.record import METADATA_KEY, record_of
from ctxswap.planning.plan import Option, Plan
from ctxswap.planning.planner import Planner
from ctxswap.planning.reasons import FAILED, Reason
from ctxswap.planning.sources.protocol import Setup

logger = logging.getLogger(__name__)

SMALL_TALK_RESPONSE = "utter_small_talk"
_CACHED_TEXTS, _MAX_CACHED_TEXT = 1000, 2000


class Reply(NamedTuple):
    message: dict[str, Any]
    picks: list[tuple[Option, Reason]]  # one a part


class Swapper:
    def __init__(
        self,
        responses: Mapping[str, Sequence[Variation]],
        config: Config | None = None,
        model: Model | None = None,
        *,
        guards_off: frozenset[str] = frozenset(),
    ) -> None:
        self.config = config = config or Config()
        self.warnings: list[Problem] = []
        self.distance = TextDistance(model or load_encoder(config.encoder, config.folder), config.distance)
        self.responses = dict(responses)
        self.responses |= {name: [{}] for name in config.tags if not responses.get(name)}
        self._detector = LanguageDetector(config.languages, self._texts)
        self._planner = Planner(config.pool, self._detector, Setup(self.distance, guards_off), builtin=config.builtin)
        self._responses: dict[str, Response] = {}
        self._small_talk = lru_cache(_CACHED_TEXTS)(self._small_talk_response)
        self._loose_text = lru_cache(_CACHED_TEXTS)(self._text_response)
        self._logged: set[type] = set()

    @classmethod
    def from_project(cls, path: str | os.PathLike[str]) -> Swapper:
        """Load a bot's folder or a domain file. Raises ProjectError with every error; warnings go to `warnings`."""
        return cls._checked(load_bot(Path(path)))

    @classmethod
    def checked(cls, project: Project, config: Config) -> Swapper:
        """As `from_project`, of files that have been read already."""
        return cls._checked(validate(project, config))

    @classmethod
    def running(cls, bot: Bot) -> Swapper:
        """For a bot that is about to talk: its responses are planned in the background."""
        swapper = cls._of(bot)
        if swapper.responses:
            swapper.warm_up()
            plan_ahead(swapper.plans, swapper.responses)
        return swapper

    @classmethod
    def _checked(cls, bot: Bot) -> Swapper:
        bot.problems.raise_errors()
        return cls._of(bot)

    @classmethod
    def _of(cls, bot: Bot) -> Swapper:
        swapper = cls(bot.project.responses, bot.config, bot.model)
        swapper.warnings = list(bot.problems)
        return swapper

    def warm_up(self) -> None:
        self._planner.warm_up()

    @property
    def language(self) -> Language:
        """That of most of the bot's texts."""
        return self._detector.of_bot

    def language_of(self, text: str) -> Language:
        """A text that is too short to tell has the bot's language."""
        return self._planner.language_of(text)

    def plans(self, response: str) -> list[Plan]:
        """All that a response can become: one plan for each of its variations."""
        return self._response(response).plans()

    def plan_text(self, text: str) -> Plan:
        """The plan of a text that is in no response."""
        return self._planner.plan(text, vetoed=[veto.text for veto in self.config.amendments.vetoes_of("")])

    def plan_answers(self, answers: Sequence[str]) -> list[Plan]:
        """The plans of a small-talk topic's answers."""
        return self._small_talk(tuple(answers)).plans()

    def respond(
        self,
        response: str,
        conversation: Conversation | None = None,
        channel: str = DEFAULT_CHANNEL,
        values: Mapping[str, Any] | None = None,
    ) -> dict[str, Any] | None:
        """The message to send, or None where Rasa would say nothing. `values` override the slots in placeholders."""
        reply = self.reply(response, conversation or Conversation(), channel, values)
        return reply.message if reply else None

    def reply(
        self, response: str, conversation: Conversation, channel: str, values: Mapping[str, Any] | None
    ) -> Reply | None:
        """As `respond`, with the reasons as codes."""
        found = self._responses.get(response) if conversation.small_talk is None else None
        found = found or self._find(response, conversation)
        if found and found.left_to_rasa:
            raise LeftToRasa(f"{response!r} has {found.left_to_rasa}, which only Rasa Pro can render.")
        if not found or not (indexes := eligible(found.variations, channel, conversation.slots)):
            return None
        return self._say(
            found, indexes, conversation, {**conversation.slots, **values} if values else conversation.slots
        )

    def vary(
        self,
        text: str,
        conversation: Conversation | None = None,
        values: Mapping[str, Any] | None = None,
        *,
        has_buttons: bool = False,
    ) -> dict[str, Any] | None:
        """The message for a text that is in no response. Only `values` fill its placeholders, never the slots."""
        found = (self._loose_text if len(text) <= _MAX_CACHED_TEXT else self._text_response)(text, has_buttons)
        reply = self._say(found, [0], conversation or Conversation(), values or {})
        return {key: reply.message[key] for key in ("text", METADATA_KEY)} if reply else None

    # Released names, which programs may use.

    @property
    def ruler(self) -> TextDistance:
        return self.distance

    @property
    def is_mostly_english(self) -> bool:
        return self.language.code == "en"

    def is_english(self, text: str) -> bool:
        return self.language_of(text).code == "en"

    def _say(
        self, found: Response, indexes: list[int], conversation: Conversation, values: Mapping[str, Any]
    ) -> Reply | None:
        heard, index, builtin = conversation.heard[: self.config.memory], indexes[0], True
        if len(indexes) > 1:
            # The author's variations all go out before any built-in wording.
            chosen, builtin = pick_variation([found.digests[i] for i in indexes], heard, conversation.sender_id)
            index = indexes[chosen]
        variation = found.variations[index]
        try:
            picker = found.picker(index)
            picks = picker.pick(conversation, heard, values, builtin)
        except Exception as error:  # whatever fails, the author's text still goes out
            self._log_once(found.name, error)
            picker = Picker(Plan.unchanged(text_of(variation), FAILED))
            picks = picker.pick(conversation, heard, values)
        if not picks:
            return None
        record = record_of(picker.plan, found.digests[index], picks)
        if found.from_pool and not record["chosen"]:
            return None
        message = filled(variation, record["chosen"], values)
        message[METADATA_KEY] = record
        return Reply(message, picks)

    def _find(self, name: str, conversation: Conversation) -> Response | None:
        matched = conversation.small_talk
        if name == SMALL_TALK_RESPONSE and isinstance(matched, Mapping):
            own, answers = matched.get("response"), matched.get("answers")
            if isinstance(own, str) and own in self.responses:
                name = own
            elif answers and isinstance(answers, list) and all(isinstance(answer, str) for answer in answers):
                return self._small_talk(tuple(answers))
        return self._response(name) if self.responses.get(name) else None

    def _response(self, name: str) -> Response:
        if name not in self._responses:
            self._responses.setdefault(name, Response(name, self.responses[name], self.config, self._planner))
        return self._responses[name]

    def _text_response(self, text: str, has_buttons: bool) -> Response:
        """A text that a locked response has is locked here too."""
        metadata = {"rephrase": text.strip() not in self._locked_texts}
        return Response(
            "", [{"text": text, "buttons": [{}] * has_buttons, "metadata": metadata}], self.config, self._planner
        )

    def _small_talk_response(self, answers: tuple[str, ...]) -> Response:
        """A topic's answers stand in for the response's variations. Its lock holds for them; its tag does not."""
        variations = self.responses.get(SMALL_TALK_RESPONSE) or [{}]
        locked = any(tags.is_locked(SMALL_TALK_RESPONSE, variation, self.config) for variation in variations)
        lock = {"metadata": {"rephrase": False}} if locked else {}
        listed = [{"text": answer, **lock} for answer in answers]
        return Response("", listed, self.config, self._planner, SMALL_TALK_RESPONSE)

    @cached_property
    def _locked_texts(self) -> set[str]:
        listed = ((name, variation) for name, variations in self.responses.items() for variation in variations)
        return {
            text_of(variation).strip() for name, variation in listed if tags.is_locked(name, variation, self.config)
        }

    def _texts(self) -> list[str]:
        return [text_of(variation) for variations in self.responses.values() for variation in variations]

    def _log_once(self, response: str, error: Exception) -> None:
        if type(error) not in self._logged:
            self._logged.add(type(error))
            logger.warning("ctxswap could not vary %r, so its own text goes out: %r", response, error)
