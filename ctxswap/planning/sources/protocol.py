"""What a source of wordings is asked, and how it answers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ctxswap.encoders.distance import TextDistance
from ctxswap.planning.plan import Refusal
from ctxswap.planning.sources.guard_lists import ANY_WORDING, Guards
from ctxswap.pool.acts import Act, Wording
from ctxswap.pool.conditions import When


class Setup(NamedTuple):
    distance: TextDistance
    guards_off: frozenset[str] = frozenset()  # for measuring what each guard stops


class Candidate(NamedTuple):
    text: str
    register: str
    after: tuple[frozenset[str], ...] = ()
    keeps_ending: bool = True  # ends with the argument that the part ends with
    when: When | None = None

    @classmethod
    def of(cls, wording: Wording) -> Candidate:
        return cls(wording.text, wording.register, (wording.after,) if wording.after else (), when=wording.when)


@dataclass(frozen=True)
class Match:
    acts: tuple[Act, ...]
    source: Source
    candidates: list[Candidate]
    register: str = "neutral"  # of the text
    is_opener: bool = False
    refused: tuple[Refusal, ...] = ()

    @property
    def builtin(self) -> bool:
        return self.acts[0].builtin

    @property
    def guards(self) -> Guards:
        return self.source.builtin_guards if self.builtin else self.source.project_guards

    @property
    def is_the_authors(self) -> bool:
        """The author gave this text these wordings, so that no guard of meaning is asked."""
        return self.guards is ANY_WORDING


Found = Match | Refusal | None  # a refusal tells of a near miss


class Source(Protocol):
    name: str  # a part's `found_by`
    project_guards: Guards  # what the wordings of a project's act must pass, if this source found it
    builtin_guards: Guards  # the same for a built-in act

    def find(self, text: str, setup: Setup) -> Found: ...


def first_match(sources: Iterable[Source], text: str, setup: Setup) -> Found:
    near_miss = None
    for source in sources:
        if isinstance(found := source.find(text, setup), Match):
            return found
        near_miss = near_miss or found
    return near_miss


def candidates_of(act: Act) -> list[Candidate]:
    return [Candidate.of(wording) for wording in act.wordings if wording.spoken]
