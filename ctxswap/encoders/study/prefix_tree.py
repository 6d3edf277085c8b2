"""Scores all of a lexicon's questions under an encoder-decoder at once, by walking their prefix tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np


class Decoder(Protocol):
    """An encoder-decoder, step by step. A state holds one row for each prefix in the beam."""

    def tokens(self, text: str) -> list[int]:
        """The text as a target, with its end token."""

    def start(self, query: str) -> Any:
        """The state of the empty prefix."""

    def advance(self, state: Any, rows: np.ndarray, tokens: np.ndarray) -> Any:
        """The states of the prefixes `rows`, each longer by its token."""

    def output_layer(self, words: np.ndarray | None) -> Any:
        """What `logits` needs to score these words only, or all."""

    def logits(self, state: Any, layer: Any) -> np.ndarray:
        """One row a prefix, one column a word."""


def log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


def score_alone(decoder: Decoder, query: str, candidate: str) -> float:
    """The candidate's mean log-probability a token, under the full softmax."""
    state, layer, tokens, total = decoder.start(query), decoder.output_layer(None), decoder.tokens(candidate), 0.0
    for position, token in enumerate(tokens):
        if position:
            state = decoder.advance(state, np.zeros(1, dtype=int), np.array([tokens[position - 1]]))
        total += float(log_softmax(decoder.logits(state, layer))[0, token])
    return total / len(tokens)


class PrefixTree:
    def __init__(self, decoder: Decoder, candidates: Sequence[str], *, restricted: bool = True) -> None:
        """`restricted` takes the softmax over the candidates' own words."""
        self._decoder = decoder
        children: list[dict[int, int]] = [{}]
        leaves = []
        for candidate in candidates:
            node = 0
            for token in decoder.tokens(candidate):
                if token not in children[node]:
                    children[node][token] = len(children)
                    children.append({})
                node = children[node][token]
            leaves.append(node)
        self._leaves = np.array(leaves)
        self._children = [np.array(list(own.values()), dtype=int) for own in children]
        self._goes_on = np.array([bool(own) for own in children])
        self._token = np.zeros(len(children), dtype=int)
        for own in children:
            self._token[list(own.values())] = list(own)
        words = np.unique(self._token[1:]) if restricted else None
        self._column = self._token if words is None else np.searchsorted(words, self._token)
        self._layer = decoder.output_layer(words)

    def search(self, query: str, beam: int | None) -> np.ndarray:
        """Each candidate's mean log-probability a token, or -inf where the beam has dropped it."""
        scores = np.full(len(self._token), -np.inf)
        state, nodes, totals, depth = self._decoder.start(query), np.zeros(1, dtype=int), np.zeros(1), 0
        while True:
            depth += 1
            probabilities = log_softmax(self._decoder.logits(state, self._layer))
            following = [self._children[node] for node in nodes]
            rows, nodes = np.repeat(np.arange(len(nodes)), list(map(len, following))), np.concatenate(following)
            totals = totals[rows] + probabilities[rows, self._column[nodes]]
            scores[nodes] = totals / depth
            kept = np.flatnonzero(self._goes_on[nodes])
            if not len(kept):
                return scores[self._leaves]
            if beam and len(kept) > beam:
                kept = kept[np.argpartition(-totals[kept], beam)[:beam]]
            nodes, totals = nodes[kept], totals[kept]
            state = self._decoder.advance(state, rows[kept], self._token[nodes])


class TranslationScorer:
    """Makes a Decoder a pair scorer: how likely is the second text as a translation of the first?"""

    def score(self: Any, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        return np.exp([score_alone(self, query, candidate) for query, candidate in pairs], dtype=np.float32)
