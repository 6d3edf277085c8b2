"""The NLG class that endpoints.yml names."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import Any

from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.shared.core.events import BotUttered, Restarted, SessionStarted
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException

from ctxswap.bot import tags
from ctxswap.bot.conversation import METADATA_KEY, SMALL_TALK_KEY, Conversation, intents_of, marks_of_message
from ctxswap.bot.project import Responses, bot_files, read_endpoint, read_intents
from ctxswap.errors import CtxswapError, Problems, ProjectError
from ctxswap.files.yaml_tree import Node
from ctxswap.pool.config import read_config
from ctxswap.swapper import Swapper, load_model

logger = logging.getLogger(__name__)
_HISTORY_EVENTS = frozenset({BotUttered, Restarted, SessionStarted})


class ConfigurationError(ProjectError, RasaException):
    """Rasa prints its own exceptions without a traceback."""


class ContextualParaphraser(TemplatedNaturalLanguageGenerator):
    """Rasa hands the model's responses only to subclasses of its own generator."""

    def __init__(self, endpoint_config: Any = None, domain: Any = None) -> None:
        folder = Path.cwd()
        self._config = read_config(folder, _endpoint_node(getattr(endpoint_config, "kwargs", None) or {}, folder))
        problems = Problems(self._config.problems)
        if not any(problem.severity == "error" for problem in problems):
            problems += tags.check_config(self._config, lambda: read_intents(bot_files(self._config.folder)))
        self._model = load_model(self._config, problems)
        if errors := [problem for problem in problems if problem.severity == "error"]:
            raise ConfigurationError(errors)
        _log(problems)
        self._swapper: Swapper | None = None
        self._failed = False
        super().__init__(domain.responses if domain else {})

    @property
    def responses(self) -> Responses:
        return self._responses

    @responses.setter
    def responses(self, responses: Responses) -> None:
        """Rasa assigns these after each model load. Raising here would leave it running without any."""
        self._responses, self._swapper = responses, None
        try:
            self._swapper = Swapper(responses, self._config, self._model)
            if responses:
                _log(tags.check_responses(self._config, responses, {}))
                self._swapper.warm_up()
        except Exception as error:
            self._log_failure(error)

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: Any, **kwargs: Any
    ) -> dict[str, Any] | None:
        try:
            if swapper := self._swapper:
                channel = output_channel.name() if hasattr(output_channel, "name") else output_channel
                return swapper.respond(utter_action, conversation_of(tracker, swapper.config.memory), channel, kwargs)
        except Exception as error:  # an exception would lose the message
            self._log_failure(error)
        return await super().generate(utter_action, tracker, output_channel, **kwargs)

    def _log_failure(self, error: Exception) -> None:
        if not self._failed:
            self._failed = True
            logger.warning("ctxswap failed, so Rasa's own reply goes out: %r", error)


def conversation_of(tracker: DialogueStateTracker, memory: int) -> Conversation:
    heard: list[str] = []
    last_metadata = None
    # Not applied_events(): the user has heard a fallback's message although Rasa reverts its turn.
    for event in reversed(tracker.events):
        if type(event) in _HISTORY_EVENTS:
            if type(event) is not BotUttered:
                break
            try:  # marks_of_message, inlined for its common case: this loop is most of a reply's time
                marks = event.metadata[METADATA_KEY]["heard"]
            except (LookupError, TypeError):
                marks = None
            if not heard:
                last_metadata = event.metadata
            heard.append(marks if type(marks) is str else marks_of_message(event.text, None))
            memory -= 1
            if memory <= 0:
                break
    parse_data = tracker.latest_message.parse_data if tracker.latest_message else {}
    slots, small_talk = tracker.current_slot_values(), parse_data.get(SMALL_TALK_KEY)
    return Conversation(tracker.sender_id, slots, intents_of(parse_data), heard, last_metadata, small_talk)


def _endpoint_node(settings: dict[str, Any], folder: Path) -> Node:
    """The settings that Rasa parsed, with their lines if they come from the usual file."""
    node = Node.of(settings, "endpoints.yml")
    try:
        written = read_endpoint(folder) if settings else None
    except CtxswapError:
        written = None
    for name, key, value in node.entries():
        if written and (original := written.get(name)):
            for item in (key, value, *(value.items or ())):
                item.line = original.line
    return node


def _log(problems: Problems) -> None:
    for problem in dict.fromkeys(problems):
        logger.log(logging.ERROR if problem.severity == "error" else logging.WARNING, "%s", problem)
