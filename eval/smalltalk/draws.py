"""Cuts groups of questions into a lexicon and queries, and scores a matcher's answers."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ctxswap.errors import Place
from ctxswap.smalltalk import Lexicon, Topic, read_lexicon
from ctxswap.smalltalk.lexicon import LexiconBuilder
from ctxswap.smalltalk.readers import read_qna
from ctxswap.smalltalk.scorers import Best
from ctxswap.training import corpora

LEXICON_QUESTIONS, QUERIES, PRECISION = 5, 20, 0.9
RECALLS = np.linspace(0.02, 1, 50)


@dataclass(frozen=True)
class Draw:
    groups: list[list[str]]  # the lexicon
    queries: list[str]
    truth: list[int]  # each query's group, or -1 for an off-topic one

    @classmethod
    def of(cls, groups: Sequence[Sequence[str]], off_topic: Sequence[str], seed: int, queries: int = QUERIES) -> Draw:
        rng = random.Random(seed)
        drawn = [rng.sample(group, min(len(group), LEXICON_QUESTIONS + queries)) for group in groups]
        asked = [(query, index) for index, group in enumerate(drawn) for query in group[LEXICON_QUESTIONS:]]
        asked += [(query, -1) for query in off_topic]
        return cls([group[:LEXICON_QUESTIONS] for group in drawn], [q for q, _ in asked], [group for _, group in asked])

    def lexicon(self) -> Lexicon:
        return Lexicon([Topic(str(index), group, [str(index)]) for index, group in enumerate(self.groups)])

    def judge(self, matches: Sequence[Best]) -> Answers:
        group_of = [index for index, group in enumerate(self.groups) for _ in group]
        right = [group_of[match.question] == truth for match, truth in zip(matches, self.truth, strict=True)]
        return Answers(np.array([match.score for match in matches]), np.array(right), sum(t >= 0 for t in self.truth))


@dataclass(frozen=True)
class Answers:
    scores: np.ndarray
    right: np.ndarray
    in_scope: int

    def cuts(self) -> tuple[np.ndarray, np.ndarray]:
        """Precision and recall at each possible threshold."""
        order = np.argsort(-self.scores, kind="stable")
        hits, scores = self.right[order].cumsum(), self.scores[order]
        possible = np.append(scores[1:] < scores[:-1], True)
        return (hits / np.arange(1, len(hits) + 1))[possible], hits[possible] / self.in_scope

    def recall_at_precision(self) -> float:
        precision, recall = self.cuts()
        return float(recall[precision >= PRECISION].max(initial=0))

    def curve(self) -> list[float]:
        """The best precision at each of RECALLS or beyond."""
        precision, recall = self.cuts()
        return [float(precision[recall >= level].max(initial=0)) for level in RECALLS]

    def at(self, threshold: float) -> tuple[float, float]:
        accepted = self.scores >= threshold
        return float(self.right[accepted].sum() / max(accepted.sum(), 1)), float(
            self.right[accepted].sum() / self.in_scope
        )


class _EveryQuestion(LexiconBuilder):
    """Keeps the questions that differ only in case or punctuation, as the corpus has them."""

    def __init__(self) -> None:
        super().__init__()
        self.groups: dict[str, list[str]] = defaultdict(list)

    def add(self, question: str, topic: Topic, place: Place) -> None:
        self.groups[topic.name].append(question.strip())


def personality_chat(data: Path) -> list[list[str]]:
    collected = _EveryQuestion()
    read_qna(corpora.find(data, "personality_chat", "qna_chitchat_professional.qna"), collected)
    return [list(dict.fromkeys(group)) for group in collected.groups.values()]


def test_set(data: Path) -> tuple[list[list[str]], list[str]]:
    return personality_chat(data), corpora.clinc(data, "oos_test")["oos"]


def development_sets(data: Path) -> dict[str, tuple[list[list[str]], list[str]]]:
    off_topic = corpora.clinc(data, "oos_val")["oos"]
    return {
        "clinc150": (list(corpora.clinc(data, "train", held_out=True).values()), off_topic),
        "built-in lexicon": ([topic.questions for topic in read_lexicon().topics], off_topic),
    }
