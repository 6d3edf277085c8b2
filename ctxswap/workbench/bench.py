"""A bot as the workbench sees it: its files, what it can say, and what waits for approval."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ctxswap.bot import tags
from ctxswap.bot.eligibility import DEFAULT_CHANNEL, eligible
from ctxswap.bot.project import Project, read_endpoint, read_project
from ctxswap.errors import CtxswapError, quote, suggest
from ctxswap.planning.coverage import ways
from ctxswap.planning.plan import Plan
from ctxswap.pool.config import Config, read_config
from ctxswap.responses import left_to_rasa
from ctxswap.swapper import Swapper
from ctxswap.tokens import normal_form
from ctxswap.workbench.drafts import Draft, Drafts, drafts_path, read_drafts
from ctxswap.workbench.passages import Passage, passages_of


@dataclass
class Bench:
    project: Project
    swapper: Swapper
    drafts: Drafts

    @classmethod
    def open(cls, path: Path, project: Project | None = None) -> Bench:
        """`project` saves reading the bot's own files again."""
        project = project or read_project(path)
        swapper = Swapper.checked(project, read_config(project.folder, read_endpoint(project.folder)))
        return cls(project, swapper, read_drafts(drafts_path(swapper.config)))

    @property
    def config(self) -> Config:
        return self.swapper.config

    def require(self, response: str) -> None:
        if response not in self.swapper.responses:
            remedy = suggest(response, self.swapper.responses, "`ctxswap preview` lists them.")
            raise CtxswapError(f"No response is named {quote(response)}. {remedy}")

    def refuse_own_file(self, output: Path) -> None:
        own = [*self.project.files, *self.config.files, drafts_path(self.config), self.project.folder / "endpoints.yml"]
        if output.resolve() in {path.resolve() for path in own}:
            raise CtxswapError(f"{output} is one of the bot's own files. Choose another name.")

    def ways(self, response: str) -> int:
        return sum(_ways_of_each(self.swapper.plans(response)))

    def ways_in_turn(self, response: str) -> int:
        """How often it is sure to go out before it repeats. Variations take turns, so the poorest decides."""
        plans = self.swapper.plans(response)
        usual = [plans[index] for index in eligible(self.swapper.responses[response], DEFAULT_CHANNEL, {})]
        each = _ways_of_each(usual or plans[:1])
        return len(each) * min(each, default=0)

    def passages(self, response: str) -> list[Passage]:
        """Those that can take a wording: none of a locked variation."""
        variations = self.swapper.responses[response]
        if left_to_rasa(variations):
            return []
        return [
            passage
            for plan, variation in zip(self.swapper.plans(response), variations, strict=True)
            if not tags.lock_of(response, variation, self.config)
            for passage in passages_of(plan)
        ]

    def waiting(self, response: str, passage: Passage) -> list[Draft]:
        return _drafts_for(passage, self.drafts.waiting.get(response))

    def rejected(self, response: str, passage: Passage) -> list[Draft]:
        return _drafts_for(passage, self.drafts.rejected.get(response))


def _ways_of_each(plans: list[Plan]) -> list[int]:
    return list(
        {plan.template: ways(plan) if plan.template else len(plan.parts[0].wordings) for plan in plans}.values()
    )


def _drafts_for(passage: Passage, drafts: list[Draft] | None) -> list[Draft]:
    """Less those that have become its wordings in another way."""
    if not drafts:
        return []
    form, known = normal_form(passage.text), {normal_form(o.text) for part in passage.parts for o in part.wordings}
    return [draft for draft in drafts if normal_form(draft.replaces) == form and normal_form(draft.text) not in known]
