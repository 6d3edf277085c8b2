"""What a pick knows of a conversation. All of it comes from the tracker."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ctxswap.picking.record import acts_in, heard_in
from ctxswap.picking.timeline import Timeline
from ctxswap.picking.tracker import JSON_EVENTS, SMALL_TALK_KEY, EventFormat, bot_event, intents_of


def _no_events() -> Timeline:
    return Timeline((), JSON_EVENTS, 0)


@dataclass(slots=True)
class Conversation:
    sender_id: str = "default"
    slots: Mapping[str, Any] = field(default_factory=dict)
    intents: tuple[str, ...] = ()  # the user's last intent, and its full name if it is a retrieval intent
    heard: list[str] = field(default_factory=list)  # that field of the bot's messages, newest first
    last_metadata: Any = None  # of the bot's last message
    small_talk: Any = None  # what the NLU component matched in the user's last message
    timeline: Timeline = field(default_factory=_no_events, compare=False, repr=False)

    @classmethod
    def from_tracker_state(cls, state: Mapping[str, Any], memory: int = 50) -> Conversation:
        """From a tracker as JSON, as Rasa's HTTP API and rasa-sdk give it."""
        sender_id, slots = str(state.get("sender_id") or "default"), state.get("slots") or {}
        return cls.from_events(sender_id, slots, state.get("latest_message"), list(state.get("events") or ()), memory)

    @classmethod
    def from_events(
        cls,
        sender_id: str,
        slots: Mapping[str, Any],
        parse_data: Any,
        events: Sequence[Any],
        memory: int,
        form: EventFormat = JSON_EVENTS,
    ) -> Conversation:
        """`parse_data` is that of the user's last message. The events are read when they are needed."""
        self = cls.__new__(cls)
        self.sender_id, self.slots, self.intents = sender_id, slots, intents_of(parse_data)
        self.small_talk = parse_data.get(SMALL_TALK_KEY) if isinstance(parse_data, dict) else None
        self.timeline = Timeline(events, form, memory)
        return self

    if not TYPE_CHECKING:  # which would let any name pass

        def __getattr__(self, name: str) -> Any:
            """Many replies need no history, so `from_events` leaves these two fields unset."""
            if name == "heard":
                self.heard = self.timeline.messages()[1]
            elif name == "last_metadata":
                self.last_metadata = next(map(self.timeline.form.metadata_of, self.timeline.messages()[0]), None)
            return object.__getattribute__(self, name)

    @property
    def seed(self) -> str:
        """Breaks ties, differently for each sender and each of their sessions."""
        return self.sender_id + self.timeline.session()

    def add(self, message: Mapping[str, Any]) -> None:
        """Note a message that the bot has sent."""
        self.heard.insert(0, heard_in(message.get("text"), message))
        self.last_metadata, timeline = message, self.timeline
        if timeline.events and timeline.form is JSON_EVENTS:  # without a tracker, nothing tells where a turn ends
            self.timeline = Timeline([*timeline.events, bot_event(dict(message))], JSON_EVENTS, timeline.memory)

    def context(self) -> set[str]:
        """The names that satisfy an `after:`."""
        return {*self.intents, *acts_in(self.last_metadata)}
