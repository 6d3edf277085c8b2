"""The dialogue vector model: summed word vectors, through a layer that learnt to predict neighbouring turns."""

from __future__ import annotations

import numpy as np

from ctxswap.encoders.study.small_models import OneAtATime, SmallModel


class DialogueVectors(SmallModel, OneAtATime):
    def vector(self, text: str) -> np.ndarray:
        summed = np.tanh(self.tensors["words.weight"][self.vocabulary.ids(text)].sum(axis=0))
        return self.tensors["hidden.weight"] @ summed + self.tensors["hidden.bias"]
