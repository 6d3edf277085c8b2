"""The project's own corpus: seeded dialogues, generated from the model-written acts in corpora/acts."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ctxswap.errors import CtxswapError
from ctxswap.files.yaml_tree import read_yaml

FOLDER = Path(__file__).parents[2] / "corpora" / "acts"
Turn = tuple[str, str]  # a text, and the act that it performs here


@dataclass
class ActCorpus:
    starts: list[str]
    following: dict[str, list[str]]
    wordings: dict[str, list[str]]

    @classmethod
    def load(cls, folder: Path = FOLDER) -> ActCorpus:
        domains = [read_yaml(path).value() for path in sorted(folder.glob("*.yml"))]
        if not domains:
            raise CtxswapError(f"{folder} holds no acts.", "Run this from a checkout of ctxswap.")
        acts = {name: act for domain in domains for name, act in domain["acts"].items()}
        return cls(
            [domain["start"] for domain in domains],
            {name: act["next"] for name, act in acts.items()},
            {name: act["direct"] + act["indirect"] for name, act in acts.items()},
        )

    def dialogues(self, seed: int | str) -> Iterator[list[Turn]]:
        """An endless series: a random path through one domain's flow, each act in a random wording."""
        rng = random.Random(seed)
        while True:
            dialogue, options = [], self.starts
            while options:
                act = rng.choice(options)
                dialogue.append((rng.choice(self.wordings[act]), act))
                options = self.following[act]
            yield dialogue
