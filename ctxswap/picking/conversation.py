"""What a pick knows of a conversation. All of it comes from the tracker."""

from __future__ import annotations

from collections.abc import Mapping, Reversible
from dataclasses import dataclass, field
from typing import Any

from ctxswap.picking.record import acts_in, heard_in
from ctxswap.picking.tracker import JSON_EVENTS, SMALL_TALK_KEY, EventFormat, intents_of, read_bot_messages


@dataclass(slots=True)
class Conversation:
    sender_id: str = "default"
    slots: Mapping[str, Any] = field(default_factory=dict)
    intents: tuple[str, ...] = ()  # the user's last intent, and its full name if it is a retrieval intent
    heard: list[str] = field(default_factory=list)  # that field of the bot's messages, newest first
    last_metadata: Any = None  # of the bot's last message
    small_talk: Any = None  # what the NLU component matched in the user's last message

    @classmethod
    def from_tracker_state(cls, state: Mapping[str, Any], memory: int = 50) -> Conversation:
        """From a tracker as JSON, as Rasa's HTTP API and rasa-sdk give it."""
        sender_id, slots = str(state.get("sender_id") or "default"), state.get("slots") or {}
        return cls.from_events(sender_id, slots, state.get("latest_message"), state.get("events") or (), memory)

    @classmethod
    def from_events(
        cls,
        sender_id: str,
        slots: Mapping[str, Any],
        parse_data: Any,
        events: Reversible[Any],
        memory: int,
        form: EventFormat = JSON_EVENTS,
    ) -> Conversation:
        """`parse_data` is that of the user's last message."""
        small_talk = parse_data.get(SMALL_TALK_KEY) if isinstance(parse_data, dict) else None
        return cls(sender_id, slots, intents_of(parse_data), *read_bot_messages(events, form, memory), small_talk)

    def add(self, message: Mapping[str, Any]) -> None:
        """Note a message that the bot has sent."""
        self.heard.insert(0, heard_in(message.get("text"), message))
        self.last_metadata = message

    def context(self) -> set[str]:
        """The names that satisfy an `after:`."""
        return {*self.intents, *acts_in(self.last_metadata)}
