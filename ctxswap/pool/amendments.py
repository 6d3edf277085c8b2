"""A reviewer's choices for single responses: wordings added to them, and wordings vetoed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from ctxswap.errors import Place, Problems, ProjectError, quote
from ctxswap.files.yaml_tree import Node
from ctxswap.files.yaml_values import QUOTE_IT, boolean, known_entries, name_nodes, names
from ctxswap.pool.acts import Wording
from ctxswap.pool.conditions import When, read_when
from ctxswap.pool.reader import is_usable
from ctxswap.text.placeholders import missing_placeholder

EVERYWHERE = "*"
_KEYS = ("text", "replaces", "after", "when", "silent", "buttons")
_BUTTON_TEXTS = frozenset({"title", "payload"})


class Addition(NamedTuple):
    """Bound to the author's words, so that it lapses when they are edited."""

    replaces: str
    wording: Wording


class WholeMessage(NamedTuple):
    """Goes out in place of all of a response's text while its wording's `when` holds."""

    wording: Wording  # without a text, the response is silent
    buttons: tuple[dict[str, Any], ...] | None = None  # None keeps those of the variation


class Veto(NamedTuple):
    pattern: str
    text: str
    place: Place

    def covers(self, response: str) -> bool:
        return self.pattern == response or fnmatchcase(response, self.pattern)


@dataclass
class Amendments:
    added: dict[str, list[Addition]] = field(default_factory=dict)
    vetoed: list[Veto] = field(default_factory=list)
    messages: dict[str, list[WholeMessage]] = field(default_factory=dict)

    def vetoes_of(self, response: str) -> list[Veto]:
        return [veto for veto in self.vetoed if veto.covers(response)]

    def read_added(self, node: Node, problems: Problems) -> None:
        for response, listed in by_response("added", node, problems):
            for item in listed.members():
                fields = dict(known_entries(item, _KEYS, problems)) if item.pairs else {}
                when = read_when(fields["when"], problems) if "when" in fields else None
                if "when" in fields and not when:
                    continue
                if when and "replaces" not in fields:
                    if message := _whole_message(item, fields, when, problems):
                        self.messages.setdefault(response, []).append(message)
                elif addition := _addition(item, fields, when, problems):
                    self.added.setdefault(response, []).append(addition)

    def read_vetoed(self, node: Node, problems: Problems) -> None:
        for pattern, listed in by_response("vetoed", node, problems):
            self.vetoed += [Veto(pattern, item.text or "", item.place) for item in name_nodes(listed, problems)]


def by_response(section: str, node: Node, problems: Problems) -> Iterator[tuple[str, Node]]:
    if node.pairs is None and not node.is_null:
        remedy = "Write each response's name with a colon and no dash, and list the wordings below it."
        problems.error(node.place, f"{section} must map responses to wordings.", remedy)
    for response, _, listed in node.entries():
        yield response.strip(), listed


def _addition(item: Node, fields: dict[str, Node], when: When | None, problems: Problems) -> Addition | None:
    if misplaced := [key for key in ("silent", "buttons") if key in fields]:
        remedy = "Give it a `when`, and no `replaces`."
        problems.error(item.place, f"`{misplaced[0]}` belongs to a whole message.", remedy)
        return None
    wording, replaces = _wording(item, fields, when, problems), _text(fields, "replaces")
    if not wording.text or not replaces:
        message = "An added wording needs `text`, and the sentence that it `replaces` or a `when`."
        problems.error(item.place, message, QUOTE_IT)
        return None
    if not is_usable(wording, problems):
        return None
    if missing := missing_placeholder(replaces, wording.text):
        message = f"{quote(wording.text)} lacks {missing}, so it is never used."
        problems.warn(item.place, message, "Add the placeholder.")
    return Addition(replaces, wording)


def _whole_message(item: Node, fields: dict[str, Node], when: When, problems: Problems) -> WholeMessage | None:
    wording = _wording(item, fields, when, problems)
    if "silent" in fields and boolean("silent", fields["silent"], problems):
        if "text" not in fields and "buttons" not in fields:
            return WholeMessage(wording)
        problems.error(item.place, "A silent message has no `text` and no `buttons`.", "Remove them, or `silent`.")
    elif not wording.text:
        problems.error(item.place, "An added message needs `text`, or `silent: true`.", QUOTE_IT)
    elif is_usable(wording, problems):
        return WholeMessage(wording, tuple(_buttons(fields["buttons"], problems)) if "buttons" in fields else None)
    return None


def _wording(item: Node, fields: dict[str, Node], when: When | None, problems: Problems) -> Wording:
    after = frozenset(names(fields["after"], problems) if "after" in fields else ())
    return Wording(_text(fields, "text"), item.place, after=after, when=when)


def _text(fields: dict[str, Node], key: str) -> str:
    return (fields[key].text or "").strip() if key in fields else ""


def _buttons(node: Node, problems: Problems) -> Iterator[dict[str, Any]]:
    for item in node.members():
        try:
            button = item.value(_BUTTON_TEXTS)
        except ProjectError as error:
            problems += error.problems
            continue
        if isinstance(button, dict) and all(isinstance(button.get(key), str) for key in _BUTTON_TEXTS):
            yield button
        else:
            remedy = "Write `{title: Yes please, payload: /affirm}`, with the payload in quotes if it has braces."
            problems.error(item.place, "A button needs a `title` and a `payload`.", remedy)
