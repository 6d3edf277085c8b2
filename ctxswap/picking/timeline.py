"""A tracker's events, read only as far back as a pick asks. Reading them is most of a reply's time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from ctxswap.picking.record import record_in
from ctxswap.picking.tracker import SESSION_STARTS, EventFormat, read_bot_messages
from ctxswap.picking.turns import ACTION, BOT, USER, Turn, turns_back

MAX_TURNS = 200  # that a situation is looked for in
_FIRST_EVENTS = 3
_TURN_STARTS = frozenset({USER, *SESSION_STARTS})


class Timeline:
    __slots__ = ("_glance", "_messages", "_read", "_unread", "events", "form", "memory")

    def __init__(self, events: Sequence[Any], form: EventFormat, memory: int) -> None:
        self.events, self.form, self.memory = events, form, memory
        self._messages: tuple[list[Any], list[str], Any] | None = None
        self._glance: tuple[list[str], list[Any]] | None = None
        self._read: list[Turn] = []

    def messages(self) -> tuple[list[Any], list[str], Any]:
        if self._messages is None:
            self._messages = read_bot_messages(self.events, self.form, self.memory)
        return self._messages

    def last_message(self) -> Any:
        """The event of the bot's last message in this session, if any."""
        name_of = self.form.name_of
        for event in reversed(self.events):
            if (kind := name_of(event)) == BOT:
                return event
            if kind in SESSION_STARTS:
                break
        return None

    def record_of(self, event: Any) -> Mapping[str, Any]:
        return {} if event is None else record_in(self.form.metadata_of(event))

    def last_heard(self, count: int) -> list[str]:
        return (self._messages or read_bot_messages(self.events, self.form, count))[1][:count]

    def session(self) -> str:
        """When it began. In a long one that is sought among the first events, where Rasa has it."""
        start, form = self.messages()[2], self.form
        for event in islice(self.events, _FIRST_EVENTS) if start is None else (start,):
            if form.name_of(event) in SESSION_STARTS:
                return str(form.field_of(event, "timestamp", None) or "")
        return ""

    def glance(self) -> tuple[list[str], list[Any]]:
        """The texts and the actions of the turn in progress, which is all that most replies need of it."""
        if self._glance is None:
            self._glance = texts, actions = [], []
            form = self.form
            for event in reversed(self.events):
                if (kind := form.name_of(event)) == ACTION:
                    actions.append(form.field_of(event, form.action_field, None))
                elif kind == BOT:
                    if (text := form.text_of(event)) and type(text) is str:
                        texts.append(text)
                elif kind in _TURN_STARTS:
                    break
        return self._glance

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
