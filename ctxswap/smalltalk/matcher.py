"""Matches a query to a lexicon, and says whether the match is reliable."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from ctxswap.encoders import load_encoder
from ctxswap.encoders.cache import CachedEncoder
from ctxswap.encoders.distance import ONE_AT_A_TIME
from ctxswap.errors import CtxswapError
from ctxswap.smalltalk.lexicon import Lexicon, Topic, question_form
from ctxswap.smalltalk.readers import BUILTIN, read_lexicon
from ctxswap.smalltalk.scorers import Examples, scorer_for
from ctxswap.smalltalk.threshold import fit_threshold

DEFAULT_PRECISION = 0.9
MAX_QUERY_LENGTH = 300
_SAME_MEANING = 0.8


@dataclass(frozen=True)
class Match:
    query: str
    question: str
    answer: str
    score: float
    accepted: bool
    topic: Topic


@cache
def _builtin_lexicon() -> Lexicon:
    return read_lexicon(BUILTIN)


def examples_of(lexicon: Lexicon) -> Examples:
    """With the built-in off-topic queries, less those that this lexicon is about."""
    questions = [question for topic in lexicon.topics for question in topic.questions]
    topics = [index for index, topic in enumerate(lexicon.topics) for _ in topic.questions]
    encoder, general = CachedEncoder(load_encoder("infersent")), _builtin_lexicon().off_topic
    nearest = (encoder.encode(general) @ encoder.encode(questions).T).max(axis=1)
    unrelated = [query for query, cosine in zip(general, nearest, strict=True) if cosine < _SAME_MEANING]
    return Examples(questions, topics, list(dict.fromkeys([*lexicon.off_topic, *unrelated])))


class Matcher:
    def __init__(
        self,
        lexicon: Lexicon | None = None,
        encoder: Any = "infersent",
        *,
        precision: float = DEFAULT_PRECISION,
        threshold: float | None = None,
    ) -> None:
        """`encoder` is a name or a model. The threshold is fitted to `precision`, unless one is given."""
        if not isinstance(precision, int | float) or not 0 < precision <= 1:
            raise CtxswapError(
                f"precision cannot be {precision!r}.", "Give a number above 0 and at most 1, such as 0.9."
            )
        self.lexicon = lexicon or _builtin_lexicon()
        build = partial(scorer_for, load_encoder(encoder) if isinstance(encoder, str) else encoder)
        self._examples = examples_of(self.lexicon)
        self._rows = {question_form(question): row for row, question in enumerate(self._examples.questions)}
        self.scorer = build(self._examples)
        if threshold is None:
            threshold = fit_threshold(
                self.scorer, build, self._examples, lambda: examples_of(_builtin_lexicon()), precision
            )
        self.threshold = threshold

    def match(self, query: str) -> Match:
        """The best match, even where it is not accepted."""
        text = query.strip()
        with ONE_AT_A_TIME:
            row, score = self.scorer.best(text[:MAX_QUERY_LENGTH])
        if len(text) <= MAX_QUERY_LENGTH and (listed := self._rows.get(question_form(text))) is not None:
            row, score, accepted = listed, max(score, self.threshold), True
        elif len(text) <= MAX_QUERY_LENGTH and any(map(str.isalpha, text)):
            accepted = score >= self.threshold
        else:
            score, accepted = 0.0, False
        topic = self.lexicon.topics[self._examples.topics[row]]
        return Match(
            query, self._examples.questions[row], topic.answers[0] if topic.answers else "", score, accepted, topic
        )
