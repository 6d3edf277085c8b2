"""What a pick knows of a conversation. All of it comes from the tracker."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from ctxswap.planning.plan import mark_of, variation_mark
from ctxswap.planning.sentences import cut

METADATA_KEY = "ctxswap"
METADATA_VERSION = 1
SMALL_TALK_KEY = "ctxswap_small_talk"  # in the parse data of the user's message
_MAX_FOREIGN_TEXT = 2000


@dataclass(slots=True)
class Conversation:
    sender_id: str = "default"
    slots: Mapping[str, Any] = field(default_factory=dict)
    intents: tuple[str, ...] = ()  # the user's last intent, and its full name if it is a retrieval intent
    heard: list[str] = field(default_factory=list)  # the marks of the bot's messages, newest first
    last_metadata: Any = None  # of the bot's last message
    small_talk: Any = None  # what the NLU component matched in the user's last message

    @classmethod
    def from_tracker_state(cls, state: Mapping[str, Any], memory: int = 50) -> Conversation:
        """From a tracker as JSON, as Rasa's HTTP API and rasa-sdk give it."""
        conversation = cls(
            str(state.get("sender_id") or "default"), state.get("slots") or {}, intents_of(state.get("latest_message"))
        )
        if isinstance(parse_data := state.get("latest_message"), Mapping):
            conversation.small_talk = parse_data.get(SMALL_TALK_KEY)
        for event in reversed(state.get("events") or ()):
            kind = event.get("event") if isinstance(event, Mapping) else None
            if kind == "bot":
                if not conversation.heard:
                    conversation.last_metadata = event.get("metadata")
                conversation.heard.append(marks_of_message(event.get("text"), event.get("metadata")))
                if len(conversation.heard) >= memory:
                    break
            elif kind in ("restart", "session_started"):
                break
        return conversation

    def add(self, message: Mapping[str, Any]) -> None:
        """Note a message that the bot has sent."""
        self.heard.insert(0, marks_of_message(message.get("text"), message))
        self.last_metadata = message

    def context(self) -> set[str]:
        """The names that satisfy an `after:`."""
        names = set(self.intents)
        try:
            for part in self.last_metadata[METADATA_KEY]["parts"]:
                names.update(part.get("acts") or [part["act"]])
        except (LookupError, TypeError, AttributeError):
            pass  # not a message of ours
        return names


def intents_of(parse_data: Any) -> tuple[str, ...]:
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


def join_marks(variation: str, parts: str) -> str:
    """A message in the history. The bar and the semicolon let one search find a whole message."""
    return f"{variation}|{parts};"


def marks_of_message(text: Any, metadata: Any) -> str:
    try:
        if type(marks := metadata[METADATA_KEY]["heard"]) is str:
            return marks
    except (LookupError, TypeError):
        pass
    return _marks_of_text(text[:_MAX_FOREIGN_TEXT]) if isinstance(text, str) else ""


@lru_cache(maxsize=2048)
def _marks_of_text(text: str) -> str:
    """A message that ctxswap did not send, such as an action's own text, was heard all the same."""
    parts = "".join(mark_of(text[start:end]) for start, end, _ in cut(text))
    return join_marks(variation_mark(text), parts) + mark_of(text)
