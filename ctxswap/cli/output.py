"""What the commands share at the terminal."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from ctxswap.errors import counted
from ctxswap.planning.coverage import ENOUGH_WAYS, coverage
from ctxswap.planning.plan import Plan

Item = TypeVar("Item")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_STYLES = {"bold": "1", "dim": "2", "green": "32"}
_PROGRESS_FROM = 200


def printable(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return _CONTROL.sub(lambda match: match.group().encode("unicode_escape").decode(), text)


def styled(text: str, style: str) -> str:
    plain = not sys.stdout.isatty() or "NO_COLOR" in os.environ
    return text if plain else f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def coverage_line(responses: Sequence[Sequence[Plan]]) -> str:
    found = coverage(responses)
    return (
        f"{counted(len(responses), 'response')}. Of the {found.total} with one wording, {found.covered} "
        f"({found.share:.0%}) can now be said in {ENOUGH_WAYS} or more ways."
    )


def print_json(content: Any) -> None:
    print(json.dumps(content, indent=1, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8"))


def print_warnings(warnings: Iterable[object]) -> None:
    for warning in warnings:
        print(printable(str(warning)), file=sys.stderr)


def with_progress(items: Sequence[Item], label: str) -> Iterator[Item]:
    shown = sys.stderr.isatty() and len(items) >= _PROGRESS_FROM
    for count, item in enumerate(items):
        if shown and count % 10 == 0:
            print(f"\r{label} {count}/{len(items)}", end="", file=sys.stderr, flush=True)
        yield item
    if shown:
        print("\r\x1b[K", end="", file=sys.stderr)
