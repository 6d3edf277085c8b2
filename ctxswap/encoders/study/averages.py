"""The whitepaper's two baselines: the mean of word vectors, and the mean of a BiLSTM's states."""

from __future__ import annotations

import zlib
from pathlib import Path

import numpy as np

from ctxswap.encoders.distance import unit
from ctxswap.encoders.study.recurrent import Layer, lstm_states
from ctxswap.encoders.study.small_models import UNKNOWN, OneAtATime, SmallModel, simple_words


class _Average(SmallModel, OneAtATime):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.fingerprint += "/own vectors for unknown words"
        self._table = self.tensors["embedding.weight"]
        self._spread = self._table.std()

    def word_vectors(self, text: str) -> np.ndarray:
        """An unknown word gets a random vector of its own, or "Can you burp?" would equal "Can you yodel?"."""
        ids = self.vocabulary.ids(text)
        vectors = self._table[ids]
        for position, word in enumerate(simple_words(text)):
            if ids[position] == UNKNOWN:
                rng = np.random.default_rng(zlib.crc32(word.encode(errors="replace")))
                vectors[position] = rng.normal(0, self._spread, vectors.shape[1])
        return vectors


class WordAverage(_Average):
    def vector(self, text: str) -> np.ndarray:
        return unit(self.word_vectors(text).mean(axis=0))


class LstmAverage(_Average):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._onward, self._backward = Layer.named(self.tensors, "onward."), Layer.named(self.tensors, "backward.")

    def vector(self, text: str) -> np.ndarray:
        words = self.word_vectors(text)
        states = lstm_states(self._onward, words), lstm_states(self._backward, words[::-1])
        return unit(np.concatenate([direction.mean(axis=0) for direction in states]))
