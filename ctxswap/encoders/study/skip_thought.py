"""Skip-thought vectors: a GRU's last state. The default weights are this project's small ones."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ctxswap.encoders.distance import unit
from ctxswap.encoders.protocols import Encoder
from ctxswap.encoders.study.recurrent import Layer, gru_last_state
from ctxswap.encoders.study.released import ReleasedSkipThought
from ctxswap.encoders.study.small_models import OneAtATime, SmallModel


class SkipThought(SmallModel, OneAtATime):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._gru = Layer.named(self.tensors, "encoder.")

    def vector(self, text: str) -> np.ndarray:
        return unit(gru_last_state(self._gru, self.tensors["embedding.weight"][self.vocabulary.ids(text)]))


def load(folder: Path) -> Encoder:
    return ReleasedSkipThought(folder) if (folder / "uni_skip.npz").exists() else SkipThought(folder)
