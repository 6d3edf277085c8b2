"""report.html, from the content of results.json."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from eval.report import figures, small_talk
from eval.report.html import folded, image, page, table, tag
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
    path.write_text(page("Contextual paraphrases, measured again", _pieces(content)), encoding="utf-8")
    if any(row["task"] != "small_talk" for row in content["results"]):
        path.with_name("overview.png").write_bytes(figures.as_png(figures.overview_figure(content["results"])))
    if rows := [row for row in content["results"] if row["task"] == "small_talk"]:
        path.with_name("small-talk.png").write_bytes(figures.as_png(small_talk.curves(rows)))


def _pieces(content: Content) -> Iterator[str]:
    yield tag(
        "p",
        "A rerun of Pragst, Minker and Ultes (2020). The InferSent and skip-thought models here are this project's own "
        "small ones, not the authors'. Published InferSent values stand beside infersent-nli, which like the original "
        "learnt from NLI alone. A conclusion that fails here may therefore still hold for the authors' weights.",
    )
    yield tag(
        "p",
        "“chance” gives each distinct text a random vector. Where a corpus repeats a text, such as “yeah”, the copies "
        "share a vector, so on clustering and same_act it scores above the paper's chance. That much comes free.",
    )
    if content["quick"]:
        yield tag("p", "This is a quick run on small samples. It shows that the study works; do not quote its figures.")
    if notes := content["left_out"] + content["errors"]:
        yield tag("h2", "Left out of this run")
        yield from (tag("p", note) for note in notes)
    yield tag("h2", "Which of the paper's conclusions hold")
    yield tag("p", "A named winner holds unless another of the paper's four models beats it with p < .05.")
    yield table(["The paper finds", "Here", "Evidence"], verdicts(content["results"]))
    yield from _models(content)
    for key in pooled_scores(content["results"]):
        if key[0] == "small_talk":
            yield from small_talk.section([row for row in content["results"] if row["task"] == "small_talk"])
        else:
            yield from _experiment(content, key)


def _models(content: Content) -> Iterator[str]:
    swapping = pooled_scores(content["results"], task="swapping", distance="euclidean")
    yield tag("h2", "Choosing an encoder")
    yield tag(
        "p",
        "Swapping, by Euclidean distance, is the task nearest to what ctxswap does. Times are medians for one "
        "sentence, "
        "or one pair, on one thread in this run; compare them with each other only.",
    )
    yield table(
        ["model", *(f"swap {corpus}" for _, corpus in swapping), "ms", "MB", "dimensions", "trained on"],
        (
            [
                model["model"],
                *(_mean(scores.get(model["model"])) for scores in swapping.values()),
                f"{model['milliseconds']:.2f}",
                model["megabytes"] or "-",
                model["dimensions"] or "-",
                model["trained_on"],
            ]
            for model in content["models"]
        ),
    )


def _experiment(content: Content, key: tuple[str, str]) -> Iterator[str]:
    def own(section: str) -> list[dict[str, Any]]:
        return [row for row in content[section] if (row["task"], row["corpus"]) == key]

    scores, tests = pooled_scores(content["results"])[key], own("t_tests")
    ranked = sorted(scores, key=lambda model: -fmean(scores[model]))
    next_best = {test["better"]: test for test in reversed(tests)}
    yield tag("h2", f"{key[0]} on {key[1]}")
    yield tag("p", f"{_ABOUT[key]} Bars are means, and lines one standard deviation.")
    yield image(figures.as_png(figures.experiment_figure(content["results"], key)), f"Scores for {key[0]} on {key[1]}")
    yield table(
        ["model", "ours", "published", "Welch's t-test against the next row"],
        ([m, _mean(scores[m]), _published(PUBLISHED.get(key, {}).get(m)), _t_test(next_best.get(m))] for m in ranked),
    )
    yield folded(
        "All t-tests", table(["better", "worse", "test"], ([t["better"], t["worse"], _t_test(t)] for t in tests))
    )
    if key == ("paraphrase", "msrp"):
        yield from _msrp_table(content)
    if key[0] == "swapping":
        effects = (
            [a["effect"], f"F({a['df']}, {a['residual_df']}) = {a['F']:.2f}, {_p(a['p'])}"] for a in own("anova")
        )
        yield table(["ANOVA", "test"], effects)
        examples = (
            [row["model"], "right" if e["right"] else "wrong", e["context"] or e["act"], e["text"], e["swap"]]
            for row in own("results")
            if row["distance"] == "euclidean" and row["model"] != "chance"
            for e in row["examples"]
        )
        yield folded("Right and wrong swaps", table(["model", "", "act or question", "text", "swapped for"], examples))


def _msrp_table(content: Content) -> Iterator[str]:
    ours = [pooled_scores(content["results"], metric=metric)["paraphrase", "msrp"] for metric in ("accuracy", "f1")]
    yield tag("h3", "The paper's table 1")
    yield table(
        ["model", "accuracy", "F1", "published accuracy", "published F1"],
        (
            [
                model,
                *(_mean(scores.get(model)) for scores in ours),
                *map(_published, MSRP_TABLE.get(model, (None, None))),
            ]
            for model in dict.fromkeys([*ours[0], *MSRP_TABLE])
        ),
    )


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
