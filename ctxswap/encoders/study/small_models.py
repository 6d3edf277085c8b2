"""The folder format of the project's small word-level models: weights.safetensors and vocab.txt."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from ctxswap.encoders.protocols import require_texts
from ctxswap.errors import CtxswapError, require_extra

UNKNOWN, END = 0, 1
RESERVED = ("<unk>", "</s>")
MAX_WORDS = 128
_WORD = re.compile(r"[^\W_]+|'[a-z]+|\S")


def simple_words(text: str) -> list[str]:
    return _WORD.findall(text[: 40 * MAX_WORDS].lower().replace("’", "'"))[:MAX_WORDS]


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(words)
        self._ids = {word: index for index, word in enumerate(self.words)}

    def ids(self, text: str) -> list[int]:
        return [*(self._ids.get(word, UNKNOWN) for word in simple_words(text)), END]


class SmallModel:
    def __init__(self, folder: Path) -> None:
        require_extra("models", "This model", "safetensors")
        from safetensors import SafetensorError
        from safetensors.numpy import load

        try:
            content = (folder / "weights.safetensors").read_bytes()
            self.tensors = {name: tensor.astype(np.float32) for name, tensor in load(content).items()}
            self.vocabulary = Vocabulary((folder / "vocab.txt").read_text(encoding="utf-8").splitlines())
        except (OSError, ValueError, SafetensorError) as error:
            raise CtxswapError(
                f"Cannot load the weights in {folder} ({error}).",
                "Name a folder with weights.safetensors and vocab.txt, as `ctxswap train` writes it.",
            ) from error
        self.fingerprint, self.size = hashlib.sha256(content).hexdigest(), len(content)


class OneAtATime:
    """An encoder's `encode`, from its `vector` of one text."""

    def vector(self, text: str) -> np.ndarray:
        raise NotImplementedError

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        require_texts(texts)
        return np.array([self.vector(text) for text in texts or [""]], dtype=np.float32)[: len(texts)]
