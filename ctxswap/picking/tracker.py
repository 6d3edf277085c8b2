"""The one reader of a tracker's content, whether Rasa hands it over as objects or as JSON."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import compress, islice, takewhile
from operator import methodcaller
from typing import Any, NamedTuple

from ctxswap.picking.record import METADATA_KEY, heard_in

SMALL_TALK_KEY = "ctxswap_small_talk"  # in the parse data of the user's message
SESSION_STARTS = frozenset({"session_started", "restart"})


class EventFormat(NamedTuple):
    kind_of: Callable[[Any], Hashable]
    bot: Hashable  # the kind of a bot's message
    history_kinds: Mapping[Hashable, bool]  # that one, and those with which a session starts, each with True
    text_of: Callable[[Any], Any]
    metadata_of: Callable[[Any], Any]
    name_of: Callable[[Any], str]  # of its kind, as JSON has it
    field_of: Callable[[Any, str, Any], Any]  # with a default
    action_field: str
    slot_field: str


def _kind_in_json(event: Any) -> str:
    return kind if isinstance(event, dict) and type(kind := event.get("event")) is str else ""


JSON_EVENTS = EventFormat(
    _kind_in_json,
    "bot",
    dict.fromkeys([*SESSION_STARTS, "bot"], True),
    methodcaller("get", "text"),
    methodcaller("get", "metadata"),
    _kind_in_json,
    dict.get,
    "name",
    "name",
)


def bot_event(message: dict[str, Any]) -> dict[str, Any]:
    """As much of the event that Rasa would record for a message as the reader looks at."""
    return {"event": "bot", "text": message.get("text"), "metadata": message}


def read_bot_messages(events: Sequence[Any], form: EventFormat, memory: int) -> tuple[list[Any], list[str], Any]:
    """This session's last messages, newest first; what was heard in each; and the event that began it, if in view.

    Reverted turns count: the user has heard a fallback's message, although Rasa takes its turn back.
    """
    # This is most of a reply's time, so the events are sifted without a Python loop.
    relevant = map(form.history_kinds.get, map(form.kind_of, reversed(events)))
    messages = list(islice(compress(reversed(events), relevant), memory or 1))
    start = None
    try:
        heard = [metadata[METADATA_KEY]["heard"] for metadata in map(form.metadata_of, messages)]
        "".join(heard)  # raises unless all are strings
    except (LookupError, TypeError):  # the session's start, or a message that is not ours
        own = list(takewhile(lambda event: form.kind_of(event) == form.bot, messages))
        messages, start = own, next(islice(messages, len(own), None), None)
        heard = [heard_in(form.text_of(event), form.metadata_of(event)) for event in messages]
    return messages, heard, start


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
