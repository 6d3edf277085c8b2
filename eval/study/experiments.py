"""Each task on each corpus: what it reads, and the rows of results.json that it gives for a model."""

from __future__ import annotations

import random
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ctxswap.config import read_config
from ctxswap.errors import CtxswapError
from ctxswap.files.yaml_tree import Node
from ctxswap.training import corpora as training_corpora
from ctxswap.training.act_corpus import ActCorpus
from eval.study import corpora, samples, tasks
from eval.study.corpora import Pair, Utterance
from eval.study.models import Subject
from eval.study.samples import SwapPool, SwapSample

Row = dict[str, Any]
Item = TypeVar("Item")
TASKS = ("paraphrase", "clustering", "same_act", "swapping", "small_talk")
SWDA_SAMPLE, SAME_ACT_PAIRS, EXCHANGES = 20_000, {"spaadia": 5464, "swda": 6001}, 1000


@dataclass(frozen=True)
class Protocol:
    data: Path
    quick: bool = False
    all_swda: bool = False

    @property
    def runs(self) -> int:
        return 3 if self.quick else 10

    def sample(self, items: Sequence[Item], full: int | None, quick: int) -> list[Item]:
        count = quick if self.quick else full
        return list(items) if count is None or count >= len(items) else random.Random(0).sample(items, count)


@dataclass(frozen=True)
class Experiment:
    task: str
    corpus: str
    files: tuple[tuple[str, str], ...]  # (corpus, name), as in the manifest
    load: Callable[[Protocol], Any]
    run: Callable[[Any, Subject, Protocol], list[Row]]


def row(metric: str, scores: list[float], **fields: Any) -> Row:
    spread = statistics.stdev(scores) if len(scores) > 1 else 0.0
    summary = {"mean": round(statistics.fmean(scores), 4), "std": round(spread, 4), "n": len(scores)}
    return {
        "distance": None,
        "classifier": None,
        **fields,
        "metric": metric,
        **summary,
        "scores": [round(s, 5) for s in scores],
    }


def _classify(pairs: list[Pair], subject: Subject, protocol: Protocol) -> list[Row]:
    subject.prepare([text for pair in pairs for text in pair[:2]])
    labels, rows = np.array([pair.label for pair in pairs]), []
    for distance in tasks.DISTANCES:
        measured = subject.pair_distances([pair[:2] for pair in pairs], distance)
        for classifier in tasks.CLASSIFIERS:
            scores = tasks.classify(measured, labels, classifier, protocol.runs)
            rows += [row(metric, own, distance=distance, classifier=classifier) for metric, own in scores.items()]
    return rows


def _cluster(utterances: list[Utterance], subject: Subject, protocol: Protocol) -> list[Row]:
    if not subject.has_vectors:
        return []
    index = {text: position for position, text in enumerate(dict.fromkeys(text for text, _ in utterances))}
    subject.prepare(list(index))
    rows, acts = [index[text] for text, _ in utterances], [act for _, act in utterances]
    return [row("ari", tasks.cluster(subject.vectors(list(index)), rows, acts, protocol.runs), distance="euclidean")]


def _swap(drawn: list[SwapSample], subject: Subject, protocol: Protocol) -> list[Row]:
    subject.prepare([text for sample in drawn for pool in sample for text in pool.texts])
    rows = []
    for distance in tasks.DISTANCES:
        scores = tasks.swap(drawn, partial(subject.distance_matrix, distance=distance))
        extra = {"farthest_mean": round(statistics.fmean(scores.farthest), 4), "examples": scores.examples}
        rows.append(row("accuracy", scores.nearest, distance=distance) | extra)
    return rows


def _spaadia(protocol: Protocol) -> list[Utterance]:
    return protocol.sample(corpora.spaadia(protocol.data), None, 600)


def _swda(protocol: Protocol) -> list[Utterance]:
    return protocol.sample(corpora.swda(protocol.data), None if protocol.all_swda else SWDA_SAMPLE, 600)


