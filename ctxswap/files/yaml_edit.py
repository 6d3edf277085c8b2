"""Edits a YAML file, and leaves all its other bytes alone.

Round-trip libraries keep comments, but indent, wrap and quote the whole file anew. So the text is spliced at the
parser's marks, and each result is parsed again and compared with what was meant.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml

from ctxswap.errors import Place, ProjectError
from ctxswap.files.editing import TextFile
from ctxswap.files.yaml_tree import LOADER, NULLS, parse_yaml, unescape_emoji

_NAME = re.compile(r"(?!(?i:null|true|false|yes|no|on|off)\Z)[A-Za-z_][\w/-]*|[1-9]\d{0,2}\+?", re.ASCII)
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_PADDING = "\ue000" * 11  # gives an emoji the length of its escape, so that the marks fit the file
_LINE_END = re.compile(r"\r\n?|\n|\Z")


@dataclass
class _Span:
    kind: str  # null, scalar, alias, list or map
    start: int
    end: int
    text: str = ""
    flow: bool = False
    children: list[_Span] = field(default_factory=list)

    def entry(self, name: str) -> tuple[_Span, _Span] | None:
        pairs = zip(self.children[::2], self.children[1::2], strict=True) if self.kind == "map" else ()
        return next(((key, value) for key, value in reversed(list(pairs)) if key.text.strip() == name), None)

    def data(self) -> Any:
        if self.kind == "map":
            keys, values = self.children[::2], self.children[1::2]
            return {key.text.strip(): value.data() for key, value in zip(keys, values, strict=True)}
        return [child.data() for child in self.children] if self.kind == "list" else self.text or None


class YamlEditor:
    """Items are texts, or mappings to texts, lists and mappings."""

    def __init__(self, file: TextFile) -> None:
        self._file = file
        parse_yaml(file.text, str(file.path))  # for its errors and limits
        self._root = _spans(file.text)

    def get(self, keys: Sequence[str]) -> Any:
        trail = self._trail(keys)
        return trail[-1][1].data() if len(trail) == len(keys) else None

    def append(self, keys: Sequence[str], items: Sequence[Any]) -> None:
        """The list and the keys that lead to it are made where they are missing."""
        trail = self._trail(keys)
        key, span = trail[-1] if trail else (None, self._root)
        content: Any = list(items)
        for name in reversed(keys[len(trail) :]):
            content = {name: content}
        expected = _with(self._root.data(), keys, [*_as_list(self.get(keys)), *items])
        if span.kind == "null":
            in_flow = any(parent.flow for parent in (self._root, *(value for _, value in trail)))
            text = self._filled(key, span, content, in_flow)
        elif span.kind == "scalar":
            text = self._splice(span.start, span.end, flow([span.text, *items]))
        elif span.flow:
            position = span.children[-1].end if span.children else span.end - 1
            text = self._splice(position, position, ", " * bool(span.children) + flow(content)[1:-1])
        elif span.children:
            first = self._dash(span.children[0]) if span.kind == "list" else span.children[0].start
            text = self._with_lines(span.end, _block(content, first - self._line_start(first)))
        else:
            raise self._too_intricate(keys)
        self._commit(text, expected, keys)

    def remove(self, keys: Sequence[str], matches: Callable[[Any], bool], *, prune: bool = True) -> None:
        """`prune` also removes the keys that are left empty."""
        while any(found := [matches(item) for item in _as_list(self.get(keys))]):
            (_, span), items = self._trail(keys)[-1], _as_list(self.get(keys))
            del items[index := found.index(True)]
            if span.kind != "list":
                text = self._splice(span.start, span.end, "[]")
            elif span.flow:
                text = self._without_flow_item(span, index)
            else:
                text = self._without_lines(self._dash(span.children[index]), span.children[index].end)
            self._commit(text, _with(self._root.data(), keys, items), keys)
            if prune and not items:
                self._prune(keys)

    def reword(self, keys: Sequence[str], old: str, new: str) -> None:
        """Changes the items that are the text `old`, or have it under the key `text`."""
        for index in range(len(_as_list(self.get(keys)))):
            span, items = self._trail(keys)[-1][1], _as_list(self.get(keys))
            item = span.children[index] if span.kind == "list" else span
            target = entry[1] if (entry := item.entry("text")) else item
            if target.kind == "scalar" and target.text.strip() == old:
                items[index] = items[index] | {"text": new} if entry else new
                expected = _with(self._root.data(), keys, items if span.kind == "list" else items[0])
                self._commit(self._splice(target.start, target.end, scalar(new)), expected, keys)

    def put(self, name: str, mapping: dict[str, str]) -> None:
        """Sets a key at the top level. Lines that it had before stay, as comments."""
        root, text, newline = self._root, self._file.text, self._file.newline
        expected, entry = _with(root.data(), [name], mapping), root.entry(name)
        first = root.children[0].start if root.children else 0
        margin = " " * (first - self._line_start(first))
        lines = [f"{margin}{name}:", *(f"{margin}  {key}: {value}" for key, value in mapping.items())]
        if root.flow and entry:
            text = self._splice(entry[1].start, entry[1].end, flow(mapping))
        elif root.flow:
            text = self._splice(
                root.start + 1, root.start + 1, flow({name: mapping})[1:-1] + ", " * bool(root.children)
            )
        elif entry:
            start, end = self._line_start(entry[0].start), self._line_end(entry[1].end).start()
            old = (
                [] if text[start:end].strip() == f"{name}:" else [f"# {line}" for line in text[start:end].splitlines()]
            )
            text = self._splice(start, end, newline.join([*old, *lines]))
        else:
            end = len(text) if not re.search(r"^\.\.\.\s", text + "\n", re.MULTILINE) else root.end
            spaced = bool(text.strip()) and not text[:end].endswith(newline * 2)
            text = self._with_lines(end, [""] * spaced + lines)
        self._commit(text, expected, [name])

    def _trail(self, keys: Sequence[str]) -> list[tuple[_Span, _Span]]:
        trail, span = [], self._root
        for name in keys:
            if not (entry := span.entry(name)):
                break
            trail.append(entry)
            span = entry[1]
        return trail

    def _filled(self, key: _Span | None, null: _Span, content: Any, in_flow: bool) -> str:
        if key is None:
            return self._with_lines(len(self._file.text), _block(content, 0))
        if in_flow or null.start < null.end:
            return self._splice(null.start, null.end, " " * (null.start == null.end) + flow(content))
        return self._with_lines(key.end, _block(content, key.start - self._line_start(key.start) + 2))

    def _without_flow_item(self, span: _Span, index: int) -> str:
        text, item = self._file.text, span.children[index]
        if comma := re.compile(r"\s*,[ \t]*").match(text, item.end):
            return self._splice(item.start, comma.end(), "")
        before = text[: item.start].rstrip(" \t")
        return self._splice(len(before) - 1 if before.endswith(",") else item.start, item.end, "")

    def _prune(self, keys: Sequence[str]) -> None:
        """A key with a comment beside or under it stays."""
        for depth in range(len(keys), 0, -1):
            key, value = self._trail(keys[:depth])[-1]
            bare = re.compile(r":[ \t]*(?:\r\n|\r(?!\n)|\n|\Z)(?![ \t]+#)").match(self._file.text, key.end)
            if value.kind != "null" or not bare:
                return
            self._commit(self._without_lines(key.start, key.end + 1), self._root.data(), keys)

    def _line_start(self, position: int) -> int:
        return max(self._file.text.rfind(mark, 0, position) for mark in "\r\n") + 1

    def _line_end(self, position: int) -> re.Match[str]:
        found = _LINE_END.search(self._file.text, position)
        assert found
        return found

    def _dash(self, item: _Span) -> int:
        start = self._line_start(item.start)
        while start and not self._file.text[start : item.start].lstrip(" ").startswith("-"):
            start = self._line_start(start - 1)
        return self._file.text.find("-", start)

    def _splice(self, start: int, end: int, new: str) -> str:
        return self._file.text[:start] + new + self._file.text[end:]

    def _with_lines(self, after: int, lines: list[str]) -> str:
        """Comments that are indented further than the new lines belong to what stands above them."""
        text, end, newline = self._file.text, self._line_end(after), self._file.newline
        indent = min(len(line) - len(line.lstrip()) for line in lines if line)
        while comment := re.compile(rf"(?:[ \t]*[\r\n])* {{{indent + 1},}}#").match(text, end.end()):
            end = self._line_end(comment.end())
        unended = not end.group() and self._line_start(end.start()) < end.start()
        return self._splice(end.end(), end.end(), newline * unended + "".join(line + newline for line in lines))

    def _without_lines(self, start: int, end: int) -> str:
        line_end = self._line_end(end)
        if comment := self._file.text[end : line_end.start()].strip():
            return self._splice(start, line_end.start(), comment)
        return self._splice(self._line_start(start), line_end.end(), "")

    def _commit(self, text: str, expected: Any, keys: Sequence[str]) -> None:
        try:
            root = _spans(text)
        except yaml.YAMLError as error:
            raise self._too_intricate(keys) from error
        if _pruned(root.data()) != _pruned(expected) or self._is_shared(keys):
            raise self._too_intricate(keys)
        self._file.text, self._root = text, root

    def _is_shared(self, keys: Sequence[str]) -> bool:
        """An edit under an anchor or an alias would change other places too."""
        return any(self._file.text[value.start : value.start + 1] in ("&", "*") for _, value in self._trail(keys))

    def _too_intricate(self, keys: Sequence[str]) -> ProjectError:
        trail = self._trail(keys)
        line = len(re.findall(r"\r\n?|\n", self._file.text[: trail[-1][0].start if trail else 0])) + 1
        message = f"{' > '.join(keys)} cannot be edited safely, so the file stays as it is."
        return ProjectError.at(Place(str(self._file.path), line), message, "Write it as a plain list, without anchors.")


def _spans(text: str) -> _Span:
    stack = [_Span("list", 0, 0)]
    events: Any = yaml.parse(unescape_emoji(text, _PADDING), Loader=LOADER)
    for event in events:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.CollectionStartEvent):
            kind = "map" if isinstance(event, yaml.MappingStartEvent) else "list"
            stack.append(_Span(kind, start, end, flow=bool(event.flow_style)))
        elif isinstance(event, yaml.CollectionEndEvent):
            span = stack.pop()
            span.end = end if span.flow else span.children[-1].end
            stack[-1].children.append(span)
        elif isinstance(event, yaml.ScalarEvent):
            null = not event.style and event.value in NULLS
            end = start + len(text[start:end].rstrip())  # a block scalar ends on the next line
            value = "" if null else event.value.replace(_PADDING, "")
            stack[-1].children.append(_Span("null" if null else "scalar", start, end, value))
        elif isinstance(event, yaml.AliasEvent):
            stack[-1].children.append(_Span("alias", start, end, f"*{event.anchor}"))
    return next((document for document in stack[0].children if document.kind != "null"), _Span("null", 0, 0))


def _as_list(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [] if data is None else [data]


def _with(data: Any, keys: Sequence[str], value: Any) -> Any:
    if not keys:
        return value
    mapping = data if isinstance(data, dict) else {}
    return mapping | {keys[0]: _with(mapping.get(keys[0]), keys[1:], value)}


def _pruned(data: Any) -> Any:
    """An empty list, an empty mapping and a missing key all mean the same."""
    if isinstance(data, dict):
        return {key: kept for key, value in data.items() if (kept := _pruned(value))} or None
    return data or None


def scalar(text: str) -> str:
    if _NAME.fullmatch(text):
        return text
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match.group()):04x}", json.dumps(text, ensure_ascii=False))


def flow(content: Any) -> str:
    if isinstance(content, dict):
        return "{" + ", ".join(f"{scalar(key)}: {flow(value)}" for key, value in content.items()) + "}"
    return f"[{', '.join(map(flow, content))}]" if isinstance(content, list) else scalar(content)


def _block(content: Any, indent: int) -> list[str]:
    margin = " " * indent
    if isinstance(content, dict):
        return [
            line for key, value in content.items() for line in (f"{margin}{scalar(key)}:", *_block(value, indent + 2))
        ]
    lines = []
    for item in content:
        fields = [f"{key}: {flow(value)}" for key, value in item.items()] if isinstance(item, dict) else [flow(item)]
        lines += [f"{margin}{'  ' if index else '- '}{text}" for index, text in enumerate(fields)]
    return lines
