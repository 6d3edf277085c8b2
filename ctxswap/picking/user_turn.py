"""Reads the user's last message with the encoder. Its vector is kept in memory only."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cached_property, lru_cache

import numpy as np

from ctxswap.encoders.distance import TextDistance, distance_table, unit
from ctxswap.languages.language import Language

MAX_TEXT = 500  # characters that are read
NEAR_BY_CHANCE = 0.005  # the share of unrelated messages that may lie within the threshold
MARGIN = 0.95  # of the distance to any other wording's examples
PRECISION = 0.95  # of `annoyed`, on each built-in example when it is left out
_RIDGE, _SHARPNESS = 0.1, 2.0
_SCORED_MESSAGES = 46  # about a thousand pairs
_REMEMBERED = 256
Examples = tuple[str, ...]


def is_readable(text: str) -> bool:
    """A button's payload is no language."""
    return any(map(str.isalpha, text)) and not text.lstrip().startswith("/")


class UserTurnReader:
    def __init__(self, distance: TextDistance, language: Language) -> None:
        """`language` has the examples of annoyed and calm messages."""
        self._distance, self._language = distance, language
        self._vector = lru_cache(_REMEMBERED)(distance.private_vector)
        self._vectors = lru_cache(None)(distance.vectors)
        self._nearest = lru_cache(_REMEMBERED)(self._measure)

    def is_annoyed(self, text: str) -> bool:
        return is_readable(text) and self.annoyance is not None and self.annoyance(text[:MAX_TEXT])

    def nearest(self, text: str, groups: Collection[Examples]) -> set[Examples]:
        """The group that the text is near, and clearly nearer than to others. Groups that share the example tie."""
        if not groups or not is_readable(text):
            return set()
        found = {group: self._nearest(text[:MAX_TEXT], group) for group in groups}
        least, example = min(found.values())
        rivals = [distance for group, (distance, _) in found.items() if example not in group]
        if least > self.threshold or (rivals and least >= MARGIN * min(rivals)):
            return set()
        return {group for group in groups if example in group}

    @cached_property
    def threshold(self) -> float:
        """Calibrated for any model, on the pairs of the built-in calm messages."""
        calm = self._language.user_messages["calm"]
        if self._distance.has_vectors:
            vectors = self._vectors(tuple(calm))
            pairs = distance_table(vectors, vectors, self._distance.name)[np.triu_indices(len(calm), 1)]
        else:
            few = calm[:: len(calm) // _SCORED_MESSAGES]
            pairs = np.concatenate([self._distance.measure(text, few[:at]) for at, text in enumerate(few)])
        return float(np.quantile(pairs, NEAR_BY_CHANCE))

    @cached_property
    def annoyance(self) -> Callable[[str], bool] | None:
        """Each example votes by its nearness, with a weight fitted by kernel ridge regression. It needs vectors."""
        examples = self._language.user_messages
        if not (self._distance.has_vectors and examples):
            return None
        vectors = np.concatenate([self._vectors(tuple(examples[kind])) for kind in ("annoyed", "calm")])
        labels = np.where(np.arange(len(vectors)) < len(examples["annoyed"]), 1.0, -1.0).astype(vectors.dtype)
        # Between vectors of length 1, the square of the Euclidean distance is twice the cosine distance.
        scaled: Callable[[np.ndarray], np.ndarray] = unit if self._distance.name == "cosine" else np.asarray
        vectors = scaled(vectors)
        lengths, table = (vectors**2).sum(axis=1), distance_table(vectors, vectors, "euclidean") ** 2
        scale = _SHARPNESS / max(float(np.median(table)), 1e-12)
        inverse = np.linalg.inv(np.exp(-scale * table) + _RIDGE * np.eye(len(vectors), dtype=table.dtype))
        weights = inverse @ labels
        threshold = _least_score(labels - weights / np.diag(inverse), labels > 0)

        @lru_cache(_REMEMBERED)
        def is_annoyed(text: str) -> bool:
            vector = scaled(self._vector(text))
            return bool(np.exp(-scale * (lengths + vector @ vector - 2 * (vectors @ vector))) @ weights >= threshold)

        return is_annoyed

    def _measure(self, text: str, examples: Examples) -> tuple[float, str]:
        if self._distance.has_vectors:
            row = distance_table(self._vector(text)[None], self._vectors(examples), self._distance.name)[0].tolist()
        else:
            row = self._distance.measure(text, examples)
        return min(zip(row, examples, strict=True))


def _least_score(scores: np.ndarray, annoyed: np.ndarray) -> float:
    """The lowest that keeps the precision. If none does, no message counts as annoyed."""
    order = np.argsort(-scores)
    precise = np.cumsum(annoyed[order]) / np.arange(1, len(order) + 1) >= PRECISION
    return max(float(scores[order][precise][-1]), 0.0) if precise.any() else np.inf
