"""Sentence similarity from semantic nets and corpus statistics (Li et al., 2006). A pair scorer."""

from __future__ import annotations

import copy
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ctxswap.encoders.study.small_models import MAX_WORDS
from ctxswap.encoders.study.wordnet import WordKnowledge

SEMANTIC_THRESHOLD, ORDER_THRESHOLD, DELTA = 0.2, 0.4, 0.85
_PAIRS_AT_ONCE = 32
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


class Sncs:
    fingerprint = "sncs-1"

    def __init__(self, folder: Path | None = None) -> None:
        self._knowledge = WordKnowledge(folder)
        self._distance = "cosine"

    def for_distance(self, distance: str) -> Sncs:
        """The original compares semantic vectors by their cosine; Pragst et al. add 1 / (1 + Euclidean distance)."""
        variant = copy.copy(self)
        variant._distance = distance
        return variant

    def score(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        scores = [np.zeros(0, dtype=np.float32)]
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            batch = pairs[start : start + _PAIRS_AT_ONCE]
            scores.append(self.score_all([text for pair in batch for text in pair])[::2, 1::2].diagonal())
        return np.concatenate(scores)

    def score_all(self, texts: Sequence[str]) -> np.ndarray:
        """Every text with every text."""
        semantic, order = self.components(texts)
        return DELTA * semantic + (1 - DELTA) * order

    def components(self, texts: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """The semantic and the word-order similarity of every text with every text."""
        holds, meaning, order = self._entries([_WORD.findall(text.lower())[:MAX_WORDS] for text in texts])
        products, own, other = _over_joint_words(holds, meaning)
        if self._distance == "cosine":
            semantic = products / np.maximum(np.sqrt(own * other), 1e-12)
        else:
            semantic = 1 / (1 + np.sqrt(np.maximum(own + other - 2 * products, 0)))
        products, own, other = _over_joint_words(holds, order)
        apart, together = np.maximum(own + other - 2 * products, 0), np.maximum(own + other + 2 * products, 1e-12)
        return semantic, 1 - np.sqrt(apart / together)

    def _entries(self, sentences: list[list[str]]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each sentence and each word of any sentence: whether it holds the word, and the two vectors' entries."""
        vocabulary = sorted({word for sentence in sentences for word in sentence})
        column = {word: index for index, word in enumerate(vocabulary)}
        similarities = self._knowledge.similarities(vocabulary)
        information = np.array([self._knowledge.information(word) for word in vocabulary], dtype=np.float32)
        holds, meaning, order = np.zeros((3, len(sentences), len(vocabulary)), dtype=np.float32)
        for row, sentence in enumerate(sentences):
            if not sentence:
                continue
            own = np.array([column[word] for word in sentence])
            to_own = similarities[own]
            to_own[np.arange(len(own)), own] = 2  # a word matches itself before any synonym
            match, best = to_own.argmax(axis=0), np.minimum(to_own.max(axis=0), 1)
            holds[row, own] = 1
            meaning[row] = np.where(best > SEMANTIC_THRESHOLD, best * information * information[own[match]], 0)
            order[row] = np.where(best > ORDER_THRESHOLD, match + 1, 0)
        return holds, meaning, order


def _over_joint_words(holds: np.ndarray, entries: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For all pairs at once: the dot product and both squared lengths, summed over only the pair's own words."""
    inside, outside = entries * holds, entries * (1 - holds)
    products = inside @ entries.T + outside @ inside.T
    squares = (inside**2).sum(axis=1)[:, None] + outside**2 @ holds.T
    return products, squares, squares.T
