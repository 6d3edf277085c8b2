"""Conversations from an exported log: trackers or events, as JSON, JSON lines, or the SQL store's table as CSV."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ctxswap.bot.outline import Story, Turn
from ctxswap.errors import Place, Problems, ProjectError
from ctxswap.files.table import is_table, read_table
from ctxswap.files.text import read_text
from ctxswap.picking.tracker import intents_of

_REMEDY = "Give trackers as Rasa's API returns them, or events with their sender_id, as JSON or one a line."
# The further events that tell a situation.
_TELLING = (
    "action", "action_execution_rejected", "active_loop", "rewind", "reset_slots",
    "flow_started", "flow_completed", "flow_cancelled",
)  # fmt: skip
_NEXT_VALUE = re.compile(r"\S")


def read_log(path: Path) -> list[Story]:
    """One story for each session in which the bot said something."""
    events: dict[str, list[Mapping[str, Any]]] = {}
    for number, value in enumerate(_table_values(path) if is_table(path) else _json_values(path), start=1):
        for sender, event in _events(value, f"conversation {number}"):
            events.setdefault(sender, []).append(event)
    stories = [Story(sender, "log", turns) for sender, own in events.items() for turns in _sessions(own)]
    if not stories:
        raise ProjectError.at(Place(str(path), 1), "No bot's message is in this log.", _REMEDY)
    return stories


def _json_values(path: Path) -> Iterator[Any]:
    text, position, decoder = read_text(path), 0, json.JSONDecoder()
    while start := _NEXT_VALUE.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            line = text.count("\n", 0, getattr(error, "pos", start.start())) + 1
            reason = getattr(error, "msg", "it nests too deeply, or holds an endless number")
            raise ProjectError.at(Place(str(path), line), f"Broken JSON: {reason}.", _REMEDY) from None
        yield from value if isinstance(value, list) else [value]


def _table_values(path: Path) -> Iterator[Any]:
    rows = read_table(path, ("sender_id", "data"), problems := Problems())
    problems.raise_errors()
    for row in rows:
        try:
            yield {**json.loads(row.cells["data"]), "sender_id": row.cells["sender_id"]}
        except (ValueError, TypeError, RecursionError):
            raise ProjectError.at(row.place, "The cell `data` holds no event.", "Export the table again.") from None


def _events(value: Any, default_sender: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    if not isinstance(value, dict):
        return
    if isinstance(listed := value.get("events"), list):
        sender = str(value.get("sender_id") or default_sender)
        yield from ((sender, event) for event in listed if isinstance(event, dict))
    elif "event" in value:
        yield str(value.get("sender_id") or "conversation"), value


def _sessions(events: list[Mapping[str, Any]]) -> list[list[Turn]]:
    sessions: list[list[Turn]] = [[]]
    action, answered = "", False  # the last action, and whether a message has followed it
    for event in events:
        kind, name = event.get("event"), str(event.get("name") or event.get("flow_id") or "")
        if kind in ("session_started", "restart"):
            sessions.append([])
        elif kind == "user":
            intent = (intents_of(event.get("parse_data")) or ("",))[-1]
            sessions[-1].append(Turn("user", intent, str(event.get("text") or "")))
        elif kind == "slot":
            sessions[-1].append(Turn("slot", name, event.get("value")))
        elif kind == "action" and name.startswith("utter_"):
            sessions[-1].append(Turn("action", action := name))
        elif kind == "bot" and (response := _response_of(event)):
            # The message names its response more exactly than the action before it, as with `utter_faq/hours`.
            if is_own := sessions[-1][-1:] == [Turn("action", action)] and not answered:
                sessions[-1].pop()
            sessions[-1].append(Turn("action", response, None if is_own else action or None))
        elif kind in _TELLING and name != "action_listen":
            action = name if kind == "action" else action
            sessions[-1].append(Turn("event", kind, name or None))
        answered = kind == "bot"
    return [turns for turns in sessions if any(turn.kind == "action" for turn in turns)]


def _response_of(event: Mapping[str, Any]) -> str:
    metadata = event.get("metadata")
    named = (metadata.get(key) for key in ("utter_action", "template_name")) if isinstance(metadata, dict) else ()
    return next((name for name in named if isinstance(name, str)), "")
