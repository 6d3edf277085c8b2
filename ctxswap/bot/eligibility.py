"""Which variations of a response Rasa would choose from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

Variation = Mapping[str, Any]
DEFAULT_CHANNEL = "collector"  # what REST replies go through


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
