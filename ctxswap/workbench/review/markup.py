"""HTML in which every string is text unless it was built here."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import Any

_VOID = ("input", "meta", "link", "wbr")


class Markup(str):
    __slots__ = ()


def h(name: str, /, *children: Any, **attributes: Any) -> Markup:
    """`name` may carry classes, as in "li.draft". An attribute or a child that is None or False is left out."""
    tag, *classes = name.split(".")
    attributes["class"] = " ".join(filter(None, classes)) or None
    listed = "".join(
        f" {key.replace('_', '-')}" + ("" if value is True else f'="{escape(str(value))}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{tag}{listed}>" if tag in _VOID else f"<{tag}{listed}>{joined(children)}</{tag}>")


def joined(content: Any) -> Markup:
    if isinstance(content, Markup):
        return content
    if content is None or content is False:
        return Markup()
    if isinstance(content, Iterable) and not isinstance(content, str):
        return Markup("".join(map(joined, content)))
    return Markup(escape(str(content), quote=False))
