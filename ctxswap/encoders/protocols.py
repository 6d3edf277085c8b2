"""The two kinds of model. Any object with the right method fits.

Either may also have:
- `thresholds`, such as `{"euclidean": 0.7}`: the distance within which a text is recognised. Without it the model
  only orders wordings.
- `multilingual = True`, if those thresholds hold outside English.
- `fingerprint`, a string that changes whenever its vectors do. It keys the disk cache.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

import numpy as np


@runtime_checkable
class Encoder(Protocol):
    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """A float32 matrix with one row a text. A row never depends on the other texts."""


@runtime_checkable
class PairScorer(Protocol):
    def score(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        """One similarity a pair: higher is more alike, and 1 is the same."""


Model = Encoder | PairScorer


def require_texts(texts: Sequence[str]) -> None:
    if isinstance(texts, str):
        raise TypeError("encode takes a list of texts: write encode([text]).")
