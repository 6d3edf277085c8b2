"""The whitepaper's NMT scorer and its twin without attention: translating a sentence into its paraphrase."""

from __future__ import annotations

import random
from pathlib import Path

import torch
from torch import nn

from ctxswap.encoders.study.small_models import END
from ctxswap.training import loop
from ctxswap.training.paraphrase_pairs import ParaphrasePairs
from ctxswap.training.small_models import PADDING, padded, save

WORD_DIMENSIONS, HIDDEN = 128, 192
BATCH, COPIES, STEPS = 48, 24, 3000
_SAMPLED_WORDS = 1024


class Translator(nn.Module):
    """One layer and no input feeding, where OpenNMT has two and feeds: that makes it trainable on a CPU."""

    def __init__(self, vectors: torch.Tensor, attention: bool) -> None:
        super().__init__()
        # Frozen, so that a word which is rare in the pairs still stands near its synonyms.
        self.embedding = nn.Embedding.from_pretrained(vectors, freeze=True)
        self.onward = nn.LSTM(vectors.shape[1], HIDDEN // 2, batch_first=True)
        self.backward = nn.LSTM(vectors.shape[1], HIDDEN // 2, batch_first=True)
        self.decoder = nn.LSTM(vectors.shape[1], HIDDEN, batch_first=True)
        self.attention = nn.Linear(HIDDEN, HIDDEN, bias=False) if attention else None
        self.combine = nn.Linear(HIDDEN * (1 + attention), vectors.shape[1], bias=False)
        self.bias = nn.Parameter(-torch.arange(2.0, len(vectors) + 2).log())  # words are ranked by frequency

    def forward(self, sources: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        """The output vector for each target token."""
        real = sources != PADDING
        last, rows = real.sum(dim=1) - 1, torch.arange(len(sources), device=sources.device)
        mirrored = (last[:, None] - torch.arange(sources.shape[1], device=sources.device)).clamp(min=0)
        words = self.embedding(sources.clamp(min=0))
        onward, backward = self.onward(words)[0], self.backward(words[rows[:, None], mirrored])[0]
        start = torch.cat([onward[rows, last], backward[rows, last]], dim=1)[None]
        inputs = self.embedding(nn.functional.pad(targets[:, :-1], (1, 0), value=END).clamp(min=0))
        features, _ = self.decoder(inputs, (start, start))
        if self.attention:
            memory = torch.cat([onward, backward[rows[:, None], mirrored]], dim=2)
            weights = (self.attention(features) @ memory.mT).masked_fill(~real[:, None], -1e4).softmax(dim=2)
            features = torch.cat([weights @ memory, features], dim=2)
        return self.combine(features[targets != PADDING]).tanh()

    def loss(self, sources: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        """A sampled softmax: the batch's words, and a random few that stand for all the others."""
        wanted, size = targets[targets != PADDING], len(self.bias)
        own, labels = wanted.unique(return_inverse=True)
        drawn = torch.randperm(size, device=own.device)[:_SAMPLED_WORDS]
        drawn = drawn[~torch.isin(drawn, own)]
        words = torch.cat([own, drawn])
        weight = torch.tensor(max(size - len(own), 1) / max(len(drawn), 1)).log()
        bias = self.bias[words] + weight * (torch.arange(len(words), device=own.device) >= len(own))
        return nn.functional.cross_entropy(self(sources, targets) @ self.embedding.weight[words].T + bias, labels)


def train(data: Path, out: Path, *, scale: float = 1.0, attention: bool = True) -> None:
    pairs = ParaphrasePairs(data)
    torch.manual_seed(0)
    model = Translator(pairs.word_vectors(WORD_DIMENSIONS, out), attention)

    def losses(rng: random.Random) -> dict[str, torch.Tensor]:
        batch = pairs.draw(rng, BATCH) + [(text, text) for text in rng.choices(pairs.singles, k=COPIES)]
        sources, targets = (padded([pairs.vocabulary.ids(text) for text in side]) for side in zip(*batch, strict=True))
        return {"translation": model.loss(sources, targets)}

    loop.train(model, losses, loop.Stage("nmt", max(1, round(STEPS * scale)), 6e-3), out)
    save(model, pairs.vocabulary, out)


def train_without_attention(data: Path, out: Path, *, scale: float = 1.0) -> None:
    train(data, out, scale=scale, attention=False)
