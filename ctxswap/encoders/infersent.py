"""A BiLSTM with max pooling, run by onnxruntime. The bundled weights are this project's, not the paper's."""

from __future__ import annotations

import hashlib
import json
import mmap
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from ctxswap.encoders.protocols import Encoder, require_texts
from ctxswap.encoders.wordpiece import WordPiece
from ctxswap.errors import CtxswapError

BUNDLED = Path(__file__).parent / "weights" / "infersent"


class InferSent:
    def __init__(self, folder: Path = BUNDLED) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        options.enable_cpu_mem_arena = False  # it would keep the memory of the longest text for ever
        thresholds = folder / "thresholds.json"
        try:
            self.fingerprint, self.size = _fingerprint_and_size(folder / "model.onnx")
            self._tokenizer = WordPiece.load(folder / "vocab.txt")
            self._session = onnxruntime.InferenceSession(
                str(folder / "model.onnx"), options, providers=["CPUExecutionProvider"]
            )
            self.thresholds = json.loads(thresholds.read_text(encoding="utf-8")) if thresholds.exists() else {}
        except Exception as error:  # onnxruntime's errors share no narrower base class
            raise CtxswapError(
                f"Cannot load the weights in {folder} ({error}).",
                "Name a folder with model.onnx and vocab.txt, as `ctxswap train infersent` writes it.",
            ) from error
        self._width = self._session.get_outputs()[0].shape[1]

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        require_texts(texts)
        vectors = np.empty((len(texts), self._width), dtype=np.float32)
        # One at a time, so that no vector depends on its batch, not even in the last bit.
        for row, text in enumerate(texts):
            ids = np.array(self._tokenizer.ids(text), dtype=np.int64)[:, None]
            vectors[row] = self._session.run(None, {"ids": ids})[0][0]
        return vectors


def _fingerprint_and_size(path: Path) -> tuple[str, int]:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as weights:
        return hashlib.sha256(weights).hexdigest(), len(weights)


def load(folder: Path = BUNDLED) -> Encoder:
    """A folder holds this project's kind of weights, or the files that InferSent's authors released."""
    if folder == BUNDLED:
        return InferSent()
    from ctxswap.encoders.study.released import INFERSENT_FILES, ReleasedInferSent

    released = [folder / name for name in INFERSENT_FILES if (folder / name).exists()]
    return ReleasedInferSent(released[-1]) if released else InferSent(folder)
