"""The study's procedures. Each gives one score for each fold or run."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import adjusted_rand_score
from sklearn.model_selection import StratifiedKFold
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC

from eval.study.samples import NEAR_COPY, SwapPool, SwapSample

DISTANCES = ("euclidean", "cosine")
CLASSIFIERS: dict[str, Callable[[], Any]] = {
    "lr": LogisticRegression,
    "nn": lambda: MLPClassifier((10,), solver="lbfgs", max_iter=100, random_state=0),
    "svm": lambda: SVC(gamma=1.0),
}
# The one input is rounded to this many standard deviations, so that equal inputs can be fitted as one weighted row.
_RESOLUTION = 0.02
_EXAMPLES = 3


def classify(distances: np.ndarray, labels: np.ndarray, classifier: str, folds: int) -> dict[str, list[float]]:
    """Predict a pair's label from its distance alone, by stratified cross-validation."""
    scores: dict[str, list[float]] = {"uar": [], "accuracy": [], "f1": []}
    classes = np.unique(labels)
    for train, test in StratifiedKFold(folds, shuffle=True, random_state=0).split(distances, labels):
        standard = (distances - distances[train].mean()) / (distances[train].std() or 1.0)
        steps = np.round(standard / _RESOLUTION)
        rows, weights = np.unique(np.column_stack([steps[train], labels[train]]), axis=0, return_counts=True)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            model = CLASSIFIERS[classifier]().fit(rows[:, :1] * _RESOLUTION, rows[:, 1], sample_weight=weights)
        predicted, truth = model.predict(steps[test, None] * _RESOLUTION), labels[test]
        scores["uar"].append(float(np.mean([(predicted[truth == label] == label).mean() for label in classes])))
        scores["accuracy"].append(float((predicted == truth).mean()))
        hits = np.sum((predicted == 1) & (truth == 1))
        scores["f1"].append(float(2 * hits / max(np.sum(predicted == 1) + np.sum(truth == 1), 1)))
    return scores if len(classes) == 2 else {"uar": scores["uar"]}


def cluster(vectors: np.ndarray, rows: Sequence[int], acts: Sequence[str], starts: int) -> list[float]:
    """k-Means with one cluster an act. `rows` gives each utterance's vector, so a repeated text counts each time."""
    clusters = min(len(set(acts)), len(vectors))
    weights = np.bincount(rows, minlength=len(vectors))
    fits = (KMeans(clusters, n_init=1, random_state=seed).fit(vectors, sample_weight=weights) for seed in range(starts))
    return [float(adjusted_rand_score(acts, fit.labels_[list(rows)])) for fit in fits]


@dataclass
class SwapScores:
    nearest: list[float] = field(default_factory=list)
    farthest: list[float] = field(default_factory=list)  # what a reversed sign would give
    examples: list[dict[str, Any]] = field(default_factory=list)


def swap(samples: Sequence[SwapSample], distance_matrix: Callable[[list[str]], np.ndarray]) -> SwapScores:
    """Replace each exchange's text by the nearest other one. It is right if that can perform the same act."""
    scores = SwapScores()
    for sample in samples:
        right, reversed_right = [], []
        for pool in sample:
            distances, excluded = distance_matrix(pool.texts), _excluded(pool)
            nearest = np.where(excluded, np.inf, distances).argmin(axis=1)
            farthest = np.where(excluded, -np.inf, distances).argmax(axis=1)
            for position, (text, act) in enumerate(pool.exchanges):
                right.append(act in pool.acts[nearest[text]] and not excluded[text, nearest[text]])
                reversed_right.append(act in pool.acts[farthest[text]] and not excluded[text, farthest[text]])
                if position % 37 == 0 and sum(e["right"] == right[-1] for e in scores.examples) < _EXAMPLES:
                    example = {"context": pool.context, "act": act, "text": pool.texts[text], "right": right[-1]}
                    scores.examples.append(example | {"swap": pool.texts[nearest[text]]})
        scores.nearest.append(float(np.mean(right)))
        scores.farthest.append(float(np.mean(reversed_right)))
    return scores


def _excluded(pool: SwapPool) -> np.ndarray:
    itself = np.eye(len(pool.texts), dtype=bool)
    if not pool.skip_near_copies:
        return itself
    word_sets = [set(re.findall(r"[\w{}']+", text.lower())) for text in pool.texts]
    columns = {word: column for column, word in enumerate(set().union(*word_sets))}
    holds = np.zeros((len(word_sets), len(columns)), dtype=np.float32)
    for row, words in enumerate(word_sets):
        holds[row, [columns[word] for word in words]] = 1
    shared, sizes = holds @ holds.T, holds.sum(axis=1)
    return itself | (shared > NEAR_COPY * (sizes[:, None] + sizes - shared))


def distance_matrix(vectors: np.ndarray, distance: str) -> np.ndarray:
    products = vectors @ vectors.T
    squares = products.diagonal()
    if distance == "cosine":
        return 1 - products / np.maximum(np.sqrt(squares[:, None] * squares), 1e-12)
    return np.sqrt(np.maximum(squares[:, None] + squares - 2 * products, 0))
