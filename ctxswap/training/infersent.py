"""The recipe of the bundled `infersent`: NLI, distillation, and contrast on dialogue."""

from __future__ import annotations

import json
import random
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional

from ctxswap.encoders.infersent import InferSent
from ctxswap.languages.en.hard_negatives import drop_words, hard_negative
from ctxswap.languages.loader import builtin_language
from ctxswap.training import loop
from ctxswap.training.bilstm import BiLstm, export
from ctxswap.training.calibration import calibrate
from ctxswap.training.corpora import NLI_LABELS, NliPair
from ctxswap.training.dialogue_data import DialogueData, chat_topics
from ctxswap.training.teacher import DEFAULT_TEACHER, Teacher, principal_axes

WORD_DIMENSIONS, HIDDEN, OUTPUT = 256, 256, 384
# The teacher fills this many dimensions. The rest is free for what it misses, such as polarity.
DISTILLED = 352
TEMPERATURE = 0.07
Task = Callable[[random.Random], torch.Tensor]


class NliClassifier(nn.Sequential):
    """InferSent's objective: three classes from [u, v, |u - v|, u * v]."""

    def __init__(self, width: int) -> None:
        super().__init__(nn.Linear(4 * width, 256), nn.ReLU(), nn.Linear(256, len(NLI_LABELS)))

    def logits(self, encoder: BiLstm, pairs: Sequence[NliPair], scale: float = 1.0) -> torch.Tensor:
        u, v = (encoder([pair.premise for pair in pairs] + [pair.hypothesis for pair in pairs]) * scale).chunk(2)
        return self(torch.cat([u, v, (u - v).abs(), u * v], dim=1))

    def loss(self, encoder: BiLstm, pairs: Sequence[NliPair], scale: float = 1.0) -> torch.Tensor:
        logits = self.logits(encoder, pairs, scale)
        labels = torch.tensor([NLI_LABELS.index(pair.label) for pair in pairs], device=logits.device)
        return functional.cross_entropy(logits, labels)


class Student(nn.Module):
    def __init__(self, teacher: Teacher, data_folder: Path, scale: float) -> None:
        super().__init__()
        torch.manual_seed(0)
        tokenizer, table = teacher.word_pieces(WORD_DIMENSIONS)
        self.encoder = BiLstm(tokenizer, table, HIDDEN, OUTPUT)
        self.classifier = NliClassifier(OUTPUT)
        self.data = DialogueData.load(data_folder, tokenizer.vocabulary, scale)
        # Only spoken wordings: those that are merely recognised stay unseen, to calibrate the thresholds on.
        self.pool = [[w.text for w in act.wordings if w.spoken] for act in builtin_language("en").pool.acts.values()]
        self.topics = chat_topics()
        self._targets = teacher.vectors(self.data.general + self.data.dialogue)
        self._axes = principal_axes(torch.stack(list(self._targets.values())[::4]).float(), DISTILLED)
        self._acts = list(self.data.sgd_acts)
        self._act_weights = [min(len(texts), 100) ** 0.7 for texts in self.data.sgd_acts.values()]
        self._kin = _acts_sharing_slots(self._acts)

    def distil(self, rng: random.Random) -> torch.Tensor:
        general, dialogue = rng.choices(self.data.general, k=120), rng.choices(self.data.dialogue, k=24)
        vectors = self.encoder(general + dialogue)[:, :DISTILLED]
        targets = torch.stack([self._targets[text] for text in general + dialogue]).float() @ self._axes
        targets = functional.normalize(targets).to(vectors.device)
        vectors = torch.cat([vectors[: len(general)], functional.normalize(vectors[len(general) :])])
        return 6 * (1 - (vectors * targets).sum(dim=1)).mean()

    def nli(self, rng: random.Random) -> torch.Tensor:
        return 0.5 * self.classifier.loss(self.encoder, rng.choices(self.data.nli, k=32), scale=12)

    def sgd(self, rng: random.Random) -> torch.Tensor:
        """Same-act turns, among acts that share a slot and so are easily confused."""
        seeds = rng.choices(self._acts, self._act_weights, k=10)
        acts = dict.fromkeys(seeds + [act for seed in seeds for act in rng.choices(self._kin[seed], k=3)])
        return 0.4 * self._contrast([rng.sample(self.data.sgd_acts[act], 2) for act in acts])

    def circa(self, rng: random.Random) -> torch.Tensor:
        """An answer lies nearer to its question's answers of the same label than to the others."""
        questions = rng.sample(self.data.circa, min(12, len(self.data.circa)))
        rows = [
            (text, index, label)
            for index, sides in enumerate(questions)
            for label, texts in enumerate(sides)
            for text in rng.sample(texts, min(4, len(texts)))
        ]
        vectors = self.encoder([drop_words(text, rng) for text, _, _ in rows])
        question, label = torch.tensor([row[1:] for row in rows], device=vectors.device).T
        rivals = question[:, None] == question
        # One free dimension holds yes against no, which carries over to unseen questions.
        polarity = functional.binary_cross_entropy_with_logits(vectors[:, -1] * 5, label.float())
        return 0.3 * _neighbour_loss(vectors, rivals & (label[:, None] == label), rivals, 0.15) + 1.5 * polarity

    def paraphrases(self, rng: random.Random) -> torch.Tensor:
        groups = rng.sample(self.data.pivots, min(16, len(self.data.pivots)))
        groups += rng.sample(self.data.intents, min(12, len(self.data.intents)))
        return 0.2 * self._contrast([rng.sample(group, 2) for group in groups], rng)

    def acts(self, rng: random.Random) -> torch.Tensor:
        start = rng.randrange(len(self.pool))  # neighbours in a file are about one topic
        chosen = {*range(start, min(start + 14, len(self.pool))), *rng.choices(range(len(self.pool)), k=14)}
        return 0.3 * self._contrast([rng.sample(self.pool[index], 2) for index in sorted(chosen)], rng)

    def chat(self, rng: random.Random) -> torch.Tensor:
        groups = [rng.sample(topic, 3) for topic in rng.sample(self.topics, 40)]
        return 0.6 * self._contrast([[drop_words(text, rng) or text for text in group] for group in groups])

    def _contrast(self, groups: list[list[str]], rng: random.Random | None = None) -> torch.Tensor:
        """Each text is nearest to its own group. With `rng`, hard negatives join the batch."""
        texts = [text for group in groups for text in group]
        labels = [index for index, group in enumerate(groups) for _ in group]
        if rng:
            negatives = [text for group in groups if (text := hard_negative(group[0], rng)) and text not in texts]
            texts += negatives
            labels += range(len(groups), len(groups) + len(negatives))
        vectors = self.encoder(texts)
        group_of = torch.tensor(labels, device=vectors.device)
        same = group_of[:, None] == group_of
        return _neighbour_loss(vectors, same, torch.ones_like(same), TEMPERATURE)


