"""A template's parts, each with its allowed wordings, nearest first."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ctxswap.planning.reasons import ONLY_SITUATED, Reason, all_refused
from ctxswap.pool.conditions import When
from ctxswap.text.digests import digest_of
from ctxswap.text.tokens import Tokenizer, split_margins


@dataclass(frozen=True, slots=True)
class Option:
    """One way to say a part."""

    text: str
    digest: str
    distance: float = 0.0
    builtin: bool = False
    after: tuple[frozenset[str], ...] = ()  # each set must name the last intent or act
    slots: frozenset[str] = frozenset()  # placeholders that the part itself lacks
    when: When | None = None

    @property
    def mark(self) -> str:
        """A released name of `digest`."""
        return self.digest

    @property
    def condition(self) -> str:
        """When it may be said, in words; empty if always."""
        after = [f"after {' or '.join(sorted(names))}" for names in self.after]
        slots = [f"with {slot} set" for slot in sorted(self.slots)]
        return ", ".join([*after, *slots, *([f"when {self.when}"] if self.when else ())])


@dataclass(frozen=True, slots=True)
class Refusal:
    wording: str
    guard: str
    reason: str

    def as_json(self) -> dict[str, str]:
        return {"text": self.wording, "guard": self.guard, "why": self.reason}

    def as_example(self) -> Reason:
        """The reason of a part that has lost all its wordings, such as this one."""
        return all_refused(self.guard, self.reason)


@dataclass(slots=True)
class Part:
    text: str
    gap: str = ""  # the white space after it
    acts: tuple[str, ...] = ()
    found_by: str | None = None  # a source's name, or added or combination
    wordings: tuple[Option, ...] = ()
    why: str = ""  # explains an empty list of wordings
    refused: tuple[Refusal, ...] = ()
    continues: bool = False  # it goes on with the sentence of the part before it
    why_code: str = ""
    situated: tuple[Option, ...] = ()  # the wordings that have a `when`
    own: Option = field(init=False)

    def __post_init__(self) -> None:
        self.own = Option(self.text, digest_of(self.text))

    @property
    def act(self) -> str | None:
        return self.acts[0] if self.acts else None

    def because(self, reason: Reason) -> Part:
        return replace(self, why=reason.text, why_code=reason.code)


@dataclass(frozen=True, slots=True)
class Plan:
    template: str
    parts: tuple[Part, ...]
    lead: str = ""  # the white space before the first part
    tokenizer: Tokenizer = field(default=Tokenizer(), compare=False, repr=False)  # of its language

    @classmethod
    def unchanged(cls, template: str, why: Reason | str, acts: tuple[str, ...] = ()) -> Plan:
        lead, text, gap = split_margins(template)
        part = Part(text, gap, acts, "tag" if acts else None)
        return cls(template, (part.because(why if isinstance(why, Reason) else Reason("layout", why)),), lead)

    def with_situated_apart(self) -> Plan:
        """The last step of planning. Until then, guards and vetoes meet all wordings alike."""
        return replace(self, parts=tuple(map(_with_situated_apart, self.parts)))

    def render(self, texts: list[str]) -> str:
        return self.lead + "".join([text + part.gap for text, part in zip(texts, self.parts, strict=True)])


def acts_of(parts: Iterable[Part]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(act for part in parts for act in part.acts))


def in_turn(own: list[Option], wordings: list[Option], keep_first: bool) -> list[Option]:
    """The author's text, if there is one, goes out first or else second."""
    return own + wordings if keep_first else wordings[:1] + own + wordings[1:]


def _with_situated_apart(part: Part) -> Part:
    if not (situated := tuple(option for option in part.wordings if option.when)):
        return part
    part = replace(part, wordings=tuple(option for option in part.wordings if not option.when), situated=situated)
    return part if part.wordings else part.because(ONLY_SITUATED)
