"""The NLG class that endpoints.yml names."""

from __future__ import annotations

import logging
from itertools import compress, islice, takewhile
from pathlib import Path
from typing import Any

from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.shared.core.events import BotUttered, Restarted, SessionStarted
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException

from ctxswap.bot.conversation import METADATA_KEY, SMALL_TALK_KEY, Conversation, intents_of, marks_of_message
from ctxswap.bot.project import Responses, read_endpoint
from ctxswap.errors import CtxswapError, ProjectError
from ctxswap.files.yaml_tree import Node
from ctxswap.live import LiveSwapper, ModelSource
from ctxswap.responses import LeftToRasa

logger = logging.getLogger(__name__)
_HISTORY_EVENTS = frozenset({BotUttered, Restarted, SessionStarted})


class ConfigurationError(ProjectError, RasaException):
    """Rasa prints its own exceptions without a traceback."""


class ContextualParaphraser(TemplatedNaturalLanguageGenerator):
    """Rasa hands the model's responses only to subclasses of its own generator."""

    def __init__(self, endpoint_config: Any = None, domain: Any = None) -> None:
        self._folder, self._failed = Path.cwd(), False
        self._endpoint = _endpoint_node(getattr(endpoint_config, "kwargs", None) or {}, self._folder)
        try:
            self._config_at_start = ModelSource({}, self._folder, self._endpoint).load(reloading=False).config
        except ProjectError as error:
            raise ConfigurationError(error.problems) from None
        self._live: LiveSwapper | None = None
        self._has_model = False
        super().__init__(domain.responses if domain else {})
        self._has_model = True

    @property
    def responses(self) -> Responses:
        return self._responses

    @responses.setter
    def responses(self, responses: Responses) -> None:
        """Rasa assigns these after each model load. Raising here would leave it running without any."""
        last_good = self._live.swapper.config if self._live else self._config_at_start
        self._responses, self._live = responses, None
        try:
            if responses or self._has_model:  # the constructor's are empty, as the model loads later
                self._live = LiveSwapper(ModelSource(responses, self._folder, self._endpoint, last_good))
        except Exception as error:
            self._log_failure(error)

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: Any, **kwargs: Any
    ) -> dict[str, Any] | None:
        try:
            if self._live:
                swapper = self._live.swapper
                channel = output_channel.name() if hasattr(output_channel, "name") else output_channel
                conversation = conversation_of(tracker, swapper.config.memory)
                if (message := swapper.respond(utter_action, conversation, channel, kwargs)) is not None:
                    return message
        except LeftToRasa:
            pass
        except Exception as error:  # an exception would lose the message
            self._log_failure(error)
        return await super().generate(utter_action, tracker, output_channel, **kwargs)

    def _log_failure(self, error: Exception) -> None:
        if not self._failed:
            self._failed = True
            logger.warning("ctxswap failed, so Rasa's own reply goes out: %r", error)


def conversation_of(tracker: DialogueStateTracker, memory: int) -> Conversation:
    # Not applied_events(): the user has heard a fallback's message although Rasa reverts its turn.
    # Reading the history is most of a reply's time, so the events are sifted without a Python loop.
    relevant = map(_HISTORY_EVENTS.__contains__, map(type, reversed(tracker.events)))
    messages = list(islice(compress(reversed(tracker.events), relevant), memory or 1))
    try:
        heard = [event.metadata[METADATA_KEY]["heard"] for event in messages]
        "".join(heard)  # raises unless all are strings
    except (LookupError, TypeError):  # the session's start, or a message that is not ours
        messages = list(takewhile(lambda event: type(event) is BotUttered, messages))
        heard = [marks_of_message(event.text, event.metadata) for event in messages]
    last_metadata = messages[0].metadata if messages else None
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
