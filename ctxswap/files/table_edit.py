"""Edits the rows of a CSV file, and leaves all its other bytes alone."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Mapping, Sequence

from ctxswap.errors import Place, Problems, ProjectError
from ctxswap.files.editing import TextFile
from ctxswap.files.table import Table, format_rows, parse_table, unguarded

Matcher = Callable[[Mapping[str, str]], bool]


class TableEditor:
    def __init__(self, file: TextFile, required: Sequence[str]) -> None:
        self._file, self._required = file, required

    def append(self, rows: Sequence[Mapping[str, str]]) -> None:
        file, table = self._file, self._table()
        if missing := [name for row in rows for name, cell in row.items() if cell and name not in table.header]:
            raise ProjectError.at(Place(str(file.path), 1), f"There is no column {missing[0]!r}.", "Add it.")
        file.text += "" if file.text.endswith(("\r", "\n")) else file.newline
        cells = ([row.get(name, "") for name in table.header] for row in rows)
        file.text += format_rows(cells, table.separator, file.newline)

    def remove(self, matches: Matcher) -> None:
        self._rewrite(matches, lambda written: "")

    def update(self, matches: Matcher, column: str, text: str) -> None:
        table = self._table()

        def updated(written: list[str]) -> str:
            cells = [
                unguarded(cell) for cell in next(csv.reader(written, delimiter=table.separator, skipinitialspace=True))
            ]
            cells[table.header.index(column)] = text
            return format_rows([cells], table.separator, self._file.newline)

        self._rewrite(matches, updated)

    def _rewrite(self, matches: Matcher, rewritten: Callable[[list[str]], str]) -> None:
        lines = io.StringIO(self._file.text, newline="").readlines()
        for row in reversed(self._table().rows):
            if matches(row.cells):
                own = slice((row.place.line or 1) - 1, (row.place.line or 1) - 1 + row.lines)
                lines[own] = [rewritten(lines[own])]
        self._file.text = "".join(lines)

    def _table(self) -> Table:
        return parse_table(self._file.text, self._file.path, self._required, Problems())
