"""The stronger model that a small one learns from: its word pieces and its sentence vectors."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from tqdm import tqdm

from ctxswap.encoders.wordpiece import WordPiece

DEFAULT_TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
_CHUNK = 4096


class Teacher:
    def __init__(self, name: str, folder: Path) -> None:
        self._name, self._folder = name, folder
        self._model = SentenceTransformer(name)

    def word_pieces(self, dimensions: int) -> tuple[WordPiece, torch.Tensor]:
        """The teacher's vocabulary, and its embedding table reduced by PCA."""
        ids = self._model.tokenizer.get_vocab()
        pieces = [piece for piece in sorted(ids, key=ids.get) if not piece.startswith("[unused")]
        table = self._model[0].auto_model.get_input_embeddings().weight.detach().cpu()
        table = table[[ids[piece] for piece in pieces]]
        table = table - table.mean(dim=0)
        reduced = table @ principal_axes(table, dimensions)
        return WordPiece(pieces), reduced / reduced.std() / 2

    def vectors(self, texts: Iterable[str]) -> dict[str, torch.Tensor]:
        """Saved chunk by chunk, so that an interrupted run loses little."""
        ordered = sorted(set(texts), key=lambda text: (len(text), text))
        self._folder.mkdir(parents=True, exist_ok=True)
        vectors: dict[str, torch.Tensor] = {}
        for start in tqdm(range(0, len(ordered), _CHUNK), desc="teacher", unit="chunk"):
            chunk = ordered[start : start + _CHUNK]
            digest = hashlib.sha256("\n".join([self._name, *chunk]).encode()).hexdigest()[:20]
            path = self._folder / f"{digest}.npy"
            if not path.exists():
                unfinished = path.with_suffix(".tmp.npy")
                np.save(unfinished, self._model.encode(chunk, batch_size=64).astype(np.float16))
                unfinished.replace(path)
            vectors.update(zip(chunk, torch.from_numpy(np.load(path)), strict=True))
        return vectors


def principal_axes(rows: torch.Tensor, count: int) -> torch.Tensor:
    _, axes = torch.linalg.eigh((rows.T @ rows).double())
    axes = axes.flip(1)[:, :count].float()
    # An eigenvector's sign is arbitrary; a resumed run needs the same one.
    return axes * axes.sum(dim=0).sign()
