"""The lowest score at which a lexicon's answers reach a precision."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ctxswap.smalltalk.scorers import Examples, LocalRidge, Scorer, ScorerFactory

# The share of queries that is assumed to have no answer in the lexicon.
OFF_TOPIC_SHARE = 1 / 3
_ENOUGH_TRIALS = 30
_MAX_TRIALS, _MAX_SLOW_TRIALS = 1000, 200


class Trial(NamedTuple):
    score: float
    right: bool
    off_topic: bool = False


def fit_threshold(
    scorer: Scorer, build: ScorerFactory, examples: Examples, reference_of: Callable[[], Examples], precision: float
) -> float:
    """Each question is tried as a query of the others. Where too few topics have two, a reference stands in."""
    sizes = Counter(examples.topics)
    rows = [row for row, topic in enumerate(examples.topics) if sizes[topic] > 1]
    if len(rows) < _ENOUGH_TRIALS or len(rows) < len(examples.topics) / 2:
        reference = reference_of()
        firsts = {topic: row for row, topic in reversed(list(enumerate(reference.topics)))}
        others = [row for row, topic in enumerate(reference.topics) if row != firsts[topic]]
        known = _subset(reference, sorted(firsts.values()))
        stand_in = build(known)
        trials = _on_topic(stand_in, known, reference, _sample(others, _MAX_SLOW_TRIALS * 2)) + _off_topic(
            stand_in, known
        )
        # The lexicon's own off-topic scores may still demand more.
        floor = np.quantile([trial.score for trial in _off_topic(scorer, examples)] or [0], (1 + precision) / 2)
        return max(lowest_precise_score(trials, precision), float(floor))
    if isinstance(scorer, LocalRidge):
        matches = ((row, scorer.left_out(row, examples.questions[row])) for row in _sample(rows, _MAX_TRIALS))
        trials = [Trial(best.score, examples.topics[best.question] == examples.topics[row]) for row, best in matches]
    else:
        held_out = _sample(list({examples.topics[row]: row for row in rows}.values()), _MAX_SLOW_TRIALS)
        known = _subset(examples, sorted(set(range(len(examples.topics))) - set(held_out)))
        trials = _on_topic(build(known), known, examples, held_out)
    return lowest_precise_score(trials + _off_topic(scorer, examples), precision)


def lowest_precise_score(trials: Sequence[Trial], precision: float) -> float:
    scores, right, off_topic = np.array(sorted(trials, key=lambda trial: -trial.score), dtype=float).T
    weight = OFF_TOPIC_SHARE / (1 - OFF_TOPIC_SHARE) * (1 - off_topic).sum() / max(off_topic.sum(), 1)
    reached = right.cumsum() >= precision * np.where(off_topic, weight, 1).cumsum() - 1e-9
    reached &= np.append(scores[1:] < scores[:-1], True)  # a cut cannot part equal scores
    return float(scores[reached][-1]) if reached.any() else float(np.nextafter(scores[0], np.inf))


def _sample(rows: list[int], limit: int) -> list[int]:
    return rows if len(rows) <= limit else random.Random(0).sample(rows, limit)


def _subset(examples: Examples, rows: list[int]) -> Examples:
    return Examples(
        [examples.questions[row] for row in rows], [examples.topics[row] for row in rows], examples.off_topic
    )


def _on_topic(scorer: Scorer, known: Examples, source: Examples, rows: list[int]) -> list[Trial]:
    matches = ((row, scorer.best(source.questions[row])) for row in rows)
    return [Trial(best.score, known.topics[best.question] == source.topics[row]) for row, best in matches]


def _off_topic(scorer: Scorer, examples: Examples) -> list[Trial]:
    rows = _sample(list(range(len(examples.off_topic))), _MAX_TRIALS)
    if isinstance(scorer, LocalRidge):
        matches = [scorer.left_out(len(examples.questions) + row, examples.off_topic[row]) for row in rows]
    else:
        matches = [scorer.best(examples.off_topic[row]) for row in rows]
    return [Trial(best.score, right=False, off_topic=True) for best in matches]
