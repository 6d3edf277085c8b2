"""YAML as a tree that knows its line numbers and keeps every scalar as typed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from ctxswap.errors import Place, ProjectError
from ctxswap.files.memo import remembered
from ctxswap.files.text import read_text

MAX_DEPTH = 100
MAX_ALIAS_NODES = 1_000_000
_WORTH_REMEMBERING = 300_000  # characters
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
NULLS = ("", "~", "null", "Null", "NULL")
_BOOLEANS = {spelling: word == "true" for word in ("true", "false") for spelling in (word, word.title(), word.upper())}
_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_FLOAT = re.compile(r"[-+]?(?:[0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))(?:[eE][-+]?[0-9]+)?")
_ESCAPED_PAIR = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


@dataclass(slots=True)
class Node:
    file: str
    line: int
    text: str | None = None
    plain: bool = False  # unquoted, so it may stand for a number, a boolean or nothing
    items: list[Node] | None = None
    pairs: list[tuple[Node, Node]] | None = None  # in order, repeated keys included
    missing_anchor: str | None = None
    size: int = 1
    depth: int = 0

    @property
    def place(self) -> Place:
        return Place(self.file, self.line or None)

    @property
    def is_null(self) -> bool:
        return self.plain and self.text in NULLS

    def entries(self) -> Iterator[tuple[str, Node, Node]]:
        """A mapping's names, each with its key's node and its value's."""
        for key, value in self.pairs or ():
            yield key.text or "", key, value

    def members(self) -> list[Node]:
        """A list's items. A single value stands for a list of one."""
        return self.items if self.items is not None else [] if self.is_null else [self]

    def get(self, name: str) -> Node | None:
        return next((value for key, value in reversed(self.pairs or ()) if key.text == name), None)

    def value(self, verbatim: frozenset[str] = frozenset()) -> Any:
        """Plain data by YAML 1.2, as Rasa reads it. Scalars under the `verbatim` keys stay strings."""
        if self.missing_anchor:
            raise ProjectError.at(
                self.place,
                f"*{self.missing_anchor} names no anchor.",
                "Put the text in quotes if the asterisk is part of it.",
            )
        if self.items is not None:
            return [item.value(verbatim) for item in self.items]
        if self.pairs is not None:
            return {
                name: node.text if name in verbatim and node.text else node.value(verbatim)
                for name, _, node in self.entries()
            }
        text = self.text or ""
        if not self.plain:
            return text
        if _INTEGER.fullmatch(text):
            return int(text)
        if _FLOAT.fullmatch(text):
            return float(text)
        return None if text in NULLS else _BOOLEANS.get(text, text)

    @classmethod
    def of(cls, value: Any, file: str) -> Node:
        """A tree for data that another reader has already parsed."""
        if isinstance(value, dict):
            return cls(file, 0, pairs=[(cls.of(key, file), cls.of(item, file)) for key, item in value.items()])
        if isinstance(value, list | tuple):
            return cls(file, 0, items=[cls.of(item, file) for item in value])
        return cls(file, 0, "" if value is None else str(value), plain=not isinstance(value, str))


def read_yaml(path: Path) -> Node:
    text, file = read_text(path), str(path)
    if len(text) < _WORTH_REMEMBERING:
        return parse_yaml(text, file)
    return _unpacked(remembered("yaml", text, lambda: _packed(parse_yaml(text, file))), file)


def _packed(node: Node) -> list[Any]:
    if node.items is not None:
        return [node.line, [_packed(item) for item in node.items], "items"]
    if node.pairs is not None:
        return [node.line, [_packed(item) for pair in node.pairs for item in pair], "pairs"]
    return [node.line, node.missing_anchor, "alias"] if node.missing_anchor else [node.line, node.text, node.plain]


def _unpacked(packed: list[Any], file: str) -> Node:
    line, content, kind = packed
    if isinstance(kind, bool):
        return Node(file, line, content, kind)
    if kind == "alias":
        return Node(file, line, missing_anchor=content)
    children = [_unpacked(child, file) for child in content]
    if kind == "items":
        return Node(file, line, items=children)
    return Node(file, line, pairs=list(zip(children[::2], children[1::2], strict=True)))


