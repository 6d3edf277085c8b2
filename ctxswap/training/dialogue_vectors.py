"""The dialogue vector model: word2vec's idea with utterances for words. It sees dialogues, never act labels."""

from __future__ import annotations

import random
from itertools import islice
from pathlib import Path

import torch
from torch import nn

from ctxswap.training import loop
from ctxswap.training.act_corpus import ActCorpus
from ctxswap.training.small_models import build_vocabulary, save

DIALOGUES, STEPS, BATCH = 20_000, 2500, 512
WORD_DIMENSIONS, OUTPUT = 256, 64
WINDOW = (-2, -1, 1, 2)


class DialogueVectors(nn.Module):
    def __init__(self, words: int, utterances: int) -> None:
        super().__init__()
        self.words = nn.EmbeddingBag(words, WORD_DIMENSIONS, mode="sum")
        nn.init.normal_(self.words.weight, std=0.05)
        self.hidden = nn.Linear(WORD_DIMENSIONS, OUTPUT)
        self.neighbours = nn.Linear(OUTPUT, len(WINDOW) * (utterances + 1))


def train(data: Path | None, out: Path, *, scale: float = 1.0) -> None:
    generated = islice(ActCorpus.load().dialogues("training"), max(10, round(DIALOGUES * scale)))
    dialogues = [[text for text, _ in dialogue] for dialogue in generated]
    texts = sorted({text for dialogue in dialogues for text in dialogue})
    index, vocabulary = {text: row for row, text in enumerate(texts)}, build_vocabulary(texts, 10_000)
    contexts = torch.tensor(
        [
            [index[dialogue[at + step]] if 0 <= at + step < len(dialogue) else len(texts) for step in (0, *WINDOW)]
            for dialogue in dialogues
            for at in range(len(dialogue))
        ],
        device=loop.device(),
    )
    ids = [vocabulary.ids(text) for text in texts]
    flat = torch.tensor([word for row in ids for word in row], device=loop.device())
    offsets = torch.tensor([0, *map(len, ids[:-1])], device=loop.device()).cumsum(dim=0)
    torch.manual_seed(0)
    model = DialogueVectors(len(vocabulary.words), len(texts))

    def losses(rng: random.Random) -> dict[str, torch.Tensor]:
        batch = contexts[rng.choices(range(len(contexts)), k=BATCH)]
        vectors = model.hidden(model.words(flat, offsets).tanh())[batch[:, 0]]
        logits = model.neighbours(vectors).view(BATCH * len(WINDOW), -1)
        return {"neighbours": nn.functional.cross_entropy(logits, batch[:, 1:].flatten())}

    loop.train(model, losses, loop.Stage("dvm", max(1, round(STEPS * scale)), 5e-3), out)
    save(model, vocabulary, out, ("words.", "hidden."))
