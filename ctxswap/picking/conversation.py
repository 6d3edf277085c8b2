"""What a pick knows of a conversation. All of it comes from the tracker."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ctxswap.picking.record import acts_in, heard_in
from ctxswap.picking.tracker import JSON_EVENTS, SMALL_TALK_KEY, EventFormat, intents_of, read_bot_messages, session_of
from ctxswap.picking.turns import Turn, turns_back

MAX_TURNS = 200  # that a situation is looked for in


class Timeline:
    """A tracker's events. They are read only as far back as a pick asks."""

    __slots__ = ("_read", "_unread", "events", "form", "messages", "start")

    def __init__(self, events: Sequence[Any], form: EventFormat, messages: list[Any], start: Any) -> None:
        self.events, self.form, self.start = events, form, start
        self.messages = messages  # the events behind the conversation's `heard`
        self._read: list[Turn] = []

    @property
    def turn(self) -> Turn:
        """The one in progress."""
        if not self._read:
            self._unread = turns_back(reversed(self.events), self.form)
            self._read.append(next(self._unread))
        return self._read[0]

    def turns(self) -> Iterator[Turn]:
        """Newest first."""
        yield self.turn
        for index in range(1, MAX_TURNS):
            if index == len(self._read):
                if (turn := next(self._unread, None)) is None:
                    return
                self._read.append(turn)
            yield self._read[index]


def _no_events() -> Timeline:
    return Timeline((), JSON_EVENTS, [], None)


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
        return cls.from_events(sender_id, slots, state.get("latest_message"), state.get("events") or (), memory)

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
        """`parse_data` is that of the user's last message."""
        small_talk = parse_data.get(SMALL_TALK_KEY) if isinstance(parse_data, dict) else None
        messages, heard, start = read_bot_messages(events, form, memory)
        last, timeline = form.metadata_of(messages[0]) if messages else None, Timeline(events, form, messages, start)
        return cls(sender_id, slots, intents_of(parse_data), heard, last, small_talk, timeline)

    @property
    def seed(self) -> str:
        """Breaks ties, differently for each sender and each of their sessions."""
        timeline = self.timeline
        return self.sender_id + session_of(timeline.start, timeline.events, timeline.form)

    def add(self, message: Mapping[str, Any]) -> None:
        """Note a message that the bot has sent."""
        self.heard.insert(0, heard_in(message.get("text"), message))
        self.last_metadata = message
        if self.timeline.events:  # without a tracker, nothing tells where a turn ends
            self.timeline.turn.add(message.get("text"), message)
            self.timeline.messages.insert(0, None)

    def context(self) -> set[str]:
        """The names that satisfy an `after:`."""
        return {*self.intents, *acts_in(self.last_metadata)}
