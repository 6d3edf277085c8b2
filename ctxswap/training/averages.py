"""The word-average and LSTM-average models, trained with the whitepaper's margin loss."""

from __future__ import annotations

import random
from pathlib import Path

import torch
from torch import nn

from ctxswap.training import loop
from ctxswap.training.paraphrase_pairs import ParaphrasePairs
from ctxswap.training.small_models import PADDING, padded, save

MARGIN, BATCH, STEPS = 0.4, 100, 700
WORD_DIMENSIONS, HIDDEN = 192, 128


class Average(nn.Module):
    def __init__(self, vectors: torch.Tensor, recurrent: bool) -> None:
        super().__init__()
        self.embedding = nn.Embedding.from_pretrained(vectors, freeze=False)
        self.onward = nn.LSTM(vectors.shape[1], HIDDEN, batch_first=True) if recurrent else None
        self.backward = nn.LSTM(vectors.shape[1], HIDDEN, batch_first=True) if recurrent else None

    def forward(self, ids: list[list[int]]) -> torch.Tensor:
        sums = []
        for lstm, direction in ((self.onward, 1), (self.backward, -1)) if self.onward else ((None, 1),):
            rows = padded([row[::direction] for row in ids])
            states = self.embedding(rows.clamp(min=0))
            sums.append(((lstm(states)[0] if lstm else states) * (rows != PADDING)[:, :, None]).sum(dim=1))
        return nn.functional.normalize(torch.cat(sums, dim=1))


def margin_loss(vectors: torch.Tensor) -> torch.Tensor:
    """Rows i and i + n are a pair. Each side's negative is the closest other sentence in the batch."""
    similarity, rows = vectors @ vectors.T, torch.arange(len(vectors), device=vectors.device)
    pair = rows % (len(vectors) // 2)
    negative = similarity.masked_fill(pair[:, None] == pair, -1).max(dim=1).values
    return 2 * (MARGIN - similarity[rows, rows.roll(len(vectors) // 2)] + negative).clamp(min=0).mean()


def train(data: Path, out: Path, *, scale: float = 1.0, recurrent: bool = False) -> None:
    pairs = ParaphrasePairs(data)
    torch.manual_seed(0)
    model = Average(pairs.word_vectors(WORD_DIMENSIONS, out), recurrent)

    def losses(rng: random.Random) -> dict[str, torch.Tensor]:
        first, second = zip(*pairs.draw(rng, BATCH), strict=True)
        return {"margin": margin_loss(model([pairs.vocabulary.ids(text) for text in first + second]))}

    loop.train(model, losses, loop.Stage("average", max(1, round(STEPS * scale)), 3e-3), out)
    save(model, pairs.vocabulary, out)


def train_lstm(data: Path, out: Path, *, scale: float = 1.0) -> None:
    train(data, out, scale=scale, recurrent=True)
