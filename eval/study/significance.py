"""Welch's t-tests between models, and the ANOVA of model by distance for swapping."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
from scipy import stats

from eval.study.experiments import Row

MAIN_METRICS = ("uar", "ari", "recall_at_p90")
Scores = dict[tuple[str, str], dict[str, list[float]]]


def is_main(row: Row) -> bool:
    return row["metric"] in MAIN_METRICS or row["task"] == "swapping"


def pooled_scores(results: Sequence[Row], **only: Any) -> Scores:
    """Each model's folds or runs over all distances and classifiers, as the paper pools them."""
    scores: Scores = defaultdict(lambda: defaultdict(list))
    for row in results:
        if ("metric" in only or is_main(row)) and all(row.get(key) == value for key, value in only.items()):
            scores[row["task"], row["corpus"]][row["model"]] += row["scores"]
    return scores


def welch(first: Sequence[float], second: Sequence[float]) -> dict[str, float | None]:
    errors = [np.var(scores, ddof=1) / len(scores) for scores in (first, second)]
    difference = float(np.mean(first) - np.mean(second))
    if sum(errors) < 1e-18:  # neither varies, so there is no test to make
        return {"t": None, "df": None, "p": None, "difference": difference}
    t = difference / np.sqrt(sum(errors))
    df = sum(errors) ** 2 / (errors[0] ** 2 / (len(first) - 1) + errors[1] ** 2 / (len(second) - 1))
    return {"t": float(t), "df": float(df), "p": float(2 * stats.t.sf(abs(t), df)), "difference": difference}


def t_tests(results: Sequence[Row]) -> list[dict[str, Any]]:
    """Every pair of models, the better one first."""
    tests = []
    for (task, corpus), models in pooled_scores(results).items():
        for better, worse in combinations(sorted(models, key=lambda model: -np.mean(models[model])), 2):
            test = welch(models[better], models[worse])
            tests.append({"task": task, "corpus": corpus, "better": better, "worse": worse, **test})
    return tests


def two_way_anova(cells: np.ndarray) -> dict[str, dict[str, float]]:
    """A balanced design: `cells` is models by distances by runs."""
    models, distances, runs = cells.shape
    means = cells.mean(axis=2) - cells.mean()
    by_model, by_distance = means.mean(axis=1, keepdims=True), means.mean(axis=0, keepdims=True)
    residual_df = models * distances * (runs - 1)
    residual = ((cells - cells.mean(axis=2, keepdims=True)) ** 2).sum() / residual_df
    effects = {
        "model": (distances * runs * (by_model**2).sum(), models - 1),
        "distance": (models * runs * (by_distance**2).sum(), distances - 1),
        "model x distance": (runs * ((means - by_model - by_distance) ** 2).sum(), (models - 1) * (distances - 1)),
    }
    return {
        name: {
            "F": float(f := squares / df / residual),
            "df": df,
            "residual_df": residual_df,
            "p": float(stats.f.sf(f, df, residual_df)),
        }
        for name, (squares, df) in effects.items()
        if df and residual > 1e-18
    }


def anovas(results: Sequence[Row]) -> list[dict[str, Any]]:
    euclidean, cosine = (pooled_scores(results, task="swapping", distance=name) for name in ("euclidean", "cosine"))
    return [
        {"task": key[0], "corpus": key[1], "effect": effect, **test}
        for key, models in euclidean.items()
        for effect, test in two_way_anova(np.array([[models[name], cosine[key][name]] for name in models])).items()
    ]
