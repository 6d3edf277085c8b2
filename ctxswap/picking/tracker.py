"""The one reader of a tracker's content, whether Rasa hands it over as objects or as JSON."""

from __future__ import annotations

from collections.abc import Callable, Reversible
from contextlib import suppress
from itertools import compress, islice
from typing import Any, NamedTuple

from ctxswap.picking.record import METADATA_KEY, heard_in

SMALL_TALK_KEY = "ctxswap_small_talk"  # in the parse data of the user's message
_BOT = "bot"
_HISTORY_KINDS = frozenset({_BOT, "restart", "session_started"})


class EventFormat(NamedTuple):
    kind_of: Callable[[Any], str]
    fields_of: Callable[[Any], dict[str, Any]]  # under the names that they have in JSON


def _kind_in_json(event: Any) -> str:
    return kind if isinstance(event, dict) and type(kind := event.get("event")) is str else ""


JSON_EVENTS = EventFormat(_kind_in_json, dict)


def bot_event(message: dict[str, Any]) -> dict[str, Any]:
    """As much of the event that Rasa would record for a message as the reader looks at."""
    return {"event": _BOT, "text": message.get("text"), "metadata": message}


def read_bot_messages(events: Reversible[Any], form: EventFormat, memory: int) -> tuple[list[str], Any]:
    """What was heard in this session, newest first, and the last message's metadata.

    Reverted turns count: the user has heard a fallback's message, although Rasa takes its turn back.
    """
    # This is most of a reply's time, so the events are sifted without a Python loop.
    relevant = map(_HISTORY_KINDS.__contains__, map(form.kind_of, reversed(events)))
    messages = list(islice(compress(reversed(events), relevant), memory or 1))
    kinds = list(map(form.kind_of, messages))
    if kinds.count(_BOT) < len(kinds):
        del messages[next(index for index, kind in enumerate(kinds) if kind != _BOT) :]
    fields = list(map(form.fields_of, messages))
    last_metadata = fields[0].get("metadata") if fields else None
    with suppress(LookupError, TypeError):
        heard = [each["metadata"][METADATA_KEY]["heard"] for each in fields]
        "".join(heard)  # raises unless all are strings
        return heard, last_metadata
    return [heard_in(each.get("text"), each.get("metadata")) for each in fields], last_metadata


def intents_of(parse_data: Any) -> tuple[str, ...]:
    """The intent, and its full name if it is a retrieval intent."""
    try:
        intent = parse_data["intent"]["name"]
    except (LookupError, TypeError):
        return ()
    if not isinstance(intent, str):
        return ()
    if "response_selector" not in parse_data:
        return (intent,)
    try:
        selector = parse_data["response_selector"]
        full = (selector.get(intent) or selector["default"])["response"]["intent_response_key"]
        return (intent, full) if full.startswith(f"{intent}/") else (intent,)
    except (LookupError, TypeError, AttributeError):
        return (intent,)


def parse_data_of(intent: str) -> dict[str, Any]:
    """What `intents_of` reads back as this intent, which may be a full name such as faq/hours."""
    selector = {"default": {"response": {"intent_response_key": intent}}}
    return {"intent": {"name": intent.partition("/")[0]}, "response_selector": selector}
