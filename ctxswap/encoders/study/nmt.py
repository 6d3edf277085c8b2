"""The whitepaper's NMT scorer in numpy: an LSTM encoder and decoder, with or without Luong's general attention."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import numpy as np

from ctxswap.encoders.study.prefix_tree import TranslationScorer, log_softmax
from ctxswap.encoders.study.recurrent import Layer, lstm_states, lstm_step
from ctxswap.encoders.study.small_models import END, SmallModel


class _State(NamedTuple):
    memory: np.ndarray  # the query's encoder states
    keys: np.ndarray | None  # the same, through the attention's matrix
    hidden: np.ndarray
    cell: np.ndarray


class Nmt(SmallModel, TranslationScorer):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._onward, self._backward, self._decoder = (
            Layer.named(self.tensors, prefix) for prefix in ("onward.", "backward.", "decoder.")
        )
        self._words = self.tensors["embedding.weight"]

    def tokens(self, text: str) -> list[int]:
        return self.vocabulary.ids(text)

    def start(self, query: str) -> _State:
        words = self._words[self.vocabulary.ids(query)]
        onward, backward = lstm_states(self._onward, words), lstm_states(self._backward, words[::-1])
        memory, hidden = np.hstack([onward, backward[::-1]]), np.hstack([onward[-1:], backward[-1:]])
        keys = memory @ self.tensors["attention.weight"] if "attention.weight" in self.tensors else None
        return self.advance(_State(memory, keys, hidden, hidden), np.zeros(1, dtype=int), np.array([END]))

    def advance(self, state: _State, rows: np.ndarray, tokens: np.ndarray) -> _State:
        layer = self._decoder
        gates = self._words[tokens] @ layer.weight_ih.T + state.hidden[rows] @ layer.weight_hh.T
        return _State(state.memory, state.keys, *lstm_step(gates + layer.bias_ih + layer.bias_hh, state.cell[rows]))

    def output_layer(self, words: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
        """The output layer shares the word vectors."""
        bias = self.tensors["bias"]
        return (self._words.T, bias) if words is None else (np.ascontiguousarray(self._words[words].T), bias[words])

    def logits(self, state: _State, layer: tuple[np.ndarray, np.ndarray]) -> np.ndarray:
        features = state.hidden
        if state.keys is not None:
            features = np.hstack([np.exp(log_softmax(state.hidden @ state.keys.T)) @ state.memory, state.hidden])
        return np.tanh(features @ self.tensors["combine.weight"].T) @ layer[0] + layer[1]
