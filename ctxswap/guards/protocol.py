"""What a guard is asked, and how it answers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ctxswap.languages.language import Language
from ctxswap.languages.traits import Traits, traits_of


class Placement(NamedTuple):
    """Where the author's text stands in its message."""

    continues: bool = False  # a formula or a clause comes before it in its sentence
    continued: bool = False  # its sentence goes on after it
    leads_on: bool = False  # it has no end mark, or a colon, and more text follows
    before_statement: bool = False  # as a question, it may be one that the bot answers itself
    has_buttons: bool = False
    casual: bool = False  # the message has emoji, slang or no capital
    courtesies: frozenset[str] = frozenset()  # the message's apologies, greetings and thanks
    other_variations: Collection[str] = ()  # of its response, as normal forms
    other_parts: frozenset[str] = frozenset()  # what the nearby parts say or may say, spelled out
    sentence_stems: frozenset[str] = frozenset()  # what the other parts of its sentence say or may say


@dataclass(frozen=True, slots=True)
class Swap:
    """A wording that is to stand for the author's text. With its defaults, nothing else is known of the two."""

    original: str
    wording: str
    language: Language
    placement: Placement = field(default_factory=Placement)
    original_register: str = "neutral"
    wording_register: str = "neutral"
    keeps_ending: bool = True  # both end with the same argument of their frame
    act_stems: frozenset[str] = frozenset()  # all that the wordings of the wording's act say

    @property
    def traits(self) -> tuple[Traits, Traits]:
        """The original's and the wording's."""
        return traits_of(self.original, self.language), traits_of(self.wording, self.language)


class Objection(NamedTuple):
    guard: str
    reason: str  # for people; code goes by the other fields
    items: tuple[str, ...] = ()  # what differs, if the guard can list it


class Guard(Protocol):
    @property
    def name(self) -> str:
        """As reports, metrics and `guards_off` have it. The rules of one guard share it."""

    @property
    def code(self) -> str:
        """Unique, as in "reply.same_answer". A language may skip a rule by it."""

    def judge(self, swaps: Sequence[Swap]) -> Sequence[Objection | None]:
        """One verdict a swap. They come together, so that a model can read them in one batch."""


class Rule:
    """Makes a Guard of a function that says why one swap is wrong. It takes its name from the function's file."""

    def __init__(self, reason_against: Callable[[Swap], str | None]) -> None:
        self._reason_against = reason_against
        self.name = reason_against.__module__.rpartition(".")[2]
        self.code = f"{self.name}.{reason_against.__name__}"

    def judge(self, swaps: Sequence[Swap]) -> list[Objection | None]:
        return [Objection(self.name, reason) if reason else None for reason in map(self._reason_against, swaps)]


def first_objections(
    guards: Iterable[Guard], swaps: Sequence[Swap], off: Collection[str] = ()
) -> list[Objection | None]:
    """Each guard sees only the swaps that those before it let pass. `off` has the names or codes to leave out."""
    objections: list[Objection | None] = [None] * len(swaps)
    for guard in guards:
        if guard.name in off or guard.code in off:
            continue
        indexes = [
            i for i, swap in enumerate(swaps) if not (objections[i] or guard.code in swap.language.skipped_rules)
        ]
        for index, objection in zip(indexes, guard.judge([swaps[i] for i in indexes]) if indexes else (), strict=True):
            objections[index] = objection
    return objections
