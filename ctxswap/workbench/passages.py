"""The stretches of a text that a person can give wordings to."""

from __future__ import annotations

from dataclasses import dataclass

from ctxswap.placeholders import has_only_plain_placeholders
from ctxswap.planning.amending import joined, sentences
from ctxswap.planning.plan import Part, Plan
from ctxswap.pool.acts import BUILTIN_PREFIX


@dataclass(frozen=True)
class Passage:
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return joined(self.parts)

    def with_part(self, index: int, wording: str) -> str:
        texts = [wording if at == index else part.text for at, part in enumerate(self.parts)]
        return Plan("", self.parts).render(texts).rstrip()

    def built_in_ways(self) -> set[str]:
        return {self.with_part(at, o.text) for at, part in enumerate(self.parts) for o in part.wordings if o.builtin}

    @property
    def varies(self) -> bool:
        return any(part.wordings for part in self.parts)

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, self.text))

    @property
    def own_act(self) -> str | None:
        """The project's act that the author gave it. New wordings belong there."""
        part = self.parts[0]
        declared = len(self.parts) == len(part.acts) == 1 and part.found_by in ("tag", "pool")
        return part.act if declared and not part.acts[0].startswith(BUILTIN_PREFIX) else None


def sentences_of(plan: Plan) -> list[Passage]:
    return [Passage(plan.parts[span]) for span in sentences(plan.parts)]


def passages_of(plan: Plan) -> list[Passage]:
    """Each sentence, and the whole text too while none of its sentences varies."""
    if not has_only_plain_placeholders(plan.template):
        return []
    found = [passage for passage in sentences_of(plan) if passage.has_words or passage.own_act]
    whole = [Passage(plan.parts)] if len(found) > 1 and not any(passage.varies for passage in found) else []
    return found + whole
