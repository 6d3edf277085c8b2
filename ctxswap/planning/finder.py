"""Finds a part's act in one pool, and with it the wordings that might replace the part."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ctxswap.encoders.distance import Ruler
from ctxswap.planning.frames import FrameMatcher
from ctxswap.planning.plan import Refusal
from ctxswap.planning.recognition import Recogniser
from ctxswap.pool.acts import ARGUMENT, Act, Pool, Wording
from ctxswap.tokens import normal_form, split_ending


@dataclass(frozen=True)
class Candidate:
    text: str
    register: str
    after: tuple[frozenset[str], ...] = ()
    keeps_end: bool = True  # ends with the argument that the part ends with


@dataclass
class Finding:
    acts: tuple[Act, ...]
    found_by: str
    candidates: list[Candidate]
    register: str = "neutral"
    formula: bool = False
    refused: list[Refusal] = field(default_factory=list)

    @property
    def builtin(self) -> bool:
        return self.acts[0].builtin

    @property
    def guarded(self) -> bool:
        return self.builtin or self.found_by in ("frame", "encoder")


def candidate(wording: Wording, text: str | None = None, keeps_end: bool = True) -> Candidate:
    return Candidate(text or wording.text, wording.register, (wording.after,) if wording.after else (), keeps_end)


def spoken(act: Act) -> list[Candidate]:
    return [candidate(wording) for wording in act.wordings if wording.spoken]


class Finder:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.recogniser = Recogniser(pool)

    @cached_property
    def _frames(self) -> FrameMatcher:
        return FrameMatcher(self.pool.frames.values())

    def in_pool(self, text: str, found_by: str = "pool") -> Finding | None:
        listings = self.pool.by_normal_form.get(normal_form(text), [])
        registers = [wording.register for _, wording in listings if wording.recognised]
        if not registers:
            return None
        acts = tuple(dict.fromkeys(act for act, wording in listings if wording.recognised))
        return Finding(acts, found_by, _shared_by(acts), "neutral" if "neutral" in registers else registers[0])

    def by_encoder(self, text: str, ruler: Ruler, english: bool, off: frozenset[str]) -> Finding | Refusal | None:
        recognition = self.recogniser.recognise(text, ruler, english, off)
        return self.in_pool(recognition.wording.text, "encoder") if recognition.wording else recognition.refusal

    def by_frame(self, text: str) -> Finding | None:
        if not self.pool.frames or not (match := self._frames.match(text)):
            return None
        finding = Finding((match.frame,), "frame", [], match.wording.register)
        for wording in match.frame.wordings:
            if wording.spoken and (filled := match.fill(wording)):
                keeps_end = _last_argument(wording) == _last_argument(match.wording)
                finding.candidates.append(candidate(wording, filled, keeps_end))
            elif wording.spoken:
                finding.refused.append(Refusal(wording.text, "verbatim", "it would change the case of a possible name"))
        return finding


def _last_argument(wording: Wording) -> str | None:
    body = split_ending(wording.text)[0]
    return next((match.group() for match in ARGUMENT.finditer(body) if match.end() == len(body)), None)


def _shared_by(acts: tuple[Act, ...]) -> list[Candidate]:
    """The wordings that perform all of these acts, each under every act's `after`."""
    shared = spoken(acts[0])
    for act in acts[1:]:
        listed = defaultdict(list)
        for other in spoken(act):
            listed[normal_form(other.text)].append(other.after)
        shared = [
            Candidate(own.text, own.register, own.after + after)
            for own in shared
            for after in listed[normal_form(own.text)]
        ]
    return shared
