"""Wordings as the rows of a spreadsheet. An exported sheet is also a pool file."""

from __future__ import annotations

import hashlib
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping

from ctxswap.errors import Problems
from ctxswap.files.table import Row
from ctxswap.pool.acts import Wording
from ctxswap.pool.conditions import parse_when

COLUMNS = ("act", "text", "after", "register", "use", "response", "replaces", "status", "stamp", "when")
SAY_ONLY, RECOGNISE_ONLY = "say only", "recognise only"
_STAMPED = ("text", "after", "register", "use", "status")
_BARE_NAME = r"[^\s,;|\[\]]+"
_STRAIGHT = str.maketrans("’‘“”", "''\"\"")


def act_key(name: str) -> str:
    """Equal for the spellings that a spreadsheet makes of a name unasked."""
    return unicodedata.normalize("NFKC", name).casefold()


def names_in(cell: str) -> frozenset[str]:
    return frozenset(name.strip('"') for name in re.findall(f'"[^"]+"|{_BARE_NAME}', cell.translate(_STRAIGHT)))


def names_cell(names: Iterable[str]) -> str:
    return " ".join(name if re.fullmatch(_BARE_NAME, name) else f'"{name}"' for name in sorted(names))


def wording_in(row: Row, problems: Problems) -> Wording | None:
    """None if its `when` is wrong."""
    cells, use = row.cells, row.cells.get("use", "").lower()
    when = None
    if cells.get("when") and not (when := parse_when(as_typed(cells["when"]), row.place, problems)):
        return None
    after = names_in(cells.get("after", ""))
    register = cells.get("register", "").lower() or "neutral"
    return Wording(cells["text"], row.place, register, after, use != RECOGNISE_ONLY, use != SAY_ONLY, when)


def row_of(act: str, wording: Wording) -> dict[str, str]:
    return {
        "act": act,
        "text": wording.text,
        "after": names_cell(wording.after),
        "register": "" if wording.register == "neutral" else wording.register,
        "use": RECOGNISE_ONLY if not wording.spoken else "" if wording.recognised else SAY_ONLY,
        "when": str(wording.when or ""),
    }


def is_of_a_response(cells: Mapping[str, str]) -> bool:
    return bool(cells.get("response") and cells.get("replaces"))


def as_typed(cell: str) -> str:
    """Without what a spreadsheet changes by itself: curled quotation marks and white space."""
    return " ".join(cell.translate(_STRAIGHT).split())


def stamp_of(rows: Iterable[Mapping[str, str]]) -> str:
    """Names what a group of rows says, in whatever order. The letter keeps a spreadsheet from seeing a number."""
    # An empty `when` does not count, so that a sheet without that column keeps its stamps.
    said = {
        tuple(as_typed(cells.get(name, "")) for name in _STAMPED + ("when",) * bool(cells.get("when")))
        for cells in rows
    }
    return "s" + hashlib.sha256(json.dumps(sorted(said)).encode()).hexdigest()[:8]


def stamps_in(rows: list[Row]) -> set[str]:
    return {row.cells.get("stamp", "").lower() for row in rows} - {""}


def is_unedited(rows: list[Row]) -> bool:
    return stamp_of(row.cells for row in rows) in stamps_in(rows)


def pool_rows(rows: list[Row], problems: Problems) -> list[Row]:
    """The rows that define acts. Those of single responses only report what other files decide."""
    groups = defaultdict(list)
    for row in rows:
        if is_of_a_response(row.cells):
            groups[row.cells["response"], row.cells["replaces"]].append(row)
    for (response, _), group in groups.items():
        if not is_unedited(group):
            message = f"Rows of {response} were edited, but `include:` reads only the rows of acts."
            problems.warn(group[0].place, message, "Apply them with `ctxswap import`.")
    return [row for row in rows if not is_of_a_response(row.cells)]
