"""What retellings are drafted from: the variation's words, and the language's wordings less the vetoed ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ctxswap.languages.language import Language
from ctxswap.languages.marks import TROUBLE
from ctxswap.planning.plan import Part, Plan, in_turn
from ctxswap.pool.conditions import Attempts

ANY_ATTEMPT = Attempts(1, and_later=True)
TELLS_TROUBLE = frozenset([TROUBLE])


class Answers(NamedTuple):
    """What would answer a question."""

    buttons: tuple[str, ...] = ()
    values: tuple[str, ...] = ()  # of a categorical slot
    yes_or_no: bool = False


class Source(NamedTuple):
    plan: Plan
    language: Language
    answers: Callable[[], Answers]
    vetoed: Sequence[str]
    keep_first: bool


class Draft(NamedTuple):
    attempts: Attempts
    before: str
    body: str
    inside: str = ""  # a built-in wording that shows the situation within the body
    marks: frozenset[str] = frozenset()  # beside those that `before` shows in its words


class Material:
    def __init__(self, source: Source) -> None:
        self.plan, self.language, self.answers, vetoed, self._keep_first = source
        self.cues, self.tokenizer = self.language.lead_ins.cues, self.language.tokenizer
        self._vetoes = set(map(self.tokenizer.normal_form, vetoed))
        self.stopped: dict[str, None] = {}  # the texts that a veto has met
        text = self.body(1)
        self._register = (
            "formal" if self.cues.formal.search(text) else "casual" if self.cues.casual.search(text) else "neutral"
        )

    def body(self, attempt: int) -> str:
        """The author's text, or the project's wordings where they are due. The built-in ones would add nothing."""
        return self.plan.render([self._due(part, attempt) for part in self.plan.parts]).strip()

    def buttons(self) -> tuple[str, ...]:
        """The titles of those that answer."""
        return tuple(title for title in self.answers().buttons if not self.cues.leaves.search(title))

    def stages(self, purpose: str) -> Iterator[tuple[Attempts, list[str]]]:
        for attempts, wordings in self.language.lead_ins.stages(purpose, self._register):
            yield attempts, self.unvetoed(wordings)

    def wordings(self, purpose: str, attempts: Attempts, **arguments: str) -> list[str]:
        """With each <argument> filled in."""
        found = next((wordings for own, wordings in self.stages(purpose) if own.cover(attempts.first)), [])
        for name, value in arguments.items():
            found = [wording.replace(f"<{name}>", value) for wording in found]
        return self.unvetoed(found)

    def wording(self, purpose: str, attempts: Attempts, **arguments: str) -> str:
        return next(iter(self.wordings(purpose, attempts, **arguments)), "")

    def unvetoed(self, texts: list[str]) -> list[str]:
        if not self._vetoes:
            return texts
        vetoed = [text for text in texts if self.tokenizer.normal_form(text) in self._vetoes]
        self.stopped |= dict.fromkeys(vetoed)
        return [text for text in texts if text not in vetoed]

    def _due(self, part: Part, attempt: int) -> str:
        own = [part.own] if self.plan.template else []
        wordings = [option for option in part.wordings if not (option.builtin or option.after or option.slots)]
        rotation = in_turn(own, wordings, self._keep_first)
        return rotation[(attempt - 1) % len(rotation)].text if rotation else ""
