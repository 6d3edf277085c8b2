"""What `ctxswap init` writes and shows."""

from __future__ import annotations

import glob
from collections.abc import Mapping, Sequence

from ctxswap.bot.endpoints import CLASS_NAMES, NLG_CLASS
from ctxswap.errors import ProjectError
from ctxswap.files.editing import TextFile
from ctxswap.files.yaml_edit import YamlEditor, scalar
from ctxswap.files.yaml_tree import parse_yaml
from ctxswap.planning.plan import Part, Plan
from ctxswap.workbench.sensitive import Sensitivity

EXAMPLES = 3
_STARTER = """\
# ctxswap's settings. All are optional. `ctxswap review` saves your choices here, and `ctxswap check` tests them.
version: 1
keep_first: true  # your own text goes out first, and ctxswap acts where the bot would repeat itself

# Your own wordings. Where a response has one of these texts, the others take turns with it.
acts:
  # sold_out:
  #   - That one is sold out.
  #   - We have none of those left.

# Responses that always go out as written. * matches anything.
locked:
"""


def starter_config(proposed: Mapping[str, Sensitivity]) -> str:
    return _STARTER + "".join(f"{line}\n" for line in _proposals(proposed) or ["  # - utter_terms"])


def drop_proposals(file: TextFile, accepted: Mapping[str, Sensitivity]) -> None:
    for line in _proposals(accepted):
        file.text = file.text.replace(line + file.newline, "")
    file.save()


def _proposals(proposed: Mapping[str, Sensitivity]) -> list[str]:
    return [f"  # - {scalar(glob.escape(name))}  # looks {found.kind}" for name, found in proposed.items()]


def example_swaps(plans: Mapping[str, Sequence[Plan]]) -> list[tuple[str, str, str]]:
    """Response, text and swap. Those of a handy length come first, and those of different acts."""
    varying = [(name, plan) for name, own in plans.items() for plan in own if any(p.wordings for p in plan.parts)]
    varying.sort(key=lambda found: not 25 <= len(found[1].template) <= 100)
    by_act: dict[str | None, tuple[str, Plan]] = {}
    for name, plan in varying:
        by_act.setdefault(next(part.act for part in plan.parts if part.wordings), (name, plan))
    chosen = dict[str, Plan]()
    for name, plan in [*by_act.values(), *varying]:
        chosen.setdefault(name, plan)
    return [
        (name, plan.template.strip() or "(from the pool)", plan.render([_farthest(p) for p in plan.parts]).strip())
        for name, plan in list(chosen.items())[:EXAMPLES]
    ]


def _farthest(part: Part) -> str:
    return (part.wordings or (part.own,))[-1].text


class Endpoints:
    """endpoints.yml. Nothing is written before `save`."""

    def __init__(self, file: TextFile) -> None:
        self.file = file
        root = parse_yaml(file.text, str(file.path))
        if root.pairs is None and not root.is_null:
            raise ProjectError.at(root.place, "Expected keys with values.", "Mend the file, or remove it.")
        self.nlg = root.get("nlg")

    @property
    def has_ctxswap(self) -> bool:
        kind = self.nlg.get("type") if self.nlg else None
        return kind is not None and kind.text in CLASS_NAMES

    @property
    def has_another(self) -> bool:
        return not (self.nlg is None or self.nlg.is_null or self.nlg.pairs == [] or self.has_ctxswap)

    def add_ctxswap(self) -> None:
        """Another `nlg:` stays in the file as a comment."""
        YamlEditor(self.file).put("nlg", {"type": NLG_CLASS})
