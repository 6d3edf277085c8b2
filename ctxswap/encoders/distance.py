"""Distances between texts under one model."""

from __future__ import annotations

import threading
from collections.abc import Sequence

import numpy as np

from ctxswap.encoders.cache import CachedEncoder
from ctxswap.encoders.protocols import Encoder, Model
from ctxswap.errors import CtxswapError

_BATCH = 20
_CALIBRATED_IN = "en"  # unless a model says that it is multilingual
# Plans are made beside the thread that replies, and a model may not stand two threads at once.
ONE_AT_A_TIME = threading.Lock()


class EncoderFailed(CtxswapError, ValueError):
    """A model raised, or gave no usable result."""


def distances(first: np.ndarray, second: np.ndarray, distance: str) -> np.ndarray:
    """Row by row; a single vector is compared with every row."""
    if distance == "euclidean":
        return np.linalg.norm(first - second, axis=-1)
    lengths = np.linalg.norm(first, axis=-1) * np.linalg.norm(second, axis=-1)
    return np.maximum(1 - (first * second).sum(axis=-1) / np.maximum(lengths, 1e-12), 0)


def distance_table(first: np.ndarray, second: np.ndarray, distance: str) -> np.ndarray:
    """Between every row of the first and every row of the second."""
    if distance == "cosine":
        return np.maximum(1 - unit(first) @ unit(second).T, 0)
    first_lengths, second_lengths = (np.einsum("ij,ij->i", rows, rows) for rows in (first, second))
    return np.sqrt(np.maximum(first_lengths[:, None] + second_lengths - 2 * (first @ second.T), 0))


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.maximum(np.linalg.norm(vector, axis=-1, keepdims=True), 1e-12)


def for_distance(model: Model, distance: str) -> Model:
    """A pair scorer may have a variant for each distance."""
    return model.for_distance(distance) if hasattr(model, "for_distance") else model


class TextDistance:
    """Measures with either kind of model, and knows how near counts as the same."""

    def __init__(self, model: Model, distance: str) -> None:
        model = for_distance(model, distance)
        self._model = CachedEncoder(model) if isinstance(model, Encoder) else model
        self._uncached, self.name = model, distance
        self.has_vectors = isinstance(model, Encoder)
        self.threshold: float | None = getattr(model, "thresholds", {}).get(distance)
        self.multilingual: bool = getattr(model, "multilingual", False)

    def threshold_in(self, language_code: str) -> float | None:
        return self.threshold if self.multilingual or language_code == _CALIBRATED_IN else None

    def measure(self, text: str, others: Sequence[str]) -> list[float]:
        if not others:
            return []
        try:
            with ONE_AT_A_TIME:
                return self._measure(text, others)
        except Exception as error:  # a user's own model may raise anything
            raise EncoderFailed(
                f"The encoder failed with {error!r}.", "Mend it, or name another in ctxswap.yml."
            ) from error

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        """Of the project's or the pool's texts. In small batches, so that a reply never waits long for the model."""
        assert isinstance(self._model, CachedEncoder)
        batches = []
        for start in range(0, len(texts), _BATCH):
            with ONE_AT_A_TIME:
                batches.append(self._model.encode(texts[start : start + _BATCH]))
        return np.concatenate(batches)

    def private_vector(self, text: str) -> np.ndarray:
        """Of a user's words, which must not reach the cache on disk."""
        assert isinstance(self._uncached, Encoder)
        with ONE_AT_A_TIME:
            return np.asarray(self._uncached.encode([text]), dtype=np.float32)[0]

    def _measure(self, text: str, others: Sequence[str]) -> list[float]:
        if isinstance(self._model, CachedEncoder):
            vectors = self._model.encode([text, *others]).astype(np.float64)
            measured = distances(vectors[0], vectors[1:], self.name)
        else:
            measured = 1 - np.asarray(self._model.score([(text, other) for other in others]), dtype=np.float64)
        if measured.shape != (len(others),) or not np.isfinite(measured).all():
            raise ValueError("The model must give one finite score a pair")
        # Rounded, so that the last bits of a processor's arithmetic seldom decide an order.
        return [round(distance, 4) for distance in measured.tolist()]
