"""A template's parts, each with its allowed wordings, nearest first."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ctxswap.planning.reasons import Reason, all_refused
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

    @property
    def mark(self) -> str:
        """A released name of `digest`."""
        return self.digest

    @property
    def condition(self) -> str:
        """When it may be said, in words; empty if always."""
        after = [f"after {' or '.join(sorted(names))}" for names in self.after]
        return ", ".join([*after, *(f"with {slot} set" for slot in sorted(self.slots))])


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

    def render(self, texts: list[str]) -> str:
        return self.lead + "".join([text + part.gap for text, part in zip(texts, self.parts, strict=True)])
