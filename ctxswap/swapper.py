"""A bot's responses, varied. The NLG class, the server and the actions all reply through `Swapper.respond`."""

from __future__ import annotations

import copy
import logging
import os
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from ctxswap import picking
from ctxswap.bot import tags
from ctxswap.bot.conversation import METADATA_KEY, METADATA_VERSION, Conversation, join_marks
from ctxswap.bot.eligibility import DEFAULT_CHANNEL, Variation, eligible
from ctxswap.bot.project import Project, read_endpoint, read_intents, read_project
from ctxswap.encoders.distance import Ruler
from ctxswap.encoders.protocols import Model
from ctxswap.encoders.registry import load_encoder
from ctxswap.errors import CtxswapError, Problem, Problems
from ctxswap.placeholders import fill, fill_text
from ctxswap.planning.plan import Plan
from ctxswap.planning.planner import Planner
from ctxswap.pool.config import Config, read_config
from ctxswap.responses import LeftToRasa, Prepared, Response, text_of

logger = logging.getLogger(__name__)
_FILLED_KEYS = ("image", "custom", "buttons", "attachment", "quick_replies")
SMALL_TALK_RESPONSE = "utter_small_talk"
FAILED = "failed"  # the reason recorded when the author's text goes out after a fault
_CACHED_TEXTS, _MAX_CACHED_TEXT = 1000, 2000


def load_model(config: Config, problems: Problems) -> Model | None:
    try:
        return load_encoder(config.encoder, config.folder)
    except CtxswapError as error:
        message, _, remedy = str(error).rpartition(". ")
        problems.error(config.encoder_place, f"{message}.", remedy)
        return None


