"""The paraphrase pairs and the starting word vectors of the whitepaper's models."""

from __future__ import annotations

import random
from pathlib import Path

import torch

from ctxswap.training import corpora
from ctxswap.training.small_models import build_vocabulary
from ctxswap.training.teacher import DEFAULT_TEACHER, Teacher

VOCABULARY = 10_000
_MAX_WORDS = 14


class ParaphrasePairs:
    """Groups of paraphrases from four sources, drawn in fixed shares so that SGD does not drown the rest."""

    def __init__(self, data: Path) -> None:
        turns, intents = corpora.sgd(data, "train"), corpora.clinc(data, "train")
        intents.pop("oos", None)
        acts = [*corpora.sgd_acts(turns, "SYSTEM").values(), *corpora.sgd_acts(turns, "USER").values()]
        entailments = [list(pair[:2]) for pair in corpora.snli(data, "train") if pair.label == "entailment"]
        pivots = corpora.tatoeba(data)
        sources = [
            pivots,
            [[text for text in texts if "{" not in text] for texts in acts],
            list(intents.values()),
            entailments,
        ]
        short = [[[text for text in group if text.count(" ") < _MAX_WORDS] for group in source] for source in sources]
        self._sources = [[group for group in source if len(group) > 1] for source in short]
        self._shares = (0.45, 0.15, 0.3, 0.1)
        # Tatoeba's other sentences teach no paraphrase, but a model that can copy them knows their words.
        self.singles = [group[0] for group in short[0] if group]
        self.vocabulary = build_vocabulary(
            (text for source in short for group in source for text in group[:200]), VOCABULARY
        )

    def draw(self, rng: random.Random, count: int) -> list[tuple[str, str]]:
        """At most one pair a group, so that no other pair in the batch is a paraphrase too."""
        groups = {
            id(group): group
            for source in rng.choices(self._sources, self._shares, k=count)
            for group in [rng.choice(source)]
        }
        return [(pair[0], pair[1]) for group in groups.values() for pair in [rng.sample(group, 2)]]

    def word_vectors(self, dimensions: int, folder: Path) -> torch.Tensor:
        """The whitepaper's Paragram vectors cannot be had, so each word starts as the mean of its MiniLM pieces."""
        tokenizer, table = Teacher(DEFAULT_TEACHER, folder).word_pieces(dimensions)
        return torch.stack([table[tokenizer.ids(word)[1:-1] or [0]].mean(dim=0) for word in self.vocabulary.words])
