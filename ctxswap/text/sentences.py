"""Cuts a template into sentences, in one pass, and sets aside what must stay as it is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ctxswap.text.markup import SYMBOLS, Markup, markup_of_lines
from ctxswap.text.tokens import END_MARKS, Tokenizer

_EVENT = re.compile(
    rf"""(?P<atom>\{{[^\n{{}}]*\}}|(?:https?://|www\.)[^\s)>\]"]*[^\s)>\]".,!?]|<(?:br|hr|img|break)\b[^<>]*>)
    |(?P<symbols>{SYMBOLS.pattern})
    |(?P<close_tag></[a-zA-Z][^<>]*>)|(?P<open_tag><[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*)?>)
    |(?P<stop>[.!?…。！？؟।]+)|(?P<colon>:(?=\s))|(?P<line>\n)
    |(?P<pair>[()\[\]“”«»„"'‘’]|`+|\*+|_+|~+)""",
    re.VERBOSE,
)
_CLOSERS = {"(": ")", "[": "]", "“": "”", "«": "»", "„": "“", "‘": "’"}
_SPACE = re.compile(r"\s*")
_LAST_WORD = re.compile(r"[\w.]*$")


class Piece(NamedTuple):
    start: int
    end: int
    markup: Markup | None = None  # only prose may be touched


def cut(template: str, tokenizer: Tokenizer) -> list[Piece]:
    """Pieces in order. Only white space lies between and around them."""
    pieces: list[Piece] = []
    for block in _blocks(template):
        pieces += [block] if block.markup else _Scanner(template, block, tokenizer).pieces()
    return [trimmed for piece in pieces if (trimmed := _trim(template, piece))]


def _trim(template: str, piece: Piece) -> Piece | None:
    text = template[piece.start : piece.end]
    start = piece.end - len(text.lstrip())
    return Piece(start, start + len(text.strip()), piece.markup) if start < piece.end else None


def _blocks(template: str) -> Iterator[Piece]:
    """Runs of prose, and between them the lines of lists, tables, headings and code."""
    lines = template.split("\n")
    start = position = 0
    for line, markup in zip(lines, markup_of_lines(lines), strict=True):
        if markup:
            yield Piece(start, position)
            start = position + len(line)
            yield Piece(position, start, markup)
        position += len(line) + 1
    yield Piece(start, len(template))


class _Scanner:
    def __init__(self, text: str, block: Piece, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._text, self._start, self._end = text, block.start, block.end
        self._open: list[str] = []  # the closers of the quotations, brackets and markup that we are inside
        self._after_colon = False
        self._pieces: list[Piece] = []

    def pieces(self) -> list[Piece]:
        self._start = self._skip_space(self._start)
        for event in _EVENT.finditer(self._text, self._start, self._end):
            kind = event.lastgroup
            if kind == "pair":
                self._pair(event)
            elif kind == "open_tag":
                self._open.append("</")
            elif kind == "close_tag" and self._open[-1:] == ["</"]:
                self._open.pop()
            elif not self._open and event.start() >= self._start:
                self._outside(event)
        self._cut(self._end)
        return self._pieces

    def _outside(self, event: re.Match[str]) -> None:
        if event.lastgroup == "colon":
            self._after_colon = True  # what follows may be examples, so the line stays whole
        elif event.lastgroup == "line":
            self._line(event)
        elif event.lastgroup == "symbols":
            self._symbols(event)
        elif event.lastgroup == "stop" and not self._after_colon and self._ends_sentence(event):
            self._cut(event.end())

    def _line(self, event: re.Match[str]) -> None:
        if self._text[event.start() - 1] == "\n":
            return
        following = self._skip_space(event.end())
        before = self._text[max(self._start, event.start() - 20) : event.start()].rstrip()[-1:]
        wrapped = before == "," or (before not in END_MARKS and self._text[following : following + 1].islower())
        if not wrapped or "\n" in self._text[event.end() : following]:
            self._cut(event.start())

    def _symbols(self, event: re.Match[str]) -> None:
        following = self._next_character(event.end())
        if self._after_colon and following:
            return
        ends_line = not following or "\n" in self._text[event.end() : self._skip_space(event.end())]
        if event.start() == self._start or ends_line or following.isupper():
            self._cut(event.start())
            self._cut(event.end(), Markup.SYMBOLS)

    def _pair(self, event: re.Match[str]) -> None:
        mark = event.group()
        before = self._text[event.start() - 1] if event.start() else " "
        after = self._text[event.end() : event.end() + 1]
        if self._open and mark == self._open[-1]:
            if mark[0] not in "'’_" or not after.isalnum():
                self._open.pop()
                # "(Tap it twice.) Then ..." ends a sentence; 'Type "hi!" Now ...' may not.
                whole = not self._open and not self._text[self._start].isalpha() and not self._after_colon
                if whole and before in ".!?" and after.isspace() and self._next_character(event.end()).isupper():
                    self._cut(event.end())
        elif (
            mark in "([“«„"
            or mark[0] == "`"
            or (mark not in ")]”»’" and not before.isalnum() and (after.isalpha() or (mark == '"' and after.strip())))
        ):
            self._open.append(_CLOSERS.get(mark, mark))

    def _ends_sentence(self, event: re.Match[str]) -> bool:
        stop, end = event.group(), event.end()
        if stop[-1] in "。！？" or SYMBOLS.match(self._text, end, min(self._end, end + 50)):
            return True
        if end < self._end and not self._text[end].isspace():
            return False
        following = self._next_character(end)
        if following.islower() and not self._text[self._start].islower():
            return False
        if stop != ".":
            return True
        last = _LAST_WORD.search(self._text[max(self._start, event.start() - 12) : event.start()])
        word = last.group() if last else ""
        dotted = "." in word and all(len(letters) < 3 and letters.isalpha() for letters in word.split("."))
        initial = len(word) == 1 and word.isalpha()
        before_number = word.lower() in self._tokenizer.abbreviations_before_numbers and not following.isalpha()
        return not (word.lower() in self._tokenizer.abbreviations or dotted or initial or before_number)

    def _cut(self, end: int, markup: Markup | None = None) -> None:
        self._pieces.append(Piece(self._start, max(end, self._start), markup))
        self._start, self._after_colon = self._skip_space(max(end, self._start)), False

    def _skip_space(self, position: int) -> int:
        space = _SPACE.match(self._text, position, self._end)
        return space.end() if space else position

    def _next_character(self, position: int) -> str:
        position = self._skip_space(position)
        return self._text[position] if position < self._end else ""