def _neighbour_loss(
    vectors: torch.Tensor, group: torch.Tensor, rivals: torch.Tensor, temperature: float
) -> torch.Tensor:
    """Minus the log-probability that a vector's soft nearest neighbour among `rivals` is a fellow."""
    others = ~torch.eye(len(vectors), dtype=torch.bool, device=vectors.device)
    scores = (vectors @ vectors.T / temperature).masked_fill(~(rivals & others), -1e4).log_softmax(dim=1)
    group = group & others
    return -scores.masked_fill(~group, -1e4).logsumexp(dim=1)[group.any(dim=1)].mean()


def _acts_sharing_slots(acts: list[str]) -> dict[str, list[str]]:
    slots = {act: set(re.findall(r"\((\w*)\)", act)) for act in acts}
    return {
        act: sorted(acts, key=lambda other: -len(slots[act] & slots[other]) / len(slots[act] | slots[other]))[:10]
        for act in acts
    }


def _losses(student: Student, tasks: list[Task]) -> loop.Losses:
    def losses(rng: random.Random) -> dict[str, torch.Tensor]:
        return {task.__name__: task(rng) for task in (student.distil, rng.choice(tasks))}

    return losses


def train(data: Path, out: Path, *, scale: float = 1.0, teacher: str = DEFAULT_TEACHER) -> None:
    """Train into `out`. `scale` shrinks the data and the steps, for a trial run."""
    student = Student(Teacher(teacher, out / "teacher"), data, scale)
    general: list[Task] = [student.nli, student.sgd, student.sgd, student.circa, student.paraphrases]
    steps = max(1, round(1000 * scale))
    loop.train(student, _losses(student, general), loop.Stage("general", 3 * steps, 3e-3, annealed_by=5 * steps), out)
    dialogue = [*general, student.acts, student.acts, *[student.chat] * 4]
    loop.train(student, _losses(student, dialogue), loop.Stage("dialogue", 3 * steps // 2, 1.6e-3), out)
    export(student.encoder, out)
    (out / "thresholds.json").write_text(json.dumps(calibrate(InferSent(out))) + "\n", encoding="utf-8")
