"""What a pool is made of."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ctxswap.errors import Place
from ctxswap.files.memo import remembered
from ctxswap.pool.conditions import When
from ctxswap.text.tokens import Tokenizer

_WORTH_REMEMBERING = 10_000  # wordings
BUILTIN_PREFIX = "builtin/"
REGISTERS = ("neutral", "formal", "casual")
ARGUMENT = re.compile(r"<([a-z]+)(\d?)>")
ARGUMENT_KINDS = (
    "action", "clause", "data", "detail", "doing", "done", "link", "name", "noun", "object", "predicate", "subject",
    "value", "verb", "wh", "any",
)  # fmt: skip


class Wording(NamedTuple):
    text: str
    place: Place
    register: str = "neutral"
    after: frozenset[str] = frozenset()
    spoken: bool = True
    recognised: bool = True
    when: When | None = None


@dataclass(eq=False)
class Act:
    """A dialogue act. As a frame, its wordings hold arguments such as `<action>`."""

    name: str
    place: Place
    wordings: list[Wording] = field(default_factory=list)
    about: str = ""
    # Frames: the words that an argument must, or must not, begin with.
    only: dict[str, tuple[str, ...]] = field(default_factory=dict)
    unless: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # Formulas: the kinds of sentence that they open or close.
    beside: tuple[str, ...] = ()

    @property
    def builtin(self) -> bool:
        return self.name.startswith(BUILTIN_PREFIX)


@dataclass(eq=False)
class Pool:
    acts: dict[str, Act] = field(default_factory=dict)
    frames: dict[str, Act] = field(default_factory=dict)
    openers: dict[str, Act] = field(default_factory=dict)
    closers: dict[str, Act] = field(default_factory=dict)
    tokenizer: Tokenizer = field(default_factory=Tokenizer, repr=False)  # decides which texts are the same

    def names(self) -> set[str]:
        return {*self.acts, *self.frames, *self.openers, *self.closers}

    def listings(self, text: str) -> list[tuple[Act, Wording]]:
        """Where the text stands among the acts, whatever its letter case, punctuation and contractions."""
        return self.by_normal_form.get(self.tokenizer.normal_form(text), [])

    @cached_property
    def by_normal_form(self) -> dict[str, list[tuple[Act, Wording]]]:
        """Each text with the acts that it can perform."""
        listings = [(act, wording) for act in self.acts.values() for wording in act.wordings]
        texts = [wording.text for _, wording in listings]

        def forms() -> list[str]:
            return list(map(self.tokenizer.normal_form, texts))

        index = defaultdict(list)
        large = len(texts) >= _WORTH_REMEMBERING
        normal_forms = remembered("forms", repr((self.tokenizer.fingerprint, texts)), forms) if large else forms()
        for form, listing in zip(normal_forms, listings, strict=True):
            index[form].append(listing)
        return dict(index)
