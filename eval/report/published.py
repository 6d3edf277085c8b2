"""What Pragst, Minker and Ultes (2020) report, and whether it holds here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from eval.study.experiments import Row
from eval.study.significance import pooled_scores, welch

# The paper's four models, by the names of ours that are built like them. Its InferSent learnt from NLI alone.
PAPER_MODELS = ("sncs", "bert", "skip-thought", "infersent-nli")
PUBLISHED = {
    ("paraphrase", "msrp"): {"chance": 0.5, "sncs": 0.57, "bert": 0.5, "skip-thought": 0.5, "infersent-nli": 0.59},
    ("paraphrase", "opusparcus"): {"chance": 0.25, "sncs": 0.29, "skip-thought": 0.36, "infersent-nli": 0.42},
    ("clustering", "spaadia"): {"chance": 0.0, "skip-thought": 0.15, "infersent-nli": 0.15},
    ("clustering", "swda"): {"chance": 0.0, "skip-thought": 0.06, "infersent-nli": 0.05},
    ("same_act", "spaadia"): {"chance": 0.5, "skip-thought": 0.65, "infersent-nli": 0.58},
    ("same_act", "swda"): {"chance": 0.5, "bert": 0.56, "infersent-nli": 0.62},
    ("swapping", "acts"): {"sncs": 0.09, "infersent-nli": 0.19, "dvm": 0.70},
}
MSRP_TABLE = {
    "sncs": (0.69, 0.81),
    "bert": (0.67, 0.80),
    "skip-thought": (0.67, 0.80),
    "infersent-nli": (0.71, 0.81),
    "Vector Based Similarity (quoted)": (0.65, 0.75),
    "TF-KLD (quoted)": (0.80, 0.86),
}
_WINNERS = (
    ("InferSent, with SNCS, is best at classic paraphrases", ("paraphrase", "msrp"), ("infersent-nli", "sncs")),
    ("InferSent is best at contextual paraphrases", ("paraphrase", "opusparcus"), ("infersent-nli",)),
    ("Skip-thought and InferSent cluster SPAADIA best", ("clustering", "spaadia"), ("skip-thought", "infersent-nli")),
    ("Skip-thought clusters Switchboard best", ("clustering", "swda"), ("skip-thought",)),
    ("Skip-thought best tells whether two SPAADIA turns share an act", ("same_act", "spaadia"), ("skip-thought",)),
    ("InferSent best tells whether two Switchboard turns share an act", ("same_act", "swda"), ("infersent-nli",)),
    ("InferSent is the best general model at swapping", ("swapping", "acts"), ("infersent-nli",)),
)
_ALPHA = 0.05


class Verdict(NamedTuple):
    claim: str
    verdict: str
    evidence: str


def verdicts(results: Sequence[Row]) -> Iterator[Verdict]:
    """A claim about a winner holds unless another of the paper's models is significantly better."""
    scores = pooled_scores(results)
    for claim, key, winners in _WINNERS:
        needed = [model for model in PAPER_MODELS if key[0] != "clustering" or model != "sncs"]
        own = scores.get(key, {})
        if missing := [model for model in needed if model not in own]:
            yield Verdict(claim, "not tested", f"This run has no result for {', '.join(missing)}.")
            continue
        beaten = any(_beats(own[rival], own[winner]) for winner in winners for rival in needed if rival not in winners)
        ranking = ", ".join(
            f"{model} {fmean(own[model]):.3f}" for model in sorted(needed, key=lambda m: -fmean(own[m]))
        )
        yield Verdict(claim, "does not hold" if beaten else "holds", ranking)
    yield from _swapping_verdicts(results)


def _beats(first: list[float], second: list[float]) -> bool:
    test = welch(first, second)
    return (test["difference"] or 0) > 0 and (test["p"] is None or test["p"] < _ALPHA)


def _swapping_verdicts(results: Sequence[Row]) -> Iterator[Verdict]:
    rows = [r for r in results if (r["task"], r["corpus"]) == ("swapping", "acts") and r["model"] != "chance"]
    if not rows:
        return
    euclidean = pooled_scores(rows, distance="euclidean")["swapping", "acts"]
    if general := [model for model in PAPER_MODELS if model in euclidean and "dvm" in euclidean]:
        best = max(general, key=lambda model: fmean(euclidean[model]))
        yield Verdict(
            "A model trained on the corpus swaps better than the general ones",
            "holds" if _beats(euclidean["dvm"], euclidean[best]) else "does not hold",
            f"dvm {fmean(euclidean['dvm']):.3f}, {best} {fmean(euclidean[best]):.3f}, by Euclidean distance",
        )
    means = {name: fmean(r["mean"] for r in rows if r["distance"] == name) for name in ("euclidean", "cosine")}
    farthest = fmean(r["farthest_mean"] for r in rows if r["distance"] == "cosine")
    explanation = " That is about the paper's figure, so a similarity read as a distance would explain it."
    yield Verdict(
        "Cosine fails at swapping, where Euclidean distance works",
        "holds" if means["cosine"] < means["euclidean"] / 2 else "does not hold",
        f"Mean accuracy is {means['cosine']:.3f} by cosine and {means['euclidean']:.3f} by Euclidean distance. "
        f"Taking the "
        f"least similar text by cosine gives {farthest:.3f}.{explanation if farthest < 0.02 else ''}",
    )