class Swapper:
    def __init__(
        self,
        responses: Mapping[str, Sequence[Variation]],
        config: Config | None = None,
        model: Model | None = None,
        *,
        guards_off: frozenset[str] = frozenset(),
    ) -> None:
        self.config = config or Config()
        self.warnings: list[Problem] = []
        self.ruler = Ruler(model or load_encoder(self.config.encoder, self.config.folder), self.config.distance)
        self.responses = dict(responses)
        self.responses |= {name: [{}] for name in self.config.tags if not responses.get(name)}
        self._planner = Planner(
            self.config.pool, self.ruler, builtin=self.config.builtin, bot_texts=self._texts, guards_off=guards_off
        )
        self._responses: dict[str, Response] = {}
        self._small_talk = lru_cache(_CACHED_TEXTS)(self._small_talk_response)
        self._loose_text = lru_cache(_CACHED_TEXTS)(self._text_response)
        self._logged: set[type] = set()

    @classmethod
    def from_project(cls, path: str | os.PathLike[str]) -> Swapper:
        """Load a bot's folder or a domain file. Raises ProjectError with every error; warnings go to `warnings`."""
        project = read_project(Path(path))
        return cls.checked(project, read_config(project.folder, read_endpoint(project.folder)))

    @classmethod
    def checked(cls, project: Project, config: Config) -> Swapper:
        problems = Problems([*project.problems, *config.problems])
        if not problems.has_errors:
            problems += tags.check_config(config, lambda: read_intents(project.files))
            problems += tags.check_responses(config, project.responses, project.places)
        model = load_model(config, problems)
        problems.raise_errors()
        swapper = cls(project.responses, config, model)
        swapper.warnings = list(dict.fromkeys(problems))
        return swapper

    def warm_up(self) -> None:
        self._planner.warm_up()

    @property
    def is_mostly_english(self) -> bool:
        return self._planner.bot_is_english

    def is_english(self, text: str) -> bool:
        """A text that is too short to tell has the bot's language."""
        return self._planner.is_english(text)

    def plans(self, response: str) -> list[Plan]:
        """All that a response can become: one plan for each of its variations."""
        return [self._response(response).prepared(index).plan for index in range(len(self.responses[response]))]

    def plan_text(self, text: str) -> Plan:
        """The plan of a text that is in no response."""
        return self._planner.plan(text, vetoed=[veto.text for veto in self.config.amendments.vetoes_of("")])

    def plan_answers(self, answers: Sequence[str]) -> list[Plan]:
        """The plans of a small-talk topic's answers."""
        response = self._small_talk(tuple(answers))
        return [response.prepared(index).plan for index in range(len(answers))]

    def respond(
        self,
        response: str,
        conversation: Conversation | None = None,
        channel: str = DEFAULT_CHANNEL,
        values: Mapping[str, Any] | None = None,
    ) -> dict[str, Any] | None:
        """The message to send, or None where Rasa would say nothing. `values` override the slots in placeholders."""
        conversation = conversation or Conversation()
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
        found = (
            self._loose_text(text, has_buttons)
            if len(text) <= _MAX_CACHED_TEXT
            else self._text_response(text, has_buttons)
        )
        message = self._say(found, [0], conversation or Conversation(), values or {})
        return message and {"text": message["text"], METADATA_KEY: message[METADATA_KEY]}

    def _text_response(self, text: str, has_buttons: bool) -> Response:
        """A text that a locked response has is locked here too."""
        variation = {
            "text": text,
            "buttons": [{}] * has_buttons,
            "metadata": {"rephrase": text.strip() not in self._locked_texts},
        }
        return Response("", [variation], self.config, self._planner)

    @cached_property
    def _locked_texts(self) -> set[str]:
        listed = ((name, variation) for name, variations in self.responses.items() for variation in variations)
        return {text_of(variation).strip() for name, variation in listed if tags.lock_of(name, variation, self.config)}

    def _say(
        self, found: Response, indexes: list[int], conversation: Conversation, values: Mapping[str, Any]
    ) -> dict[str, Any] | None:
        history = "".join(conversation.heard[: self.config.memory])
        index, builtin = indexes[0], True
        if len(indexes) > 1:
            index = indexes[picking.least_recent([found.marks[i] for i in indexes], history, conversation.sender_id)]
            builtin = found.marks[index] in history  # the author's variations all come first
        variation, mark = found.variations[index], found.marks[index]
        try:
            record = self._pick(found.prepared(index), conversation, values, history, mark, builtin)
        except Exception as error:  # whatever fails, the author's text still goes out
            self._log_once(found.name, error)
            unchanged = Prepared.of(Plan.unchanged(text_of(variation), FAILED))
            record = self._pick(unchanged, conversation, values, history, mark, builtin)
        if record is None or (found.from_pool and not record["chosen"]):
            return None
        return _message(variation, record, values)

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
            self._responses[name] = Response(name, self.responses[name], self.config, self._planner)
        return self._responses[name]

    def _small_talk_response(self, answers: tuple[str, ...]) -> Response:
        """A topic's answers stand in for the response's variations. Its lock holds for them; its tag does not."""
        variations = self.responses.get(SMALL_TALK_RESPONSE) or [{}]
        locked = any(tags.lock_of(SMALL_TALK_RESPONSE, variation, self.config) for variation in variations)
        lock = {"metadata": {"rephrase": False}} if locked else {}
        listed = [{"text": answer, **lock} for answer in answers]
        return Response("", listed, self.config, self._planner, SMALL_TALK_RESPONSE)

    def _pick(
        self,
        prepared: Prepared,
        conversation: Conversation,
        values: Mapping[str, Any],
        history: str,
        mark: str,
        builtin: bool,
    ) -> dict[str, Any] | None:
        plan, nearest = prepared.plan, self.config.strategy == "nearest"
        rotations = [rotation.options(conversation, values, builtin or nearest) for rotation in prepared.rotations]
        if not all(rotations):
            return None
        chosen = [options[0] for options in rotations] if nearest else None
        if not chosen and builtin and 0 < len(prepared.messages) <= history.count(mark):
            chosen = picking.oldest_if_all_heard(prepared.messages, history)  # a short cut in long conversations
        chosen = chosen or picking.freshest(rotations, history)
        parts, text, marks = [], plan.lead, ""
        for part, option, options in zip(plan.parts, chosen, rotations, strict=True):
            if len(options) == 1 and option is part.own:
                reason = part.why or (
                    "no wording fits the context" if builtin else "the author's variations come first"
                )
            else:
                reason = "nearest" if nearest else "heard longest ago" if option.mark in history else "not heard yet"
            entry: dict[str, Any] = {
                "text": option.text,
                "act": part.act,
                "distance": option.distance,
                "reason": reason,
            }
            if len(part.acts) > 1:
                entry["acts"] = list(part.acts)
            parts.append(entry)
            text += option.text + part.gap
            marks += option.mark
        heard = join_marks(mark, marks)
        return {"version": METADATA_VERSION, "original": plan.template, "chosen": text, "parts": parts, "heard": heard}

    def _texts(self) -> list[str]:
        return [text_of(variation) for variations in self.responses.values() for variation in variations]

    def _log_once(self, response: str, error: Exception) -> None:
        if type(error) not in self._logged:
            self._logged.add(type(error))
            logger.warning("ctxswap could not vary %r, so its own text goes out: %r", response, error)


def _message(variation: Variation, record: dict[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """A fresh copy, since Rasa changes what it is given. Like Rasa, fill nothing when there are no values."""
    message: dict[str, Any] = {}
    for key, content in variation.items():
        if key in _FILLED_KEYS and values:
            message[key] = fill(content, values)
        else:
            message[key] = content if type(content) is str else copy.deepcopy(content)
    if text := record["chosen"]:
        message["text"] = fill_text(text, values) if values else text
    message[METADATA_KEY] = record
    return message
