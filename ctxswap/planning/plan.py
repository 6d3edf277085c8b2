"""A template's parts, each with its allowed wordings, nearest first."""

from __future__ import annotations

import base64
import hashlib
import re
from dataclasses import dataclass, field

from ctxswap.tokens import END_MARKS

_UNHEARD_MARKS = re.compile(f"[{re.escape(END_MARKS)}\\s]+")


def mark_of(text: str, prefix: str = " ") -> str:
    """A short name under which the history knows a text. Letter case and punctuation do not make a text new."""
    heard = _UNHEARD_MARKS.sub(" ", text).strip().casefold() or text
    digest = hashlib.blake2b(heard.encode(errors="surrogatepass"), digest_size=6).digest()
    return prefix + base64.urlsafe_b64encode(digest)[:6].decode()


def variation_mark(text: str) -> str:
    """Unlike a part's mark: a variation counts as used even when a wording went out in place of its text."""
    return mark_of(text, "#")


@dataclass(frozen=True, slots=True)
class Option:
    """One way to say a part."""

    text: str
    mark: str
    distance: float = 0.0
    builtin: bool = False
    after: tuple[frozenset[str], ...] = ()  # each set must name the last intent or act
    slots: frozenset[str] = frozenset()  # placeholders that the part itself lacks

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


def all_refused(example: Refusal) -> str:
    return f"every wording is refused, such as by the {example.guard} guard: {example.reason}"


@dataclass(slots=True)
class Part:
    text: str
    gap: str = ""  # the white space after it
    acts: tuple[str, ...] = ()
    found_by: str | None = None  # tag, pool, frame, encoder, added or combination
    wordings: tuple[Option, ...] = ()
    why: str = ""  # explains an empty list of wordings
    refused: tuple[Refusal, ...] = ()
    continues: bool = False  # it goes on with the sentence of the part before it
    own: Option = field(init=False)

    def __post_init__(self) -> None:
        self.own = Option(self.text, mark_of(self.text))

    @property
    def act(self) -> str | None:
        return self.acts[0] if self.acts else None


@dataclass(frozen=True, slots=True)
class Plan:
    template: str
    parts: tuple[Part, ...]
    lead: str = ""  # the white space before the first part

    @classmethod
    def unchanged(cls, template: str, why: str, acts: tuple[str, ...] = ()) -> Plan:
        lead, text, gap = split_margins(template)
        return cls(template, (Part(text, gap, acts, "tag" if acts else None, why=why),), lead)

    def render(self, texts: list[str]) -> str:
        return self.lead + "".join([text + part.gap for text, part in zip(texts, self.parts, strict=True)])


def split_margins(template: str) -> tuple[str, str, str]:
    """The white space before a text, the text, and the white space after it."""
    body = template.lstrip()
    text = body.rstrip()
    return template[: len(template) - len(body)], text, body[len(text) :]
