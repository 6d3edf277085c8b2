"""`when:`, which gives a wording of the project's its situation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from ctxswap.errors import Place, Problems, ProjectError, quote, suggest
from ctxswap.files.yaml_edit import flow
from ctxswap.files.yaml_tree import Node, parse_yaml
from ctxswap.files.yaml_values import known_entries, names

NOT_UNDERSTOOD, ASKED_AGAIN, RESUMED, SAID_AGAIN, ANNOYED = SITUATIONS = (
    "not_understood", "asked_again", "resumed", "said_again", "annoyed",
)  # fmt: skip
MAX_EXAMPLES = 200
UNSET = "null"
_ATTEMPTS = re.compile(r"([1-9][0-9]{0,2}) ?(\+?)")
_EXAMPLE = "Write conditions, as in `when: {attempt: 2}`."


class Attempts(NamedTuple):
    first: int
    and_later: bool = False

    def __str__(self) -> str:
        return f"{self.first}{'+' * self.and_later}"

    def cover(self, attempt: int) -> bool:
        return attempt == self.first or (self.and_later and attempt > self.first)

    @classmethod
    def parse(cls, text: str) -> Attempts | None:
        found = _ATTEMPTS.fullmatch(text.strip())
        return cls(int(found[1]), bool(found[2])) if found else None


@dataclass(frozen=True, slots=True)
class When:
    """All the conditions that are set must hold. Within one, any of its values will do."""

    situation: tuple[str, ...] = ()
    attempt: Attempts | None = None
    follows: tuple[str, ...] = ()
    user_said: tuple[str, ...] = ()
    slots: tuple[tuple[str, tuple[str, ...]], ...] = ()  # with their values as written
    channel: tuple[str, ...] = ()

    @property
    def conditions(self) -> int:
        return len(self.slots) + sum(
            map(bool, (self.situation, self.attempt, self.follows, self.user_said, self.channel))
        )

    def as_data(self) -> dict[str, Any]:
        """As a file has it."""
        data: dict[str, Any] = {}
        for name in _KEYS:
            if value := getattr(self, name):
                if name == "slots":
                    data[name] = {slot: _one_or_list(values) for slot, values in value}
                else:
                    data[name] = str(value) if name == "attempt" else _one_or_list(value)
        return data

    def __str__(self) -> str:
        """As a sheet's cell has it."""
        return flow(self.as_data())[1:-1]


_KEYS = [field.name for field in fields(When)]


def is_value(actual: Any, written: str) -> bool:
    """Does a slot hold what a `when` names? Letter case does not matter, and 2.0 is 2."""
    if isinstance(actual, float) and actual.is_integer():
        return written in (str(actual), str(int(actual)))
    return (UNSET if actual is None else str(actual)).casefold() == written.casefold()


def read_when(node: Node, problems: Problems) -> When | None:
    """None after an error, so that the caller drops the wording rather than say it at any time."""
    if not node.pairs:
        problems.error(node.place, "`when` names no condition.", _EXAMPLE)
        return None
    found = Problems()
    given: dict[str, Any] = {}
    for key, value in known_entries(node, _KEYS, found):
        before = len(found)
        given[key] = _READERS.get(key, _names)(value, found)
        if not given[key] and len(found) == before:
            found.error(value.place, f"The condition `{key}` is empty.", "Give it a value, or remove it.")
    problems += found
    return None if found else When(**given)


def parse_when(text: str, place: Place, problems: Problems) -> When | None:
    """From a cell or a form's field, where the outer braces may be left out."""
    try:
        node = parse_yaml(text if text.startswith("{") else f"{{{text}}}", place.file)
    except ProjectError:
        problems.error(
            place, f"Cannot read {quote(text)} as conditions.", "Write them as `attempt: 2, channel: slack`."
        )
        return None
    when = read_when(node, found := Problems())
    for problem in found:
        problems.error(place, problem.message, problem.remedy)
    return when


def _one_or_list(values: tuple[str, ...]) -> str | list[str]:
    return values[0] if len(values) == 1 else list(values)


def _names(node: Node, problems: Problems) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names(node, problems))))


def _attempt(node: Node, problems: Problems) -> Attempts | None:
    if not (attempts := Attempts.parse(node.text or "")):
        remedy = "Write one number from 1 to 999, such as 2, or 3+ for the third and all later ones."
        problems.error(node.place, f"attempt cannot be {quote(node.text) if node.text else 'that'}.", remedy)
    return attempts


def _situations(node: Node, problems: Problems) -> tuple[str, ...]:
    named = tuple(name.lower() for name in _names(node, problems))
    for name in named:
        if name not in SITUATIONS:
            remedy = suggest(name, SITUATIONS, f"The situations are: {', '.join(SITUATIONS)}.")
            problems.error(node.place, f"Unknown situation {quote(name)}.", remedy)
    return named


def _examples(node: Node, problems: Problems) -> tuple[str, ...]:
    if len(examples := _names(node, problems)) > MAX_EXAMPLES:
        problems.error(node.place, f"user_said has more than {MAX_EXAMPLES} examples.", "Keep the most typical ones.")
    return examples


def _slots(node: Node, problems: Problems) -> tuple[tuple[str, tuple[str, ...]], ...]:
    def read() -> Iterator[tuple[str, tuple[str, ...]]]:
        for name, key, listed in node.entries():
            items = [listed] if listed.items is None else listed.items
            if not items or any(item.text is None for item in items):
                problems.error(key.place, f"The slot {quote(name)} needs a value or a list of values.", remedy)
            yield name, tuple(UNSET if item.is_null else item.text or "" for item in items)

    remedy = "Write `slots: {size: large}`, or `slots: {size: [small, medium]}`."
    if node.pairs is None:
        problems.error(node.place, "slots must map each slot to its value.", remedy)
    return tuple(read())


_READERS = {"attempt": _attempt, "situation": _situations, "user_said": _examples, "slots": _slots}
