"""A response's variations, as Rasa chooses among them and fills them."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from typing import Any

from ctxswap.errors import CtxswapError
from ctxswap.text.placeholders import fill, fill_text

Variation = Mapping[str, Any]
DEFAULT_CHANNEL = "collector"  # what REST replies go through
_FILLED_KEYS = ("image", "custom", "buttons", "attachment", "quick_replies")


def text_of(variation: Variation) -> str:
    text = variation.get("text")
    return text if isinstance(text, str) else ""


def metadata_of(variation: Variation) -> Mapping[str, Any]:
    metadata = variation.get("metadata")
    return metadata if isinstance(metadata, Mapping) else {}


def has_buttons(variation: Variation) -> bool:
    return bool(variation.get("buttons") or variation.get("quick_replies"))


def has_braces(content: Any) -> bool:
    if isinstance(content, Mapping):
        return any(map(has_braces, content.values()))
    return (
        any(map(has_braces, content))
        if isinstance(content, list | tuple)
        else isinstance(content, str) and "{" in content
    )


def button_titles(variation: Variation) -> list[str]:
    lists = (listed for key in ("buttons", "quick_replies") if isinstance(listed := variation.get(key), list))
    return [
        str(button.get("title", "") if isinstance(button, dict) else button) for listed in lists for button in listed
    ]


class LeftToRasa(CtxswapError):
    """A response uses a feature of Rasa Pro that only Rasa itself can render."""


def left_to_rasa(variations: Sequence[Variation]) -> str | None:
    for variation in variations:
        buttons = variation.get("buttons")
        translated = [variation, *(buttons if isinstance(buttons, list) else ())]
        if metadata_of(variation).get("template") == "jinja":
            return "a Jinja template"
        if isinstance(variation.get("condition"), str):
            return "a predicate as its condition"
        if any(isinstance(item, Mapping) and item.get("translation") for item in translated):
            return "translations"
        if "{context." in text_of(variation):
            return "a flow's context"
    return None


def filled(variation: Variation, text: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """A fresh copy with that text, since Rasa changes what it is given. Like Rasa, fill nothing without values."""
    message: dict[str, Any] = {}
    for key, content in variation.items():
        if key in _FILLED_KEYS and values:
            message[key] = fill(content, values)
        else:
            message[key] = content if type(content) is str else copy.deepcopy(content)
    if text:
        message["text"] = fill_text(text, values) if values else text
    return message


def eligible(variations: Sequence[Variation], channel: str, slots: Mapping[str, Any]) -> list[int]:
    """The indexes in the first tier that has any: condition and channel, channel, condition, neither."""
    best, chosen = 4, []
    for index, variation in enumerate(variations):
        own_channel, condition = variation.get("channel"), variation.get("condition")
        if own_channel is not None and own_channel != channel:
            continue
        if condition is not None and not _is_met(condition, slots):
            continue
        tier = 2 * (own_channel is None) + (condition is None)
        if tier < best:
            best, chosen = tier, [index]
        elif tier == best:
            chosen.append(index)
    return chosen


def _is_met(condition: Any, slots: Mapping[str, Any]) -> bool:
    if not condition or not isinstance(condition, list):
        return False
    for constraint in condition:
        if not isinstance(constraint, Mapping):
            return False
        actual, expected = slots.get(constraint.get("name", "")), constraint.get("value")
        if isinstance(actual, str) and isinstance(expected, str):
            actual, expected = actual.casefold(), expected.casefold()
        if actual != expected:
            return False
    return True
