"""Word similarity by WordNet and information content by the Brown corpus, after Li et al. (2006)."""

from __future__ import annotations

import math
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ctxswap.errors import CtxswapError, require_extra
from ctxswap.languages.en.word_classes import FALSE_NOUNS

ALPHA, BETA = 0.2, 0.45
_FAR = 1 << 14
_DEPTHS = 64


class WordKnowledge:
    def __init__(self, folder: Path | None = None) -> None:
        """`folder` is an nltk_data folder; without it nltk looks in its usual places and in NLTK_DATA."""
        require_extra("models", "The scorer sncs", "nltk")
        import nltk
        from nltk.corpus.reader import WordNetCorpusReader

        def corpus(name: str) -> Any:
            for resource in (f"corpora/{name}", f"corpora/{name}.zip/{name}/"):
                try:
                    return nltk.data.find(resource, [str(folder)] if folder else None)
                except LookupError:
                    continue
            raise CtxswapError(
                f"SNCS needs nltk's corpus {name}.",
                "Run `python -m nltk.downloader wordnet brown`, "
                "or name an nltk_data folder in NLTK_DATA or as sncs:FOLDER.",
            )

        class EnglishWordNet(WordNetCorpusReader):
            def map_wn(self, version: str = "wordnet") -> None:
                """Skips the mapping for other languages, which takes seconds and looks outside `folder`."""

        if folder and str(folder) not in nltk.data.path:
            nltk.data.path.append(str(folder))  # nltk reads only below these
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self._wordnet = EnglishWordNet(corpus("wordnet"), None)
        brown = nltk.corpus.reader.PlaintextCorpusReader(corpus("brown"), r"c[a-r]\d\d", encoding="ascii")
        tagged = (token.rpartition("/")[0] for name in brown.fileids() for token in brown.raw(name).lower().split())
        self._counts = Counter(word for word in tagged if any(map(str.isalnum, word)))
        self._log_total = math.log(self._counts.total() + 1)
        self._reach: dict[str, dict[Any, tuple[int, int]]] = {}
        self._ancestors: dict[Any, dict[Any, int]] = {}

    def information(self, word: str) -> float:
        return 1 - math.log(self._counts[word] + 1) / self._log_total

    def similarities(self, words: Sequence[str]) -> np.ndarray:
        """Every word with every word: exp(-ALPHA * path length) * tanh(BETA * depth of the common subsumer)."""
        members = defaultdict(list)
        for row, word in enumerate(words):
            for meeting_point, (steps, depth) in self._reach_of(word).items():
                members[meeting_point].append((row, steps, depth))
        # One number holds length and depth, so that the minimum is the shortest path, and of those the deepest.
        best = np.full((len(words), len(words)), _FAR * _DEPTHS, dtype=np.int32)
        for meeting_point, reached in members.items():
            if len(reached) > 1:
                rows, steps, depths = np.array(reached).T
                lengths = 1 if isinstance(meeting_point, str) else steps[:, None] + steps
                block = np.ix_(rows, rows)
                best[block] = np.minimum(
                    best[block], lengths * _DEPTHS + _DEPTHS - 1 - np.minimum(depths[:, None], depths)
                )
        lengths, depths = best // _DEPTHS, _DEPTHS - 1 - best % _DEPTHS
        similarity = (np.exp(-ALPHA * np.minimum(lengths, 400)) * np.tanh(BETA * depths) * (lengths < _FAR)).astype(
            "f4"
        )
        np.fill_diagonal(similarity, 1)
        return similarity

    def _reach_of(self, word: str) -> dict[Any, tuple[int, int]]:
        """Where a path from this word can meet another's, with the steps to there and the depth there. Cached."""
        if word not in self._reach:
            reach: dict[Any, tuple[int, int]] = {}
            # Only nouns are looked up, which comes nearest to the paper's worked examples.
            for sense in self._wordnet.synsets(word, "n") if word not in FALSE_NOUNS else ():
                for ancestor, steps in self._ancestors_of(sense).items():
                    if ancestor not in reach or steps < reach[ancestor][0]:
                        reach[ancestor] = steps, ancestor.max_depth() + 1
                for lemma in sense.lemma_names():  # two synsets that share a word are one step apart
                    reach[lemma] = 0, max(sense.max_depth() + 1, reach.get(lemma, (0, 0))[1])
            self._reach[word] = {key if isinstance(key, str) else (key.name(),): value for key, value in reach.items()}
        return self._reach[word]

    def _ancestors_of(self, sense: Any) -> dict[Any, int]:
        if sense not in self._ancestors:
            found, frontier = {sense: 0}, [sense]
            for synset in frontier:
                for parent in synset.hypernyms() + synset.instance_hypernyms():
                    if parent not in found:
                        found[parent] = found[synset] + 1
                        frontier.append(parent)
            self._ancestors[sense] = found
        return self._ancestors[sense]
