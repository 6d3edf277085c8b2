"""The table that the terminal gets."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean

from eval.study.experiments import Row
from eval.study.significance import pooled_scores


def summary_table(results: Sequence[Row]) -> str:
    scores = pooled_scores(results)
    models = list(dict.fromkeys(row["model"] for row in results))
    if pool := scores.get(("swapping", "pool")):
        models.sort(key=lambda model: -fmean(pool.get(model) or [0]))
    rows = [["", *(task for task, _ in scores)], ["model", *(corpus for _, corpus in scores)]]
    rows += [
        [model, *(f"{fmean(own[model]):.3f}" if model in own else "-" for own in scores.values())] for model in models
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]
    return "\n".join([*lines, "Means over distances and classifiers. Higher is better."])
