"""Problems that a user can fix, each with its place and its remedy."""

from __future__ import annotations

import difflib
import importlib.util
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Problem:
    severity: Literal["error", "warning"]
    place: Place
    message: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message} {self.remedy}".rstrip()


class CtxswapError(Exception):
    """A mistake in what ctxswap was given, and how to fix it."""

    def __init__(self, message: object = "", remedy: str = "") -> None:
        self.message, self.remedy = str(message), remedy
        super().__init__(f"{message} {remedy}" if remedy else message)


class ProjectError(CtxswapError):
    """Errors in a project's files."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))

    @classmethod
    def at(cls, place: Place, message: str, remedy: str) -> ProjectError:
        return cls([Problem("error", place, message, remedy)])


class Problems(list[Problem]):
    """Collects problems, so that one run reports them all."""

    def error(self, place: Place, message: str, remedy: str) -> None:
        self.append(Problem("error", place, message, remedy))

    def warn(self, place: Place, message: str, remedy: str) -> None:
        self.append(Problem("warning", place, message, remedy))

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self)

    def raise_errors(self) -> None:
        if errors := [problem for problem in self if problem.severity == "error"]:
            raise ProjectError(errors)


def suggest(name: str, known: Iterable[str], otherwise: str) -> str:
    """The remedy for an unknown name: its closest match, if there is one."""
    close = difflib.get_close_matches(name.lower(), list(known), n=1, cutoff=0.7)
    return f"Did you mean {close[0]!r}?" if close else otherwise


def quote(text: str, limit: int = 60) -> str:
    """A user's text, short and on one line, for a message or a log."""
    return repr(text if len(text) <= limit else text[: limit - 3] + "...")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    if missing := [module for module in modules if importlib.util.find_spec(module) is None]:
        raise CtxswapError(
            f"{purpose} needs {', '.join(missing)}.",
            f'Install the extra from your copy of ctxswap: pip install ".[{extra}]"',
        )
