"""Varied messages from custom actions. This needs rasa-sdk alone."""

from __future__ import annotations

import logging
import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from ctxswap.bot.origins import TrainedModel
from ctxswap.bot.project import Project, bot_files, read_responses, read_texts
from ctxswap.bot.reloading import Reloader
from ctxswap.bot.variations import LeftToRasa
from ctxswap.picking.circumstances import OUTPUT_OF_INPUT
from ctxswap.picking.conversation import Conversation
from ctxswap.picking.record import METADATA_KEY
from ctxswap.picking.tracker import bot_event
from ctxswap.swapper import Swapper
from ctxswap.text.placeholders import fill_text

logger = logging.getLogger(__name__)


def utter(
    dispatcher: CollectingDispatcher,
    tracker: Tracker,
    text: str | None = None,
    *,
    response: str | None = None,
    domain: Mapping[str, Any] | None = None,
    channel: str | None = None,
    values: Mapping[str, Any] | None = None,
    **fields: Any,
) -> None:
    """`dispatcher.utter_message`, varied, for a text or for a response's name.

    `values` fill placeholders; slots fill those of a response only. `channel` is the output channel, which is
    otherwise guessed from the input channel. `fields`, such as buttons, go out as they are.
    """
    if (text is None) == (response is None):
        raise TypeError("utter takes either a text or response=.")
    try:
        swapper = _bot().swapper(domain)
        events = [*tracker.events, *map(bot_event, dispatcher.messages)]  # the tracker is from before this action
        conversation = Conversation.from_events(
            str(tracker.sender_id or "default"),
            tracker.slots or {},
            tracker.latest_message,
            events,
            swapper.config.memory,
        )
        if text is not None:
            message = swapper.vary(text, conversation, values, has_buttons=bool(fields.get("buttons")))
        else:
            message = swapper.respond(str(response), conversation, channel or _guess_channel(tracker), values)
    except LeftToRasa:
        message = None
    except Exception as error:  # an exception would discard all of the action's messages and events
        _log_once(f"{type(error).__name__}: {error}")
        message = None
    if message is None:
        message = (
            {"response": response, **(values or {})}
            if text is None
            else {"text": fill_text(text, values) if values else text}
        )
    elif message[METADATA_KEY].get("silent"):
        fields = {}
    if buttons := [*(message.get("buttons") or ()), *(fields.pop("buttons", None) or ())]:
        message["buttons"] = buttons
    message |= fields
    if "custom" in message:
        message["json_message"] = message.pop("custom")
    dispatcher.utter_message(**message)


class VariedResponseAction(Action, ABC):
    """Subclass it with `response = "utter_x"`, and `action_x` sends that response through the pool."""

    channel: str | None = None

    @property
    @abstractmethod
    def response(self) -> str: ...

    def name(self) -> str:
        return f"action_{self.response.removeprefix('utter_')}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        utter(dispatcher, tracker, response=self.response, domain=domain, channel=self.channel)
        return []


class _Bot:
    """The action server's Swapper, over the responses that Rasa last sent, or else those in the bot's files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._responses: Any = None
        self._live: Reloader[Swapper] | None = None

    def swapper(self, domain: Mapping[str, Any] | None) -> Swapper:
        responses = domain.get("responses") if domain else None
        if self._live is None or (responses and responses != self._responses):
            self._live = Reloader(
                TrainedModel(responses or self._on_disk(), self._folder, domain=domain), Swapper.running
            )
            self._responses = responses
        return self._live.current

    def _on_disk(self) -> dict[str, Any]:
        project = Project(self._folder)
        read_responses(read_texts(bot_files(self._folder), project.problems), project)
        return project.responses


def _bot() -> _Bot:
    return _bot_in(Path(os.environ.get("CTXSWAP_PROJECT") or Path.cwd()))


@cache
def _bot_in(folder: Path) -> _Bot:
    return _Bot(folder)


def _guess_channel(tracker: Tracker) -> str:
    heard_on = tracker.get_latest_input_channel() or "rest"
    return OUTPUT_OF_INPUT.get(heard_on, heard_on)


@cache
def _log_once(error: str) -> None:
    logger.warning("ctxswap failed, so the action's own message goes out. %s", error)
