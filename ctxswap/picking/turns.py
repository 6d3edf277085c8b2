"""A tracker's events as turns: a user's message, and all that happened until the next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ctxswap.picking.record import heard_in, record_in
from ctxswap.picking.tracker import SESSION_STARTS, EventFormat, intents_of

ACTION, BOT, SLOT, LOOP, REJECTED = "action", "bot", "slot", "active_loop", "action_execution_rejected"
USER, REQUESTED_SLOT = "user", "requested_slot"
IDLE_ACTIONS = ("action_listen", "action_unlikely_intent", "action_extract_slots")  # they say and change nothing
_NOTHING: Mapping[str, Any] = {}


class Said:
    """One of the bot's messages."""

    __slots__ = ("action", "metadata", "record", "response", "text")

    def __init__(self, text: Any, metadata: Any, action: str) -> None:
        self.text, self.action = _text(text), action  # the action that sent it
        self.metadata: Mapping[str, Any] = metadata if isinstance(metadata, dict) else _NOTHING
        self.record = record_in(metadata)
        named = self.record.get("response") or self.metadata.get("utter_action") or self.metadata.get("response")
        self.response = _text(named) or (action if action.startswith("utter_") else "")  # empty if nothing tells

    @property
    def variation(self) -> str:
        return heard_in(self.text, self.metadata).partition("|")[0]

    def attempt_in(self, *situations: str | None) -> int | None:
        """What its record says, which saves counting back through a long streak."""
        attempt = self.record.get("attempt")
        return attempt if type(attempt) is int and attempt > 0 and self.record.get("situation") in situations else None


# An event's kind as JSON has it; the name of its action, slot, loop or flow; and a slot's value or a Said.
Step = tuple[str, Any, Any]


class Turn:
    __slots__ = ("actions", "has_user", "kinds", "messages", "parse_data", "steps", "text")

    def __init__(self, user: Any, events: Iterable[tuple[str, Any]], form: EventFormat) -> None:
        """`user` is None for what the bot did before the user's first message."""
        get = form.field_of
        self.has_user = user is not None
        self.parse_data = get(user, "parse_data", None) if self.has_user else None
        self.text: str = _text(get(user, "text", None)) if self.has_user else ""
        self.steps: list[Step] = []
        self.messages: list[Said] = []
        self.actions: list[str] = []
        self.kinds: set[str] = set()
        for kind, event in events:
            self.kinds.add(kind)
            if kind == ACTION:
                self.actions.append(name := _text(get(event, form.action_field, None)))
                self.steps.append((kind, name, None))
            elif kind == BOT:
                said = Said(
                    get(event, "text", None), get(event, "metadata", None), self.actions[-1] if self.actions else ""
                )
                self.messages.append(said)
                self.steps.append((kind, said.response, said))
            elif kind == SLOT:
                self.steps.append((kind, _text(get(event, form.slot_field, None)), get(event, "value", None)))
            else:
                self.steps.append((kind, get(event, "flow_id", None) or get(event, "name", None), None))

    @property
    def intents(self) -> tuple[str, ...]:
        return intents_of(self.parse_data)

    def names_of(self, kind: str) -> list[Any]:
        return [name for own, name, _ in self.steps if own == kind] if kind in self.kinds else []


def turns_back(newest_first: Iterable[Any], form: EventFormat) -> Iterator[Turn]:
    """Those of the current session, newest first. There is always one."""
    events: list[tuple[str, Any]] = []
    for event in newest_first:
        kind = form.name_of(event)
        if kind == USER:
            yield Turn(event, reversed(events), form)
            events = []
        elif kind in SESSION_STARTS:
            break
        elif kind and kind != "user_featurization":
            events.append((kind, event))
    yield Turn(None, reversed(events), form)


def _text(value: Any) -> str:
    return value if type(value) is str else ""
