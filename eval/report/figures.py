"""The paper's result figures, redrawn."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from eval.report.published import PUBLISHED
from eval.study.experiments import Row
from eval.study.significance import is_main, pooled_scores

_COLOURS = ("#4477aa", "#ee9944", "#66aa77")
_LABELS = {"uar": "UAR", "ari": "ARI", "accuracy": "accuracy"}


def as_png(figure: Figure) -> bytes:
    content = io.BytesIO()
    figure.savefig(content, format="png", dpi=100, metadata={"Software": None})
    return content.getvalue()


def experiment_figure(results: Sequence[Row], key: tuple[str, str]) -> Figure:
    """Overall, by distance and by classifier, as far as the task has them."""
    rows = [row for row in results if (row["task"], row["corpus"]) == key and is_main(row)]
    splits = [field for field in ("distance", "classifier") if len({row[field] for row in rows}) > 1]
    models = list(dict.fromkeys(row["model"] for row in rows))
    figure = Figure(figsize=(1.8 + 3.1 * (1 + len(splits)), 1.5 + 0.34 * len(models)), layout="constrained")
    panels = figure.subplots(1, 1 + len(splits), sharey=True, sharex=True, squeeze=False)[0]
    draw_overall(panels[0], rows, key, models)
    for axes, field in zip(panels[1:], splits, strict=True):
        values = list(dict.fromkeys(row[field] for row in rows))
        _bars(axes, models, {value: pooled_scores(rows, **{field: value})[key] for value in values})
        axes.set(title=f"by {field}", xlabel=_LABELS[rows[0]["metric"]])
        _legend(axes)
    panels[0].set_title("overall")
    _legend(panels[0])
    return figure


def overview_figure(results: Sequence[Row]) -> Figure:
    keys = [key for key in pooled_scores(results) if key[0] != "small_talk"]
    models = list(dict.fromkeys(row["model"] for row in results if row["task"] != "small_talk"))
    lines = -(-len(keys) // 3)
    figure = Figure(figsize=(11, lines * (1.0 + 0.23 * len(models))), layout="constrained")
    for position, key in enumerate(keys, start=1):
        axes = figure.add_subplot(lines, 3, position)
        draw_overall(axes, [r for r in results if (r["task"], r["corpus"]) == key and is_main(r)], key, models)
        axes.set_title(f"{key[0]} on {key[1]}", fontsize=10)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False)
    return figure


def draw_overall(axes: Any, rows: Sequence[Row], key: tuple[str, str], models: list[str]) -> None:
    _bars(axes, models, {"ours": pooled_scores(rows)[key]})
    if published := {model: value for model, value in PUBLISHED.get(key, {}).items() if model in models}:
        label = "published, on its own corpus" if key[0] == "swapping" else "published"
        axes.scatter(
            published.values(), [models.index(m) for m in published], marker="D", s=22, color="k", label=label, zorder=3
        )
    axes.set_yticks(range(len(models)), [name[-28:].replace("$", r"\$") for name in models])
    axes.set(ylim=(len(models) - 0.4, -0.6), xlabel=_LABELS[rows[0]["metric"]])


def _bars(axes: Any, models: list[str], series: dict[str, dict[str, list[float]]]) -> None:
    height = 0.8 / len(series)
    for index, (label, scores) in enumerate(series.items()):
        shown = [model for model in models if model in scores]
        axes.barh(
            [models.index(model) - 0.4 + height * (index + 0.5) for model in shown],
            [np.mean(scores[model]) for model in shown],
            height,
            xerr=[np.std(scores[model], ddof=1) for model in shown],
            color=_COLOURS[index],
            label=label,
            error_kw={"linewidth": 0.8, "ecolor": "#333333"},
        )
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="x", alpha=0.3)
    axes.set_axisbelow(True)


def _legend(axes: Any) -> None:
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, 0), borderaxespad=4.2, ncols=3, frameon=False, fontsize=8)
