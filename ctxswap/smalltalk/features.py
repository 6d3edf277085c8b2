"""Lexical features, for what an encoder misses: typing errors, rare words and negation."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from ctxswap.languages.loader import builtin_languages
from ctxswap.text.tokens import character_ngrams


def is_negated(text: str) -> bool:
    language = builtin_languages().default
    return not language.words.verb_negations.isdisjoint(language.tokenizer.words(text))


def _grams(text: str) -> Counter[str]:
    words = re.findall(r"\w+", text.casefold())
    return Counter([*character_ngrams(words), *(f"#{word}" for word in words)])


class LexicalIndex:
    """TF-IDF over words and their character n-grams."""

    def __init__(self, texts: Sequence[str]) -> None:
        grams = [_grams(text) for text in texts]
        self._size = len(texts)
        self._holding = Counter(gram for own in grams for gram in own)
        postings: dict[str, tuple[list[int], list[float]]] = defaultdict(lambda: ([], []))
        for row, own in enumerate(grams):
            for gram, weight in self._weights(own).items():
                postings[gram][0].append(row)
                postings[gram][1].append(weight)
        self._postings = {gram: (np.array(rows), np.array(weights)) for gram, (rows, weights) in postings.items()}

    def _weights(self, grams: Counter[str]) -> dict[str, float]:
        weights = {
            gram: (1 + math.log(count)) * (1 + math.log((1 + self._size) / (1 + self._holding[gram])))
            for gram, count in grams.items()
        }
        length = math.hypot(*weights.values())
        return {gram: weight / length for gram, weight in weights.items()}

    def similarities(self, query: str) -> np.ndarray:
        """The query's cosine with every text."""
        total = np.zeros(self._size)
        for gram, weight in self._weights(_grams(query)).items():
            if posting := self._postings.get(gram):
                total[posting[0]] += weight * posting[1]
        return total
