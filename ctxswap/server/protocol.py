"""From the bytes of an NLG request to its checked content."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from ctxswap.bot.variations import DEFAULT_CHANNEL

MAX_BODY_BYTES = 64 * 2**20
MAX_VALUES = 4_000_000  # bounds the memory that parsing takes
MAX_DEPTH = 64  # of slots and arguments; elsewhere Python's recursion limit applies
_JSON_NAMES: dict[type, str] = {dict: "object", list: "array", str: "string"}
_REMEDY = 'Send what Rasa sends: {"response": "utter_x", "tracker": {...}, "channel": {"name": "collector"}}.'


class BadRequest(Exception):
    def __init__(self, status: int, message: str, remedy: str = _REMEDY) -> None:
        self.status, self.message, self.remedy = status, message, remedy


class NlgRequest(NamedTuple):
    response: str
    tracker: dict[str, Any]
    channel: str
    arguments: dict[str, Any]


def too_large() -> BadRequest:
    message = f"The body is larger than {MAX_BODY_BYTES // 2**20} MB or {MAX_VALUES:,} values."
    return BadRequest(413, message, "Shorten Rasa's sessions, so that trackers stay smaller.")


def parse_json(body: bytes) -> Any:
    if len(body) > MAX_VALUES and sum(map(body.count, (b",", b"[", b"{"))) > MAX_VALUES:
        raise too_large()
    try:
        return json.loads(body.decode("utf-8-sig"))  # it reads NaN and half an emoji, both of which Rasa may send
    except RecursionError:
        raise BadRequest(400, "The body is nested too deeply.") from None
    except ValueError:
        raise BadRequest(400, "The body is not JSON in UTF-8.") from None


def parse(body: bytes) -> NlgRequest:
    content = parse_json(body)
    if not isinstance(content, dict):
        raise BadRequest(400, "The body is not a JSON object.")
    name = content.get("response", content.get("template"))
    if not isinstance(name, str):
        raise BadRequest(400, "`response` must be a response's name.")
    tracker, arguments = _field(content, "tracker", dict), _field(content, "arguments", dict)
    _field(tracker, "events", list)
    _field(tracker, "latest_message", dict)
    _check_depth([*_field(tracker, "slots", dict).values(), *arguments.values(), tracker.get("sender_id")])
    return NlgRequest(
        name, tracker, _field(_field(content, "channel", dict), "name", str) or DEFAULT_CHANNEL, arguments
    )


def _field(content: dict[str, Any], name: str, kind: type) -> Any:
    value = content.get(name)
    if value is not None and not isinstance(value, kind):
        raise BadRequest(400, f"`{name}` must be a JSON {_JSON_NAMES[kind]}.")
    return kind() if value is None else value


def _check_depth(values: list[Any]) -> None:
    for _ in range(MAX_DEPTH + 1):
        nested = [value for value in values if isinstance(value, dict | list)]
        if not nested:
            return
        values = [item for value in nested for item in (value.values() if isinstance(value, dict) else value)]
    raise BadRequest(400, f"A slot or an argument is nested deeper than {MAX_DEPTH} levels.", "Flatten it.")
