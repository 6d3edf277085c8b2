"""The report's section on the small-talk whitepaper."""

from __future__ import annotations

from collections.abc import Sequence

from matplotlib.figure import Figure

from eval.smalltalk.draws import PRECISION, RECALLS
from eval.study.experiments import Row

PUBLISHED = {"word-average": "0.16", "lstm-average": "0.19", "nmt": "0.33", "nmt-no-attention": "never reaches 0.9"}


def curves(rows: Sequence[Row]) -> Figure:
    figure = Figure(figsize=(9, 4.6), layout="constrained")
    axes = figure.subplots()
    for row in rows:
        if row["metric"] == "recall_at_p90" and (
            points := [(r, p) for r, p in zip(RECALLS, row["curve"], strict=True) if p]
        ):
            style = "-" if row["scoring"] == "matcher" else "--"
            axes.plot(
                *zip(*points[:-1] or points, strict=True),
                style,
                label=f"{row['model']} ({row['scoring']})".replace("$", r"\$"),
            )
    axes.axhline(PRECISION, color="#555555", linewidth=0.8)
    axes.set(xlabel="recall", ylabel="precision", xlim=(0, 0.85), ylim=(0, 1.02))
    axes.spines[["top", "right"]].set_visible(False)
    if axes.get_legend_handles_labels()[0]:
        figure.legend(loc="outside right upper", frameon=False, fontsize=9)
    return figure


def table_rows(rows: Sequence[Row]) -> list[list[str]]:
    means = {(row["model"], row["metric"]): f"{row['mean']:.3f} ± {row['std']:.3f}" for row in rows}
    others = ("recall_at_p90_nearest", "fitted_precision", "fitted_recall")
    return [
        [m, row["scoring"], means[m, row["metric"]], PUBLISHED.get(m, "-"), *(means.get((m, o), "-") for o in others)]
        for row in sorted(rows, key=lambda row: -row["mean"])
        if row["metric"] == "recall_at_p90" and (m := row["model"])
    ]
