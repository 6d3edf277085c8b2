"""A tracker's events as turns: a user's message, and all that happened until the next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ctxswap.picking.record import METADATA_KEY, heard_in
from ctxswap.picking.tracker import EventFormat, intents_of

ACTION, BOT, SLOT, LOOP, REJECTED = "action", "bot", "slot", "active_loop", "action_execution_rejected"
REQUESTED_SLOT = "requested_slot"
IDLE_ACTIONS = ("action_listen", "action_unlikely_intent", "action_extract_slots")  # they say and change nothing
_SESSION_STARTS = frozenset({"session_started", "restart"})
_NOTHING: Mapping[str, Any] = {}


class Said(NamedTuple):
    """One of the bot's messages."""

    response: str  # empty if the event does not tell
    action: str  # that sent it
    text: str
    metadata: Mapping[str, Any]

    @property
    def record(self) -> Mapping[str, Any]:
        return record if isinstance(record := self.metadata.get(METADATA_KEY), dict) else _NOTHING

    @property
    def variation(self) -> str:
        return heard_in(self.text, self.metadata).partition("|")[0]

    def attempt_in(self, *situations: str | None) -> int | None:
        """What its record says, which saves counting back through a long streak."""
        attempt = self.record.get("attempt")
        return attempt if type(attempt) is int and attempt > 0 and self.record.get("situation") in situations else None


class Step(NamedTuple):
    kind: str  # an event's, as JSON has it
    name: Any  # of the action, the slot, the loop or the flow
    value: Any  # a slot's, or a Said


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
                self.steps.append(Step(kind, name, None))
            elif kind == BOT:
                self.add(get(event, "text", None), get(event, "metadata", None))
            elif kind == SLOT:
                self.steps.append(Step(kind, _text(get(event, form.slot_field, None)), get(event, "value", None)))
            else:
                self.steps.append(Step(kind, get(event, "flow_id", None) or get(event, "name", None), None))

    def add(self, text: Any, metadata: Any) -> None:
        metadata = metadata if isinstance(metadata, Mapping) else _NOTHING
        action = self.actions[-1] if self.actions else ""
        said = Said(_response_of(metadata, action), action, _text(text), metadata)
        self.messages.append(said)
        self.steps.append(Step(BOT, said.response, said))

    @property
    def intents(self) -> tuple[str, ...]:
        return intents_of(self.parse_data)

    def names_of(self, kind: str) -> list[Any]:
        return [step.name for step in self.steps if step.kind == kind] if kind in self.kinds else []


def turns_back(newest_first: Iterable[Any], form: EventFormat) -> Iterator[Turn]:
    """Those of the current session, newest first. There is always one."""
    events: list[tuple[str, Any]] = []
    for event in newest_first:
        kind = form.name_of(event)
        if kind == "user":
            yield Turn(event, reversed(events), form)
            events = []
        elif kind in _SESSION_STARTS:
            break
        elif kind and kind != "user_featurization":
            events.append((kind, event))
    yield Turn(None, reversed(events), form)


def _response_of(metadata: Mapping[str, Any], action: str) -> str:
    record = metadata.get(METADATA_KEY)
    named = (
        metadata.get("utter_action")
        or metadata.get("response")
        or (isinstance(record, dict) and record.get("response"))
    )
    return _text(named) or (action if action.startswith("utter_") else "")


def _text(value: Any) -> str:
    return value if type(value) is str else ""
