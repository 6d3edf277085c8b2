"""`{slot}` placeholders: finding them, and filling them as Rasa does."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

PLACEHOLDER = re.compile(r"\{(?!\d+\})([^\n{}\[\]]+)\}")
_RASA_FIELD = re.compile(r"\{([^\n{}]+)\}")
_DOUBLED = re.compile(r"\{\{|\}\}|\{[^\n{}]*\}")


def placeholders(text: str) -> frozenset[str]:
    return frozenset(PLACEHOLDER.findall(text)) if "{" in text else frozenset()


def is_placeholder(word: str) -> bool:
    return word[0] == "{" and len(word) > 1


def missing_placeholder(text: str, wording: str) -> str | None:
    """One of the text's that the wording lacks, in its braces."""
    missing = placeholders(text) - placeholders(wording)
    return f"{{{min(missing)}}}" if missing else None


def has_only_plain_placeholders(text: str) -> bool:
    """False for doubled, empty or lone braces, which change how Rasa fills the whole text."""
    return not _has_brace(text) or not _has_brace(PLACEHOLDER.sub("", text))


def has_lone_brace(text: str) -> bool:
    return _has_brace(text) and _has_brace(_DOUBLED.sub("", text))


def _has_brace(text: str) -> bool:
    return "{" in text or "}" in text


def fill_text(text: str, values: Mapping[str, Any]) -> str:
    """Rasa's result, but for two of its faults: a lone brace loses no message, and `0[` is plain text."""
    if not _has_brace(text):
        return text
    try:
        pieces = PLACEHOLDER.split(text)
        if not _has_brace("".join(pieces[::2])):
            pieces[1::2] = [format(values[name]) for name in pieces[1::2]]
            return "".join(pieces)
        filled = _RASA_FIELD.sub(r"{0[\1]}", text).format(dict(values))
        return text.format({}) if "0[" in filled else filled
    except (LookupError, ValueError, AttributeError, TypeError):
        return text


def fill(content: Any, values: Mapping[str, Any]) -> Any:
    """A copy of nested content, with every string in it filled."""
    if isinstance(content, str):
        return fill_text(content, values)
    if isinstance(content, dict):
        return {key: fill(item, values) for key, item in content.items()}
    if isinstance(content, list):
        return [fill(item, values) for item in content]
    return content
