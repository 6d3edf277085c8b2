"""`infersent-nli`: the same BiLSTM, trained as the original was, on NLI alone over frozen word vectors."""

from __future__ import annotations

import json
import random
from pathlib import Path

import torch

from ctxswap.training import corpora, loop
from ctxswap.training.bilstm import BiLstm, export
from ctxswap.training.corpora import NLI_LABELS, NliPair
from ctxswap.training.infersent import HIDDEN, WORD_DIMENSIONS, NliClassifier
from ctxswap.training.teacher import DEFAULT_TEACHER, Teacher

EPOCHS, BATCH = 3, 64


def train(data: Path, out: Path, *, scale: float = 1.0) -> None:
    pairs = corpora.snli(data, "train") + corpora.counterfactual_snli(data)
    torch.manual_seed(0)
    encoder = BiLstm(*Teacher(DEFAULT_TEACHER, out).word_pieces(WORD_DIMENSIONS), HIDDEN, None)
    classifier = NliClassifier(2 * HIDDEN)

    def losses(rng: random.Random) -> dict[str, torch.Tensor]:
        return {"nli": classifier.loss(encoder, rng.sample(pairs, BATCH))}

    @torch.inference_mode()
    def accuracy(held_out: list[NliPair]) -> float:
        held_out = held_out[: max(BATCH, round(len(held_out) * scale))]
        predicted = classifier.logits(encoder, held_out).argmax(dim=1).tolist()
        return sum(NLI_LABELS[index] == pair.label for index, pair in zip(predicted, held_out, strict=True)) / len(
            held_out
        )

    stage = loop.Stage("nli", max(1, round(scale * EPOCHS * len(pairs) / BATCH)), 2e-3)
    loop.train(torch.nn.ModuleList([encoder, classifier]), losses, stage, out)
    export(encoder, out)
    scores = {"training_pairs": len(pairs), "snli_test_accuracy": round(accuracy(corpora.snli(data, "test")), 4)}
    (out / "scores.json").write_text(json.dumps(scores) + "\n", encoding="utf-8")
