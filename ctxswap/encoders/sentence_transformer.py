"""`st:<hub name or folder>`: any sentence-transformers model."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ctxswap.encoders.hub import load_pretrained, weights_digest
from ctxswap.encoders.protocols import require_texts
from ctxswap.errors import require_extra

CALIBRATION = Path(__file__).parent / "st_thresholds.json"


class SentenceTransformerEncoder:
    def __init__(self, name: str) -> None:
        require_extra("models", f"The encoder st:{name}", "sentence_transformers")
        from sentence_transformers import SentenceTransformer

        self._model = load_pretrained(SentenceTransformer, name, device="cpu")
        calibration = json.loads(CALIBRATION.read_text(encoding="utf-8"))
        calibrated = calibration.get(name) or calibration.get(f"sentence-transformers/{name}") or {}
        self.thresholds = calibrated.get("thresholds", {})
        self.multilingual = calibrated.get("multilingual", False)
        self.fingerprint = weights_digest(self._model, repr(self._model))
        self.size = sum(parameter.nbytes for parameter in self._model.parameters())

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        require_texts(texts)
        if not texts:
            return self.encode([""])[:0]
        return np.asarray(self._model.encode(list(texts), show_progress_bar=False), dtype=np.float32)
