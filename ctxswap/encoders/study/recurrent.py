"""Recurrent layers in numpy, with torch's weight layout, for models that run without torch."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np


class Layer(NamedTuple):
    weight_ih: np.ndarray
    weight_hh: np.ndarray
    bias_ih: np.ndarray
    bias_hh: np.ndarray

    @classmethod
    def named(cls, tensors: Mapping[str, np.ndarray], prefix: str, suffix: str = "_l0") -> Layer:
        return cls(*(np.asarray(tensors[f"{prefix}{name}{suffix}"], dtype=np.float32) for name in cls._fields))

    @property
    def width(self) -> int:
        return self.weight_hh.shape[1]


def sigmoid(values: np.ndarray) -> np.ndarray:
    return 0.5 * np.tanh(0.5 * values) + 0.5


def lstm_step(gates: np.ndarray, cell: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The new state and cell, from the four gates' summed inputs."""
    width = cell.shape[-1]
    opened = sigmoid(gates)
    cell = opened[..., width : 2 * width] * cell + opened[..., :width] * np.tanh(gates[..., 2 * width : 3 * width])
    return opened[..., 3 * width :] * np.tanh(cell), cell


def lstm_states(layer: Layer, words: np.ndarray) -> np.ndarray:
    state = cell = np.zeros(layer.width, dtype=np.float32)
    states = []
    for projected in words @ layer.weight_ih.T + layer.bias_ih + layer.bias_hh:
        state, cell = lstm_step(projected + layer.weight_hh @ state, cell)
        states.append(state)
    return np.stack(states)


def gru_last_state(layer: Layer, words: np.ndarray) -> np.ndarray:
    width = layer.width
    state = np.zeros(width, dtype=np.float32)
    for projected in words @ layer.weight_ih.T + layer.bias_ih:
        recurrent = layer.weight_hh @ state + layer.bias_hh
        gates = sigmoid(projected[: 2 * width] + recurrent[: 2 * width])
        proposal = np.tanh(projected[2 * width :] + gates[:width] * recurrent[2 * width :])
        state = gates[width:] * state + (1 - gates[width:]) * proposal
    return state
