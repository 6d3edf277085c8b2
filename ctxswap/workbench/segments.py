"""The stretches of a text that a person can give wordings to."""

from __future__ import annotations

from dataclasses import dataclass

from ctxswap.planning.amending import joined, sentences
from ctxswap.planning.plan import Part, Plan
from ctxswap.pool.acts import BUILTIN_PREFIX
from ctxswap.text.placeholders import has_only_plain_placeholders


@dataclass(frozen=True)
class Segment:
    """One sentence, or a whole text."""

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
        return any(part.wordings or part.situated for part in self.parts)

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, self.text))

    @property
    def own_act(self) -> str | None:
        """The project's act that the author gave it. New wordings belong there."""
        part = self.parts[0]
        declared = len(self.parts) == len(part.acts) == 1 and part.found_by in ("tag", "pool")
        return part.act if declared and not part.acts[0].startswith(BUILTIN_PREFIX) else None


def sentences_of(plan: Plan) -> list[Segment]:
    return [Segment(plan.parts[span]) for span in sentences(plan.parts)]


def segments_of(plan: Plan) -> list[Segment]:
    """Each sentence, and the whole text too while none of its sentences varies."""
    if not has_only_plain_placeholders(plan.template):
        return []
    found = [segment for segment in sentences_of(plan) if segment.has_words or segment.own_act]
    whole = [Segment(plan.parts)] if len(found) > 1 and not any(segment.varies for segment in found) else []
    return found + whole
