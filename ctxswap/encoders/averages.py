"""The whitepaper's two baselines: the mean of word vectors, and the mean of a BiLSTM's states."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ctxswap.encoders.recurrent import Layer, lstm_states, unit
from ctxswap.encoders.small_models import OneAtATime, SmallModel


class WordAverage(SmallModel, OneAtATime):
    def vector(self, text: str) -> np.ndarray:
        return unit(self.tensors["embedding.weight"][self.vocabulary.ids(text)].mean(axis=0))


class LstmAverage(SmallModel, OneAtATime):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._onward, self._backward = Layer.named(self.tensors, "onward."), Layer.named(self.tensors, "backward.")

    def vector(self, text: str) -> np.ndarray:
        words = self.tensors["embedding.weight"][self.vocabulary.ids(text)]
        states = lstm_states(self._onward, words), lstm_states(self._backward, words[::-1])
        return unit(np.concatenate([direction.mean(axis=0) for direction in states]))
