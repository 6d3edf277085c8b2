"""CSV as spreadsheets save it: any common separator, any letter case, a title above the header."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ctxswap.errors import Place, Problems, ProjectError, quote
from ctxswap.files.text import read_text

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NEEDS_QUOTES = re.compile(f'["\r\n{_SEPARATORS}]')


@dataclass(frozen=True)
class Row:
    place: Place
    cells: dict[str, str]
    lines: int = 1


class Table(NamedTuple):
    header: list[str]
    separator: str
    rows: list[Row]


def is_table(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv")


def read_table(path: Path, required: Sequence[str], problems: Problems) -> list[Row]:
    """The rows under the header that has the `required` columns, by lower-case column name."""
    return parse_table(read_text(path), path, required, problems).rows


def parse_table(text: str, path: Path, required: Sequence[str], problems: Problems) -> Table:
    lines = io.StringIO(text, newline="").readlines()
    header_line, separator, header = _find_header(lines, required, path)
    reader = csv.reader(lines[header_line:], delimiter=separator, skipinitialspace=True)
    rows, line = [], header_line + 1
    try:
        for cells in reader:
            place, first_line, line = Place(str(path), line), line, header_line + reader.line_num + 1
            if line - first_line > 1 and "".join(lines[first_line - 1 : line - 1]).count('"') % 2:
                problems.error(
                    place, "A quotation mark is never closed.", 'Close it, and write one inside a cell as "".'
                )
            cells = [cell.strip() for cell in cells]
            if not any(cells) or _names(cells) == header:
                continue
            if stray := [cell for index, cell in enumerate(cells) if cell and index >= len(header)]:
                message = f"The cell {quote(stray[0])} is in no column."
                problems.error(place, message, f"Put a text that holds {separator!r} in double quotes.")
                continue
            cells += [""] * (len(header) - len(cells))
            named = {name: unguarded(cell) for name, cell in zip(header, cells, strict=False)}
            rows.append(Row(place, named, line - first_line))
    except csv.Error as error:
        raise ProjectError.at(Place(str(path), line), f"Broken CSV: {error}.", "Check its quotation marks.") from error
    return Table(header, separator, rows)


def format_rows(rows: Iterable[Sequence[str]], separator: str = ",", newline: str = "\r\n") -> str:
    """No cell runs as a formula, even where a spreadsheet splits at another separator."""

    def cell(text: str) -> str:
        text = f"'{text}" if _FORMULA.match(text) else text
        return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text

    return "".join(separator.join(map(cell, row)) + newline for row in rows)


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def unguarded(cell: str) -> str:
    """Drop the apostrophe that keeps a spreadsheet from running a text as a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _find_header(lines: list[str], required: Sequence[str], path: Path) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:_HEADER_WITHIN], start=1):
        for separator in _SEPARATORS:
            header = _names(next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), []))
            if set(required) <= set(header):
                if twice := [name for name in header if name and header.count(name) > 1]:
                    message = f"The column {twice[0]!r} is there twice."
                    raise ProjectError.at(Place(str(path), number), message, "Rename or remove one.")
                return number, separator, header
    message = f"No header with the columns {' and '.join(required)} in the first {_HEADER_WITHIN} lines."
    raise ProjectError.at(Place(str(path), 1), message, f"Start the file with the line {','.join(required)}")
