"""The NLG class that endpoints.yml names."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any

from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.shared.core.events import BotUttered, Restarted, SessionStarted
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException

from ctxswap.bot.endpoints import read_endpoint
from ctxswap.bot.origins import TrainedModel
from ctxswap.bot.project import Responses
from ctxswap.bot.reloading import Reloader
from ctxswap.bot.variations import LeftToRasa
from ctxswap.errors import CtxswapError, ProjectError
from ctxswap.files.yaml_tree import Node
from ctxswap.picking.conversation import Conversation
from ctxswap.picking.tracker import EventFormat
from ctxswap.swapper import Swapper

logger = logging.getLogger(__name__)
_RASA_EVENTS = EventFormat(
    type,
    BotUttered,
    dict.fromkeys([BotUttered, Restarted, SessionStarted], True),
    attrgetter("text"),
    attrgetter("metadata"),
    attrgetter("type_name"),
    getattr,
    "action_name",
    "key",
)


class ConfigurationError(ProjectError, RasaException):
    """Rasa prints its own exceptions without a traceback."""


class ContextualParaphraser(TemplatedNaturalLanguageGenerator):
    """Rasa hands the model's responses only to subclasses of its own generator."""

    def __init__(self, endpoint_config: Any = None, domain: Any = None) -> None:
        self._folder, self._failed = Path.cwd(), False
        self._endpoint = _endpoint_node(getattr(endpoint_config, "kwargs", None) or {}, self._folder)
        try:
            self._config_at_start = TrainedModel({}, self._folder, self._endpoint).load(reloading=False).config
        except ProjectError as error:
            raise ConfigurationError(error.problems) from None
        self._live: Reloader[Swapper] | None = None
        self._has_model = False
        self._domain: dict[str, Any] = getattr(domain, "as_dict", dict)()
        super().__init__(domain.responses if domain else {})
        self._has_model, self._domain = True, {}  # of later models, Rasa hands over only the responses

    @property
    def responses(self) -> Responses:
        return self._responses

    @responses.setter
    def responses(self, responses: Responses) -> None:
        """Rasa assigns these after each model load. Raising here would leave it running without any."""
        last_good = self._live.current.config if self._live else self._config_at_start
        self._responses, self._live = responses, None
        try:
            if responses or self._has_model:  # the constructor's are empty, as the model loads later
                model = TrainedModel(responses, self._folder, self._endpoint, last_good, self._domain)
                self._live = Reloader(model, Swapper.running)
        except Exception as error:
            self._log_failure(error)

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: Any, **kwargs: Any
    ) -> dict[str, Any] | None:
        try:
            if self._live:
                swapper = self._live.current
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


class _SlotValues(Mapping[str, Any]):
    """Most replies need one slot or none, and copying them all takes a tenth of a reply's time."""

    __slots__ = ("_slots",)

    def __init__(self, slots: Mapping[str, Any]) -> None:
        self._slots = slots

    def __getitem__(self, name: str) -> Any:
        if name not in self._slots:  # Rasa's mapping may invent a slot
            raise KeyError(name)
        return self._slots[name].value

    def get(self, name: str, default: Any = None) -> Any:
        return self._slots[name].value if name in self._slots else default

    def __iter__(self) -> Iterator[str]:
        return iter(self._slots)

    def __len__(self) -> int:
        return len(self._slots)


def conversation_of(tracker: DialogueStateTracker, memory: int) -> Conversation:
    parse_data = tracker.latest_message.parse_data if tracker.latest_message else {}
    slots = _SlotValues(tracker.slots)
    return Conversation.from_events(tracker.sender_id, slots, parse_data, tracker.events, memory, _RASA_EVENTS)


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