def _same_act(corpus: str, read: Callable[[Protocol], list[Utterance]], protocol: Protocol) -> list[Pair]:
    return samples.same_act_pairs(read(protocol), 400 if protocol.quick else SAME_ACT_PAIRS[corpus])


def _own_corpus(protocol: Protocol) -> list[SwapSample]:
    """Each sample is the second turns of fresh exchanges; the pool is all the corpus's wordings."""
    corpus = ActCorpus.load()
    pool = SwapPool.of((text, act) for act, texts in corpus.wordings.items() for text in texts)
    index = {text: position for position, text in enumerate(pool.texts)}
    drawn = []
    for run in range(protocol.runs):
        turns = (turn for dialogue in corpus.dialogues(run) for turn in dialogue[1:])
        drawn.append([SwapPool(pool.texts, pool.acts, [(index[text], act) for text, act in islice(turns, EXCHANGES)])])
    return drawn


def _sgd(protocol: Protocol) -> list[SwapSample]:
    acts = training_corpora.sgd_acts(training_corpora.sgd(protocol.data, "test"))
    return samples.sgd_samples(dict(protocol.sample(list(acts.items()), None, 50)), protocol.runs)


def _circa(protocol: Protocol) -> list[SwapSample]:
    return samples.circa_samples(protocol.sample(samples.circa_pools(protocol.data), None, 60), protocol.runs)


_SPAADIA, _SWDA = (("spaadia", "trainline.tar.gz"),), (("swda", "swda_plain.tar.gz"),)
EXPERIMENTS = (
    Experiment(
        "paraphrase",
        "msrp",
        (("msrp", "msr_paraphrase_train.txt"), ("msrp", "msr_paraphrase_test.txt")),
        lambda protocol: protocol.sample(corpora.msrp(protocol.data), None, 300),
        _classify,
    ),
    Experiment(
        "paraphrase",
        "opusparcus",
        (("opusparcus", "en-dev.txt"), ("opusparcus", "en-test.txt")),
        lambda protocol: protocol.sample(corpora.opusparcus(protocol.data), None, 400),
        _classify,
    ),
    Experiment("clustering", "spaadia", _SPAADIA, _spaadia, _cluster),
    Experiment("clustering", "swda", _SWDA, _swda, _cluster),
    Experiment("same_act", "spaadia", _SPAADIA, partial(_same_act, "spaadia", _spaadia), _classify),
    Experiment("same_act", "swda", _SWDA, partial(_same_act, "swda", _swda), _classify),
    Experiment("swapping", "acts", (), _own_corpus, _swap),
    Experiment("swapping", "sgd", (("sgd", "sgd_test.tar.gz"),), _sgd, _swap),
    Experiment("swapping", "circa", (("circa", "circa-data.partial.tsv"),), _circa, _swap),
)
MAX_POOL_SAMPLE = 3000


def pool_experiment(path: Path) -> Experiment:
    """Swapping on a user's own pool: a bot's folder, a ctxswap.yml or a CSV file."""
    endpoint = None if path.is_dir() else Node.of({"config": path.name}, "--pool")
    config = read_config(path if path.is_dir() else path.parent, endpoint)
    config.problems.raise_errors()
    acts = {name: sorted({wording.text for wording in act.wordings}) for name, act in config.pool.acts.items()}
    acts = {name: texts for name, texts in acts.items() if len(texts) > 1}
    if len(acts) < 2:
        raise CtxswapError(f"{path} has too few wordings to rank encoders. It needs two acts of two wordings each.")

    def load(protocol: Protocol) -> list[SwapSample]:
        """Each run leaves out a fifth of the acts, or as many more as keep the pool small."""
        share = min(0.8, MAX_POOL_SAMPLE / sum(map(len, acts.values())))
        chosen = (
            random.Random(run).sample(list(acts), max(2, round(share * len(acts)))) for run in range(protocol.runs)
        )
        return [[SwapPool.of((text, act) for act in names for text in acts[act])] for names in chosen]

    return Experiment("swapping", "pool", (), load, _swap)
