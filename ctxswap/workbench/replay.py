"""A story's messages as plain Rasa would send them, and as ctxswap does."""

from __future__ import annotations

import random
from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ctxswap.bot.conversation import METADATA_KEY, Conversation
from ctxswap.bot.eligibility import DEFAULT_CHANNEL, eligible
from ctxswap.bot.outline import Story
from ctxswap.placeholders import fill_text, placeholders
from ctxswap.responses import left_to_rasa, text_of
from ctxswap.swapper import Swapper


class Line(NamedTuple):
    speaker: str  # user, bot, or other for an action whose words are not in the files
    name: str  # the intent or the response
    plain: str = ""
    varied: str = ""
    plain_repeats: bool = False
    varied_repeats: bool = False


def replay(swapper: Swapper, story: Story, initial_slots: Mapping[str, Any] | None = None) -> Iterator[Line]:
    """Rasa's pick is random, so its side is one seeded draw."""
    slots = {name: value for name, value in (initial_slots or {}).items() if value is not None}
    conversation, rng = Conversation(story.name, slots), random.Random(story.name.encode(errors="replace"))
    heard_plain, heard_varied = set[str](), set[str]()
    for kind, name, value in story.turns:
        if kind == "slot":
            slots[name] = value
        elif kind == "user":
            conversation.intents = (name.partition("/")[0], name)
            yield Line("user", name, value or "")
        elif (said := _said(swapper, name, conversation, rng)) is None:
            yield Line("other", name)
        else:
            plain, varied = (_filled(text, slots) for text in said)
            yield Line("bot", name, plain, varied, plain in heard_plain, varied in heard_varied)
            heard_plain |= {plain} - {""}
            heard_varied |= {varied} - {""}


def _said(swapper: Swapper, name: str, conversation: Conversation, rng: random.Random) -> tuple[str, str] | None:
    variations = swapper.responses.get(name, ())
    if left_to_rasa(variations) or not (message := swapper.respond(name, conversation, DEFAULT_CHANNEL)):
        return None
    conversation.add(message)
    plain = variations[rng.choice(eligible(variations, DEFAULT_CHANNEL, conversation.slots))]
    return text_of(plain), message[METADATA_KEY]["chosen"]


def _filled(text: str, slots: Mapping[str, Any]) -> str:
    """Stories seldom give values, so a placeholder without one stays in view."""
    known = {name: value for name, value in slots.items() if value is not None}
    return fill_text(text, ChainMap(known, {name: f"{{{name}}}" for name in placeholders(text)}))