def unescape_emoji(text: str, padding: str = "") -> str:
    """Rasa accepts emoji escaped as in JSON; YAML itself does not. `padding` follows each one."""
    return _ESCAPED_PAIR.sub(lambda match: bytes.fromhex(match[1] + match[2]).decode("utf-16-be") + padding, text)


def parse_yaml(text: str, file: str) -> Node:
    text = unescape_emoji(text)
    try:
        return _Builder(file).build(yaml.parse(text, Loader=LOADER))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from error
    except yaml.YAMLError as error:
        control = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text)
        place = Place(file, text.count("\n", 0, control.start()) + 1 if control else None)
        raise ProjectError.at(place, "The file holds a control character.", "Delete it.") from error


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> ProjectError:
    # An unclosed quote is noticed far below the line that needs the fix.
    unclosed = error.context and any(word in error.context for word in ("quoted", "flow", "simple key"))
    mark = (error.context_mark if unclosed else error.problem_mark) or error.problem_mark
    line = mark.line if mark else 0
    remedy = "Check the indentation, and put a text in quotes if it holds ': ' or starts with one of { [ * & @ \" '."
    if "nesting" in str(error.problem):  # libyaml looks ahead, and may get there before we do
        return _too_deep(Place(file, line + 1))
    if "\t" in "".join(text.split("\n")[line : line + 1]):
        remedy = "Indent with spaces, not tabs."
    return ProjectError.at(Place(file, line + 1), f"Broken YAML: {error.problem}.", remedy)


class _Builder:
    def __init__(self, file: str) -> None:
        self._file = file
        self._anchors: dict[str, Node] = {}
        self._alias_nodes = 0

    def build(self, events: Iterator[Any]) -> Node:
        documents: list[Node] = []
        children = documents
        open_collections: list[tuple[Any, list[Node]]] = []
        for event in events:
            kind = type(event)
            if kind is yaml.ScalarEvent:
                node = Node(self._file, event.start_mark.line + 1, event.value, not (event.style or event.tag))
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._check_depth(len(open_collections), event)
                open_collections.append((event, children))
                children = []
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                event, siblings = open_collections.pop()
                node, children = self._collection(event, children), siblings
            elif kind is yaml.AliasEvent:
                children.append(self._alias(event, len(open_collections)))
                continue
            else:
                continue
            if event.anchor:
                self._anchors[event.anchor] = node
            children.append(node)
        documents = [document for document in documents if not document.is_null]
        if len(documents) > 1:
            raise ProjectError.at(documents[1].place, "A second YAML document starts here.", "Remove the '---'.")
        return documents[0] if documents else Node(self._file, 1, "", plain=True)

    def _collection(self, start: Any, children: list[Node]) -> Node:
        node = Node(self._file, start.start_mark.line + 1)
        node.size += sum(child.size for child in children)
        node.depth = 1 + max((child.depth for child in children), default=0)
        if isinstance(start, yaml.SequenceStartEvent):
            node.items = children
            return node
        pairs = list(zip(children[::2], children[1::2], strict=True))
        node.pairs = [pair for pair in pairs if pair[0].text != "<<"]
        for merged in (value for key, value in pairs if key.text == "<<"):
            for source in merged.items or [merged]:
                names = {key.text for key, _ in node.pairs}
                node.pairs += [pair for pair in source.pairs or () if pair[0].text not in names]
        return node

    def _alias(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        # Some bots join their files before loading, so an unknown anchor is an error only where it is read.
        node = self._anchors.get(event.anchor) or Node(self._file, line, missing_anchor=event.anchor)
        self._check_depth(depth + node.depth, event)
        self._alias_nodes += node.size
        if self._alias_nodes > MAX_ALIAS_NODES:
            message = f"Aliases expand to more than {MAX_ALIAS_NODES:,} values."
            raise ProjectError.at(Place(self._file, line), message, "Use fewer aliases.")
        return node

    def _check_depth(self, depth: int, event: Any) -> None:
        if depth >= MAX_DEPTH:
            raise _too_deep(Place(self._file, event.start_mark.line + 1))


def _too_deep(place: Place) -> ProjectError:
    return ProjectError.at(place, f"The nesting is deeper than {MAX_DEPTH} levels.", "Flatten it.")
