"""The arguments that several commands take."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Collection
from fnmatch import fnmatchcase
from pathlib import Path

from ctxswap.errors import CtxswapError, suggest


def add_path(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", nargs="?", default=".", type=Path, help="a bot's folder or a domain file (default: here)"
    )


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"give a whole number from {lowest} to {highest}")
        return int(text)

    return parse


def matching_responses(names: Collection[str], pattern: str | None) -> list[str]:
    matching = [name for name in names if fnmatchcase(name, pattern or "*")]
    if pattern and not matching:
        remedy = suggest(pattern, names, "Leave out --response to take them all.")
        raise CtxswapError(f"No response is named {pattern!r}.", remedy)
    return matching
