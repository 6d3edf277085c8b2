"""Finds the distance within which an encoder's nearest wording can be trusted."""

from __future__ import annotations

import numpy as np

from ctxswap.encoders.distance import distances
from ctxswap.encoders.protocols import Encoder
from ctxswap.languages.loader import builtin_language

PRECISION = 0.97  # before the guards, which refuse most of the rest


def calibrate(encoder: Encoder) -> dict[str, float]:
    """Match the built-in pool's unspoken wordings to its spoken ones, and keep the widest distance that is precise."""
    pool = builtin_language("en").pool
    wordings = [wording for act in pool.acts.values() for wording in act.wordings]
    known = list(dict.fromkeys(wording.text for wording in wordings if wording.spoken))
    queries = sorted({wording.text for wording in wordings} - set(known))
    known_vectors, query_vectors = encoder.encode(known), encoder.encode(queries)

    def acts(text: str) -> set[str]:
        return {act.name for act, _ in pool.listings(text)}

    thresholds = {}
    for distance in ("euclidean", "cosine"):
        matches = []
        for query, vector in zip(queries, query_vectors, strict=True):
            measured = distances(vector, known_vectors, distance)
            matches.append((float(measured.min()), bool(acts(query) & acts(known[int(measured.argmin())]))))
        matches.sort()
        precision = np.cumsum([right for _, right in matches]) / np.arange(1, len(matches) + 1)
        if (precise := np.flatnonzero(precision >= PRECISION)).size:
            thresholds[distance] = round(matches[precise[-1]][0], 3)
    return thresholds
