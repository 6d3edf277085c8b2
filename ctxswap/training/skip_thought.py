"""A small skip-thought model: a GRU encodes a sentence of a novel, and two decoders write its neighbours."""

from __future__ import annotations

import random
from collections import defaultdict
from pathlib import Path

import torch
from torch import nn

from ctxswap.encoders.study.small_models import END
from ctxswap.training import corpora, loop
from ctxswap.training.small_models import PADDING, build_vocabulary, padded, save

VOCABULARY, WORD_DIMENSIONS, HIDDEN = 12_000, 128, 256
MAX_TOKENS, BATCH, STEPS = 20, 64, 2400
_CONDITION = 64


class SkipThought(nn.Module):
    def __init__(self, words: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, WORD_DIMENSIONS)
        nn.init.normal_(self.embedding.weight, std=0.3)
        self.encoder = nn.GRU(WORD_DIMENSIONS, HIDDEN, batch_first=True)
        self.condition = nn.Linear(HIDDEN, _CONDITION)
        self.decoders = nn.ModuleList(nn.GRU(WORD_DIMENSIONS + _CONDITION, HIDDEN, batch_first=True) for _ in range(2))
        # A full softmax would be nine tenths of the work.
        self.output = nn.AdaptiveLogSoftmaxWithLoss(HIDDEN, words, [words // 30, words // 5])

    def losses(
        self, previous: torch.Tensor, sentences: torch.Tensor, following: torch.Tensor
    ) -> dict[str, torch.Tensor]:
        _, thought = self.encoder(self.embedding(sentences))
        losses = {}
        for name, decoder, target in zip(("previous", "next"), self.decoders, (previous, following), strict=True):
            inputs = self.embedding(nn.functional.pad(target[:, :-1], (1, 0), value=END).clamp(min=0))
            condition = self.condition(thought[0])[:, None].expand(-1, target.shape[1], -1)
            states, _ = decoder(torch.cat([inputs, condition], dim=2), thought)
            losses[name] = self.output(states[target != PADDING], target[target != PADDING]).loss
        return losses


def train(data: Path, out: Path, *, scale: float = 1.0) -> None:
    novels = list(corpora.novels(data, limit=max(2, round(1000 * scale))))
    vocabulary = build_vocabulary((text for novel in novels for text in novel[::3]), VOCABULARY)
    by_length = defaultdict(list)  # the encoder's batches need no padding
    for novel in novels:
        ids = [vocabulary.ids(text) if len(text) < 8 * MAX_TOKENS else [] for text in novel]
        for triple in zip(ids, ids[1:], ids[2:], strict=False):
            if all(1 < len(sentence) <= MAX_TOKENS for sentence in triple):
                by_length[len(triple[1])].append(triple)
    groups = list(by_length.values())
    torch.manual_seed(0)
    model = SkipThought(len(vocabulary.words))

    def losses(rng: random.Random) -> dict[str, torch.Tensor]:
        batch = rng.choices(rng.choices(groups, [len(group) for group in groups])[0], k=BATCH)
        return model.losses(*map(padded, zip(*batch, strict=True)))

    loop.train(model, losses, loop.Stage("skip-thought", max(1, round(STEPS * scale)), 3e-3), out)
    save(model, vocabulary, out, ("embedding.", "encoder."))
