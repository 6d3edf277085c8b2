"""The seeded samples that the tasks run on."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ctxswap.training import corpora as training_corpora
from ctxswap.training.corpora import Split
from eval.study.corpora import Pair, Utterance

SGD_WORDINGS = 10
NEAR_COPY = 0.5


@dataclass(frozen=True)
class SwapPool:
    """Texts that may replace one another, and the exchanges in which one of them is replaced."""

    texts: list[str]
    acts: list[tuple[str, ...]]  # what each text can perform
    exchanges: list[tuple[int, str]]  # the replaced text, and the act that it performs there
    skip_near_copies: bool = False
    context: str = ""

    @classmethod
    def of(cls, listed: Iterable[tuple[str, str]], *, skip_near_copies: bool = False, context: str = "") -> SwapPool:
        """From (text, act): each listing is one exchange."""
        listed = list(dict.fromkeys(listed))
        acts: dict[str, set[str]] = defaultdict(set)
        for text, act in listed:
            acts[text].add(act)
        index = {text: position for position, text in enumerate(acts)}
        exchanges = [(index[text], act) for text, act in listed]
        return cls(list(acts), [tuple(sorted(own)) for own in acts.values()], exchanges, skip_near_copies, context)


SwapSample = list[SwapPool]


def same_act_pairs(utterances: Sequence[Utterance], count: int) -> list[Pair]:
    """Random pairs, half of them sharing an act."""
    rng = random.Random(0)
    by_act = defaultdict(list)
    for index, utterance in enumerate(utterances):
        by_act[utterance.act].append(index)
    pairs: list[Pair] = []
    while len(pairs) < count:
        same = len(pairs) % 2
        first = rng.randrange(len(utterances))
        second = rng.choice(by_act[utterances[first].act]) if same else rng.randrange(len(utterances))
        if first != second and (utterances[first].act == utterances[second].act) == same:
            pairs.append(Pair(utterances[first].text, utterances[second].text, same))
    return pairs


def sgd_samples(acts: Mapping[str, list[str]], runs: int) -> list[SwapSample]:
    """Ten wordings from each act that has as many."""
    large = {act: texts for act, texts in acts.items() if len(texts) >= SGD_WORDINGS}
    return [
        [SwapPool.of(((t, act) for act in large for t in rng.sample(large[act], SGD_WORDINGS)), skip_near_copies=True)]
        for rng in map(random.Random, range(runs))
    ]


def circa_pools(data: Path, split: Split = "test") -> list[SwapPool]:
    """One pool for each question with at least two answers of each label."""
    questions = defaultdict(list)
    for answer in training_corpora.circa(data, split):
        questions[answer.question].append((answer.answer, answer.label))
    return [
        SwapPool.of(answers, context=question)
        for question, answers in sorted(questions.items())
        if all(sum(label == wanted for _, label in answers) >= 2 for wanted in ("Yes", "No"))
    ]


def circa_samples(pools: list[SwapPool], runs: int) -> list[SwapSample]:
    """The questions dealt at random into disjoint samples, so that together they cover every answer once."""
    shuffled = random.Random(0).sample(pools, len(pools))
    return [shuffled[run::runs] for run in range(runs)]
