"""Hashed character 3- and 4-grams within words: no weights, and the same in every language."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

import numpy as np

from ctxswap.encoders.protocols import require_texts
from ctxswap.text.tokens import character_ngrams

_WIDTH = 2048


class CharacterNgrams:
    fingerprint = "ngrams-within-words"

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        require_texts(texts)
        vectors = np.zeros((len(texts), _WIDTH), dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            grams = character_ngrams(text.casefold().split())
            buckets = [zlib.crc32(gram.encode(errors="replace")) % _WIDTH for gram in grams]
            if buckets:
                counts = np.bincount(buckets, minlength=_WIDTH)
                vector[:] = counts / np.linalg.norm(counts)
        return vectors
