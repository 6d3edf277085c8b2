"""Hashed character 3- and 4-grams within words: no weights, and the same in every language."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

import numpy as np

from ctxswap.encoders.protocols import require_texts

_WIDTH = 2048


class CharacterNgrams:
    fingerprint = "ngrams-within-words"

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        require_texts(texts)
        vectors = np.zeros((len(texts), _WIDTH), dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            words = [f" {word} " for word in text.casefold().split()]
            grams = (word[at : at + size] for word in words for size in (3, 4) for at in range(len(word) - size + 1))
            buckets = [zlib.crc32(gram.encode(errors="replace")) % _WIDTH for gram in grams]
            if buckets:
                counts = np.bincount(buckets, minlength=_WIDTH)
                vector[:] = counts / np.linalg.norm(counts)
        return vectors
