"""Ways to score a query against a lexicon's topics."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from ctxswap.encoders.cache import CachedEncoder
from ctxswap.encoders.distance import unit
from ctxswap.encoders.protocols import Encoder
from ctxswap.encoders.study.prefix_tree import PrefixTree
from ctxswap.smalltalk.features import LexicalIndex, is_negated

DEFAULT_BEAM = 50
# Chosen on development data: `python -m eval.smalltalk develop`.
LEXICAL_SHARE, SHARPNESS, RIDGE, MARGIN = 0.05, 2.0, 0.3, 0.5
NEIGHBOURS = 48


class Best(NamedTuple):
    question: int
    score: float


class Scorer(Protocol):
    def best(self, query: str) -> Best: ...


class Examples(NamedTuple):
    questions: Sequence[str]
    topics: Sequence[int]  # of each question
    off_topic: Sequence[str] = ()


ScorerFactory = Callable[[Examples], Scorer]


def _dot(rows: np.ndarray, vector: np.ndarray) -> np.ndarray:
    return np.einsum("ij,j->i", rows, vector)  # unlike @, never more than one thread


class LocalRidge:
    """The default. Kernel ridge regression over the query's nearest examples, plus the margin to the second topic.

    Examples of other topics and off-topic ones count against a topic. Solving for each query keeps start-up and
    memory linear in the lexicon.
    """

    def __init__(
        self, encoder: Encoder, examples: Examples, lexical_share: float = LEXICAL_SHARE, margin: float = MARGIN
    ) -> None:
        texts = [*examples.questions, *examples.off_topic]
        self._encoder, self._share, self._margin = encoder, lexical_share, margin
        self._vectors = unit(CachedEncoder(encoder).encode(texts))
        self._lexical = LexicalIndex(texts)
        self._topics = np.array([*examples.topics, *[-1] * len(examples.off_topic)])
        self._questions = len(examples.questions)
        self._negated = np.array([is_negated(text) for text in texts])

    def best(self, query: str) -> Best:
        return self.best_of(query, unit(self._encoder.encode([query])[0]))

    def best_of(self, query: str, vector: np.ndarray, without: int | None = None) -> Best:
        dense = np.exp(SHARPNESS * (_dot(self._vectors, vector) - 1))
        kernel = (1 - self._share) * dense + self._share * self._lexical.similarities(query)
        if without is not None:
            kernel[without] = -1
        count = min(NEIGHBOURS, len(kernel) - (without is not None))
        near = np.argpartition(-kernel, count - 1)[:count]
        topics = self._topics[near]
        if (topics < 0).all():
            return Best(int(kernel[: self._questions].argmax()), 0.0)
        vectors = self._vectors[near]
        among = np.exp(SHARPNESS * (vectors @ vectors.T - 1)) * (1 - self._share) + (self._share + RIDGE) * np.eye(
            count
        )
        names, members = np.unique(topics[topics >= 0], return_inverse=True)
        votes = np.bincount(members, np.linalg.solve(among, kernel[near])[topics >= 0])
        second, first = np.sort(np.append(votes, 0))[-2:]
        own = near[topics == names[votes.argmax()]]
        score = float(first + self._margin * (first - second))
        # "I'm not happy" lies near "I'm happy".
        contradicts = is_negated(query) and not self._negated[self._topics == names[votes.argmax()]].any()
        return Best(int(own[kernel[own].argmax()]), score / 2 if contradicts else score)

    def left_out(self, row: int, text: str) -> Best:
        """How an example would be matched if it were not one."""
        return self.best_of(text, self._vectors[row], without=row)


class Nearest:
    """The whitepaper's search for its embedding models: the nearest question by cosine."""

    def __init__(self, encoder: Encoder, examples: Examples) -> None:
        self._encoder, self._vectors = encoder, unit(CachedEncoder(encoder).encode(examples.questions))

    def best(self, query: str) -> Best:
        return _highest(_dot(self._vectors, unit(self._encoder.encode([query])[0])))


class TreeSearch:
    """The whitepaper's method: the question that is the likeliest translation of the query."""

    def __init__(
        self, decoder: Any, examples: Examples, beam: int | None = DEFAULT_BEAM, restricted: bool = True
    ) -> None:
        self._tree, self._beam = PrefixTree(decoder, examples.questions, restricted=restricted), beam

    def best(self, query: str) -> Best:
        return _highest(np.exp(self._tree.search(query, self._beam)))


class EachPair:
    def __init__(self, scorer: Any, examples: Examples) -> None:
        self._scorer, self._questions = scorer, examples.questions

    def best(self, query: str) -> Best:
        return _highest(np.asarray(self._scorer.score([(query, question) for question in self._questions])))


def _highest(scores: np.ndarray) -> Best:
    return Best(int(scores.argmax()), float(scores.max()))


def scorer_for(model: Any, examples: Examples) -> Scorer:
    if isinstance(model, Encoder):
        return LocalRidge(model, examples)
    return TreeSearch(model, examples) if hasattr(model, "advance") else EachPair(model, examples)
