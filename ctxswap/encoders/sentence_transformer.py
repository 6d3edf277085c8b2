"""`st:<hub name or folder>`: any sentence-transformers model."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ctxswap.encoders.protocols import require_texts
from ctxswap.errors import CtxswapError, require_extra

CALIBRATION = Path(__file__).parent / "st_thresholds.json"


class SentenceTransformerEncoder:
    def __init__(self, name: str) -> None:
        require_extra("models", f"The encoder st:{name}", "sentence_transformers")
        import torch
        from sentence_transformers import SentenceTransformer

        torch.set_num_threads(1)
        try:
            try:
                self._model = SentenceTransformer(name, device="cpu", local_files_only=True)
            except OSError:
                self._model = SentenceTransformer(name, device="cpu")
        except (OSError, ValueError) as error:
            reason = str(error).strip().splitlines()[0]
            raise CtxswapError(f"Cannot load st:{name} ({reason}). Give a Hugging Face name or a folder.") from error
        calibration = json.loads(CALIBRATION.read_text(encoding="utf-8"))
        calibrated = calibration.get(name) or calibration.get(f"sentence-transformers/{name}") or {}
        self.thresholds = calibrated.get("thresholds", {})
        self.multilingual = calibrated.get("multilingual", False)
        digest = hashlib.sha256(name.encode())
        for parameter in self._model.parameters():
            digest.update(parameter.detach().flatten()[-256:].float().numpy().tobytes())
        self.fingerprint = digest.hexdigest()

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        require_texts(texts)
        if not texts:
            return self.encode([""])[:0]
        return np.asarray(self._model.encode(list(texts), show_progress_bar=False), dtype=np.float32)
