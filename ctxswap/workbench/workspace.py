"""A bot as the workbench sees it: its files, what it can say, and what waits for approval."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ctxswap.bot import tags
from ctxswap.bot.loading import read_settings
from ctxswap.bot.outline import Outline, read_fallback_rules
from ctxswap.bot.project import Project, read_project
from ctxswap.bot.variations import DEFAULT_CHANNEL, eligible, left_to_rasa
from ctxswap.config import Config
from ctxswap.errors import CtxswapError, quote, suggest
from ctxswap.planning.coverage import ways
from ctxswap.planning.plan import Plan
from ctxswap.planning.retelling.reteller import Retellings
from ctxswap.swapper import Swapper
from ctxswap.workbench.drafts import Draft, Drafts, drafts_path, read_drafts
from ctxswap.workbench.segments import Segment, segments_of


@dataclass
class Workspace:
    project: Project
    swapper: Swapper
    drafts: Drafts

    @classmethod
    def open(cls, path: Path) -> Workspace:
        return cls.of(read_project(path))

    @classmethod
    def of(cls, project: Project, config: Config | None = None) -> Workspace:
        swapper = Swapper.checked(project, config or read_settings(project.folder))
        return cls(project, swapper, read_drafts(drafts_path(swapper.config)))

    @property
    def config(self) -> Config:
        return self.swapper.config

    @cached_property
    def outline(self) -> Outline:
        return read_fallback_rules(self.project)

    def retellings(self, response: str) -> list[dict[str, Retellings]]:
        """For each variation, in the situations that it is likely to meet."""
        return self.swapper.retellings(response, self.outline.situations_of(response))

    def is_open(self, response: str) -> bool:
        """Can a whole message stand in for it?"""
        variations = self.swapper.responses[response]
        return not left_to_rasa(variations) and not all(tags.is_locked(response, v, self.config) for v in variations)

    def normal_form(self, text: str) -> str:
        return self.swapper.language.tokenizer.normal_form(text)

    def require(self, response: str) -> None:
        if response not in self.swapper.responses:
            remedy = suggest(response, self.swapper.responses, "`ctxswap preview` lists them.")
            raise CtxswapError(f"No response is named {quote(response)}.", remedy)

    def refuse_own_file(self, output: Path) -> None:
        own = [*self.project.files, *self.config.files, drafts_path(self.config), self.project.folder / "endpoints.yml"]
        if output.resolve() in {path.resolve() for path in own}:
            raise CtxswapError(f"{output} is one of the bot's own files.", "Choose another name.")

    def ways(self, response: str) -> int:
        return sum(_ways_of_each(self.swapper.plans(response)))

    def ways_in_turn(self, response: str) -> int:
        """How often it is sure to go out before it repeats. The variation with the fewest ways decides."""
        plans = self.swapper.plans(response)
        usual = [plans[index] for index in eligible(self.swapper.responses[response], DEFAULT_CHANNEL, {})]
        each = _ways_of_each(usual or plans[:1])
        return len(each) * min(each, default=0)

    def segments(self, response: str) -> list[Segment]:
        """Those that can take a wording: none of a locked variation."""
        variations = self.swapper.responses[response]
        if left_to_rasa(variations):
            return []
        return [
            segment
            for plan, variation in zip(self.swapper.plans(response), variations, strict=True)
            if not tags.is_locked(response, variation, self.config)
            for segment in segments_of(plan)
        ]

    def waiting(self, response: str, segment: Segment) -> list[Draft]:
        return self._drafts_for(segment, self.drafts.waiting.get(response))

    def rejected(self, response: str, segment: Segment) -> list[Draft]:
        return self._drafts_for(segment, self.drafts.rejected.get(response))

    def _drafts_for(self, segment: Segment, drafts: list[Draft] | None) -> list[Draft]:
        """Less those that have become its wordings in another way."""
        if not drafts:
            return []
        form_of = self.normal_form
        form, known = (
            form_of(segment.text),
            {form_of(option.text) for part in segment.parts for option in part.wordings},
        )
        return [draft for draft in drafts if form_of(draft.replaces) == form and form_of(draft.text) not in known]


def _ways_of_each(plans: list[Plan]) -> list[int]:
    return list(
        {plan.template: ways(plan) if plan.template else len(plan.parts[0].wordings) for plan in plans}.values()
    )
