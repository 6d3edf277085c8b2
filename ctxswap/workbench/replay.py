"""A story's messages as plain Rasa would send them, and as ctxswap does."""

from __future__ import annotations

import random
from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ctxswap.bot.outline import Story
from ctxswap.bot.variations import DEFAULT_CHANNEL, eligible, left_to_rasa, text_of
from ctxswap.picking.conversation import Conversation
from ctxswap.picking.record import METADATA_KEY
from ctxswap.picking.tracker import bot_event, parse_data_of
from ctxswap.swapper import Swapper
from ctxswap.text.placeholders import fill_text, placeholders


class Line(NamedTuple):
    speaker: str  # user, bot, or other for an action whose words are not in the files
    name: str  # the intent or the response
    plain: str = ""
    varied: str = ""
    plain_repeats: bool = False
    varied_repeats: bool = False
    situation: str | None = None
    attempt: int = 1


def replay(swapper: Swapper, story: Story, initial_slots: Mapping[str, Any] | None = None) -> Iterator[Line]:
    """Rasa's pick is random, so its side is one seeded draw."""
    slots = {name: value for name, value in (initial_slots or {}).items() if value is not None}
    events, rng = list[dict[str, Any]](), random.Random(story.name.encode(errors="replace"))
    tracker = {"sender_id": story.name, "slots": slots, "events": events, "latest_message": {}}
    heard_plain, heard_varied = set[str](), set[str]()
    for kind, name, value in story.turns:
        if kind == "slot":
            slots[name] = value
            events.append({"event": kind, "name": name, "value": value})
        elif kind == "event":
            events.append({"event": name, "name": value})
        elif kind == "user":
            tracker["latest_message"] = parse_data = parse_data_of(name)
            events.append({"event": kind, "text": value, "parse_data": parse_data})
            yield Line("user", name, value or "")
        elif (message := _reply(swapper, name, tracker)) is None:
            events.append({"event": kind, "name": value or name})
            yield Line("other", name)
        else:
            events += [] if value else [{"event": kind, "name": name}]  # Rasa records an action after it has run
            events.append(bot_event(message))
            variations = swapper.responses[name]
            plain = _filled(text_of(variations[rng.choice(eligible(variations, DEFAULT_CHANNEL, slots))]), slots)
            record = message[METADATA_KEY]
            varied = _filled(record["chosen"], slots)
            yield Line(
                "bot",
                name,
                plain,
                varied,
                plain in heard_plain,
                varied in heard_varied,
                record["situation"],
                record["attempt"],
            )
            heard_plain |= {plain} - {""}
            heard_varied |= {varied} - {""}


def _reply(swapper: Swapper, name: str, tracker: Mapping[str, Any]) -> dict[str, Any] | None:
    if left_to_rasa(swapper.responses.get(name, ())):
        return None
    return swapper.respond(name, Conversation.from_tracker_state(tracker, swapper.config.memory), DEFAULT_CHANNEL)


def _filled(text: str, slots: Mapping[str, Any]) -> str:
    """Stories seldom give values, so a placeholder without one stays in view."""
    known = {name: value for name, value in slots.items() if value is not None}
    return fill_text(text, ChainMap(known, {name: f"{{{name}}}" for name in placeholders(text)}))
