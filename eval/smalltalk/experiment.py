"""The small-talk task of `python -m eval.all`."""

from __future__ import annotations

import numpy as np
from tqdm import tqdm

from ctxswap.smalltalk import Matcher
from ctxswap.smalltalk.matcher import examples_of
from ctxswap.smalltalk.scorers import Nearest, TreeSearch
from eval.smalltalk.draws import QUERIES, Answers, Draw, test_set
from eval.study.experiments import Experiment, Protocol, Row, row
from eval.study.models import Subject

DRAWS = 5
# The whitepaper's models take part in this task alone, and as the whitepaper uses them.
WHITEPAPER_MODELS = ("word-average", "lstm-average", "nmt-no-attention", "nmt")
DEFAULT_MODELS = ("chance", "ngrams", "infersent", "minilm", *WHITEPAPER_MODELS)


def _load(protocol: Protocol) -> list[Draw]:
    groups, off_topic = test_set(protocol.data)
    groups, off_topic = protocol.sample(groups, None, 20), protocol.sample(off_topic, None, 40)
    return [
        Draw.of(groups, off_topic, seed, 4 if protocol.quick else QUERIES)
        for seed in range(2 if protocol.quick else DRAWS)
    ]


def _run(draws: list[Draw], subject: Subject, protocol: Protocol) -> list[Row]:
    if not subject.has_vectors and not hasattr(subject.model, "advance"):
        return []  # scoring a million pairs one by one would take hours
    subject.prepare([text for draw in draws for texts in (draw.queries, *draw.groups) for text in texts])
    answers: dict[str, list[Answers]] = {}
    fitted = []
    for draw in tqdm(draws, desc=f"  {subject.name}", unit="draw", leave=False, delay=3):
        examples = examples_of(draw.lexicon())
        if subject.has_vectors and subject.name not in WHITEPAPER_MODELS:
            matcher = Matcher(draw.lexicon(), subject)
            answers.setdefault("matcher", []).append(draw.judge([matcher.scorer.best(query) for query in draw.queries]))
            fitted.append(answers["matcher"][-1].at(matcher.threshold))
        scorer = Nearest(subject, examples) if subject.has_vectors else TreeSearch(subject.model, examples)
        scoring = "nearest question" if subject.has_vectors else "prefix tree"
        answers.setdefault(scoring, []).append(draw.judge([scorer.best(query) for query in draw.queries]))
    rows = [
        # The first scoring is the model's own; a second one is there for comparison.
        row("recall_at_p90" if index == 0 else "recall_at_p90_nearest", [one.recall_at_precision() for one in own])
        | {"scoring": scoring, "curve": np.mean([one.curve() for one in own], axis=0).round(3).tolist()}
        for index, (scoring, own) in enumerate(answers.items())
    ]
    measured = zip(("fitted_precision", "fitted_recall"), zip(*fitted, strict=True), strict=False)
    return rows + [row(metric, list(scores)) for metric, scores in measured]


EXPERIMENT = Experiment(
    "small_talk",
    "personality_chat",
    (
        ("personality_chat", "qna_chitchat_professional.qna"),
        ("clinc150", "data_full.json"),
        ("clinc150", "domains.json"),
    ),
    _load,
    _run,
)
