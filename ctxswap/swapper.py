"""A bot's responses, varied. The NLG class, the server and the actions all reply through a Swapper."""

from __future__ import annotations

import os
from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from ctxswap.bot import tags
from ctxswap.bot.loading import Bot, load_bot, validate
from ctxswap.bot.planning_ahead import plan_ahead
from ctxswap.bot.project import Project
from ctxswap.bot.replying import Replier, Reply, Request
from ctxswap.bot.responses import Response, Surroundings
from ctxswap.bot.slots import Domain, answers_by_response
from ctxswap.bot.variations import DEFAULT_CHANNEL, LeftToRasa, Variation, eligible, text_of
from ctxswap.config import Config
from ctxswap.encoders.distance import TextDistance
from ctxswap.encoders.protocols import Model
from ctxswap.encoders.registry import load_encoder
from ctxswap.errors import Problem
from ctxswap.languages.detection import LanguageDetector
from ctxswap.languages.language import Language
from ctxswap.picking.conversation import Conversation
from ctxswap.picking.record import METADATA_KEY
from ctxswap.picking.user_turn import UserTurnReader
from ctxswap.planning.plan import Plan
from ctxswap.planning.planner import Planner
from ctxswap.planning.retelling.reteller import Retellings
from ctxswap.planning.sources.protocol import Setup
from ctxswap.pool.amendments import WholeMessage

SMALL_TALK_RESPONSE = "utter_small_talk"
_CACHED_TEXTS, _MAX_CACHED_TEXT = 1000, 2000


class Swapper:
    def __init__(
        self,
        responses: Mapping[str, Sequence[Variation]],
        config: Config | None = None,
        model: Model | None = None,
        *,
        guards_off: frozenset[str] = frozenset(),
        domain: Callable[[], Domain] = dict,
    ) -> None:
        """`domain` gives the slots and forms, which tell what would answer a question. It is called when needed."""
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
        self._surroundings = Surroundings(config, self._planner, cache(lambda: answers_by_response(domain())))
        self._replier = Replier(config.memory, UserTurnReader(self.distance, config.languages.default))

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
            plan_ahead(swapper._prepare, swapper.responses)
        return swapper

    @classmethod
    def _checked(cls, bot: Bot) -> Swapper:
        bot.problems.raise_errors()
        return cls._of(bot)

    @classmethod
    def _of(cls, bot: Bot) -> Swapper:
        swapper = cls(bot.project.responses, bot.config, bot.model, domain=bot.project.slots_and_forms)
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

    def retellings(self, response: str, situations: Collection[str] = ()) -> list[dict[str, Retellings]]:
        """For each variation, its built-in messages in these situations and in those that it is likely to meet."""
        return [voice.listing(situations) for voice in self._response(response).voices()]

    def retell_text(self, text: str, situations: Collection[str] = ()) -> dict[str, Retellings]:
        """The same for a text that is in no response."""
        return self._loose_response(text, False).voice(0).listing(situations)

    def whole_messages(self, response: str) -> list[WholeMessage]:
        """Those added to the response that may go out."""
        found = self._response(response)
        return [message for _, message in found.whole_messages if any(voice.is_open for voice in found.voices())]

    def possible_situations(self, response: str) -> set[str]:
        return {name for voice in self._response(response).voices() for name in voice.possible_situations()}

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
        if not values:
            values = conversation.slots
        elif found.has_placeholders:
            values = ChainMap(values, conversation.slots)  # type: ignore[arg-type]  # it is only read
        return self._replier.reply(Request(found, indexes, conversation, channel, values))

    def vary(
        self,
        text: str,
        conversation: Conversation | None = None,
        values: Mapping[str, Any] | None = None,
        *,
        has_buttons: bool = False,
    ) -> dict[str, Any] | None:
        """The message for a text that is in no response. Only `values` fill its placeholders, never the slots."""
        found = self._loose_response(text, has_buttons)
        reply = self._replier.reply(Request(found, [0], conversation or Conversation(), DEFAULT_CHANNEL, values or {}))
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
            self._responses.setdefault(name, Response(name, self.responses[name], self._surroundings))
        return self._responses[name]

    def _loose_response(self, text: str, has_buttons: bool) -> Response:
        return (self._loose_text if len(text) <= _MAX_CACHED_TEXT else self._text_response)(text, has_buttons)

    def _prepare(self, name: str) -> None:
        self._replier.prepare(self._response(name))

    def _text_response(self, text: str, has_buttons: bool) -> Response:
        """A text that a locked response has is locked here too."""
        metadata = {"rephrase": text.strip() not in self._locked_texts}
        return Response("", [{"text": text, "buttons": [{}] * has_buttons, "metadata": metadata}], self._surroundings)

    def _small_talk_response(self, answers: tuple[str, ...]) -> Response:
        """A topic's answers stand in for the response's variations. Its lock holds for them; its tag does not."""
        variations = self.responses.get(SMALL_TALK_RESPONSE) or [{}]
        locked = any(tags.is_locked(SMALL_TALK_RESPONSE, variation, self.config) for variation in variations)
        lock = {"metadata": {"rephrase": False}} if locked else {}
        listed = [{"text": answer, **lock} for answer in answers]
        return Response("", listed, self._surroundings, SMALL_TALK_RESPONSE)

    @cached_property
    def _locked_texts(self) -> set[str]:
        listed = ((name, variation) for name, variations in self.responses.items() for variation in variations)
        return {
            text_of(variation).strip() for name, variation in listed if tags.is_locked(name, variation, self.config)
        }

    def _texts(self) -> list[str]:
        return [text_of(variation) for variations in self.responses.values() for variation in variations]
