"""report.html, from the content of results.json."""

from __future__ import annotations

import base64
from pathlib import Path
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure

from ctxswap.workbench.templating import html_templates
from eval.report import figures, small_talk
from eval.report.published import MSRP_TABLE, PUBLISHED, verdicts
from eval.study.significance import pooled_scores

Content = dict[str, Any]
_ABOUT = {
    (
        "paraphrase",
        "msrp",
    ): "The paper's figure 2. Is a pair of news sentences a paraphrase? One distance is the only input.",
    ("paraphrase", "opusparcus"): "Figures 3 and 4. Subtitle pairs in four grades. The paper finds BERT near chance.",
    ("clustering", "spaadia"): "Figure 5. Do k-Means clusters of train-booking turns match their dialogue acts?",
    ("clustering", "swda"): "Figure 8. The same for telephone conversations.",
    ("same_act", "spaadia"): "Figures 6 and 7. Do two turns share an act? The paper finds SNCS and BERT near chance.",
    ("same_act", "swda"): "Figures 9 and 10. The same for telephone conversations.",
    (
        "swapping",
        "acts",
    ): "Figure 11. A turn is replaced by the nearest other text. The paper's corpus is not public and "
    "this one is model-written, so the published figures (InferSent 0.38 by Euclidean distance alone) are not "
    "comparable.",
    ("swapping", "sgd"): "Swapping among system turns of SGD's test split, without near copies. Not in the paper.",
    ("swapping", "circa"): "Swapping among indirect answers to one held-out question: is it still a yes, or a no? "
    "Not in the paper.",
    ("swapping", "pool"): "Swapping within your own pool: does a wording's nearest neighbour share its act?",
}


def write_report(content: Content, path: Path) -> None:
    results = content["results"]
    talk = [row for row in results if row["task"] == "small_talk"]
    swapping = pooled_scores(results, task="swapping", distance="euclidean")
    template = html_templates(Path(__file__).parent / "templates").get_template("report.html")
    page = template.render(
        quick=content["quick"],
        left_out=content["left_out"] + content["errors"],
        verdicts=verdicts(results),
        swap_columns=[f"swap {corpus}" for _, corpus in swapping],
        models=[_model(model, list(swapping.values())) for model in content["models"]],
        experiments=[_experiment(content, key) for key in pooled_scores(results) if key[0] != "small_talk"],
        small_talk=talk and {"figure": _inline(small_talk.curves(talk)), "rows": small_talk.table_rows(talk)},
    )
    path.write_text(page, encoding="utf-8")
    if len(talk) < len(results):
        path.with_name("overview.png").write_bytes(figures.as_png(figures.overview_figure(results)))
    if talk:
        path.with_name("small-talk.png").write_bytes(figures.as_png(small_talk.curves(talk)))


def _model(model: dict[str, Any], swapping: list[dict[str, list[float]]]) -> list[Any]:
    scores = [_mean(by_model.get(model["model"])) for by_model in swapping]
    sizes = [f"{model['milliseconds']:.2f}", model["megabytes"] or "-", model["dimensions"] or "-"]
    return [model["model"], *scores, *sizes, model["trained_on"]]


def _experiment(content: Content, key: tuple[str, str]) -> dict[str, Any]:
    def own(section: str) -> list[dict[str, Any]]:
        return [row for row in content[section] if (row["task"], row["corpus"]) == key]

    scores, tests, published = pooled_scores(content["results"])[key], own("t_tests"), PUBLISHED.get(key, {})
    ranked = sorted(scores, key=lambda model: -fmean(scores[model]))
    next_best = {test["better"]: test for test in reversed(tests)}
    return {
        "title": f"{key[0]} on {key[1]}",
        "about": _ABOUT[key],
        "is_swapping": key[0] == "swapping",
        "figure": _inline(figures.experiment_figure(content["results"], key)),
        "ranking": [[m, _mean(scores[m]), _published(published.get(m)), _t_test(next_best.get(m))] for m in ranked],
        "t_tests": [[test["better"], test["worse"], _t_test(test)] for test in tests],
        "msrp_table": _msrp_table(content) if key == ("paraphrase", "msrp") else [],
        "anova": [
            [a["effect"], f"F({a['df']}, {a['residual_df']}) = {a['F']:.2f}, {_p(a['p'])}"] for a in own("anova")
        ],
        "examples": [
            [row["model"], "right" if e["right"] else "wrong", e["context"] or e["act"], e["text"], e["swap"]]
            for row in own("results")
            if key[0] == "swapping" and row["distance"] == "euclidean" and row["model"] != "chance"
            for e in row["examples"]
        ],
    }


def _msrp_table(content: Content) -> list[list[str]]:
    ours = [pooled_scores(content["results"], metric=metric)["paraphrase", "msrp"] for metric in ("accuracy", "f1")]
    return [
        [model, *(_mean(scores.get(model)) for scores in ours), *map(_published, MSRP_TABLE.get(model, (None, None)))]
        for model in dict.fromkeys([*ours[0], *MSRP_TABLE])
    ]


def _inline(figure: Figure) -> str:
    return base64.b64encode(figures.as_png(figure)).decode()


def _mean(scores: list[float] | None) -> str:
    return f"{fmean(scores):.3f}" if scores else "-"


def _published(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def _t_test(test: dict[str, Any] | None) -> str:
    if not test:
        return ""
    return "neither varies" if test["t"] is None else f"t({test['df']:.1f}) = {test['t']:.2f}, {_p(test['p'])}"


def _p(value: float) -> str:
    return "p < .001" if value < 0.001 else f"p = {value:.3f}"
