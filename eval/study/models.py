"""The models under study, and how to measure distances with either kind."""

from __future__ import annotations

import hashlib
import os
import statistics
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from tqdm import tqdm

from ctxswap.encoders import Encoder, load_encoder
from ctxswap.encoders.cache import CachedEncoder, fingerprint
from ctxswap.encoders.distance import distances, for_distance
from eval.study.tasks import distance_matrix

MINILM = "st:sentence-transformers/all-MiniLM-L6-v2"
ALIASES = {"minilm": MINILM}
DEFAULT_MODELS = ("chance", "ngrams", "infersent", "infersent-nli", "skip-thought", "dvm", "minilm", "sncs", "bert")
QUICK_MODELS = ("chance", "ngrams", "infersent", "infersent-nli", "skip-thought", "dvm")
TRAINED_ON = {
    "chance": "Nothing: a random vector for each text.",
    "ngrams": "Nothing.",
    "infersent": "This project's weights, not the authors'. SNLI and its revised pairs, SGD train, Circa's training "
    "questions, CLINC150, Tatoeba, novels, the built-in pool, model-written small talk, and MiniLM's vectors. "
    "The sgd and circa swaps test it on "
    "held-out parts of corpora that it learnt from.",
    "infersent-nli": "This project's weights, not the authors'. 37,849 SNLI and revised SNLI pairs, over MiniLM's "
    "word pieces.",
    "skip-thought": "This project's weights, not the authors', and far smaller. 90 English novels.",
    "dvm": "This project's weights. Dialogues of the generated corpus, with the very wordings that it is tested "
    "on there.",
    **dict.fromkeys(
        ("word-average", "lstm-average", "nmt", "nmt-no-attention"),
        "This project's weights. Tatoeba's pivots, SGD train, CLINC150 less three domains, and SNLI's "
        "entailments, over "
        "word vectors from MiniLM's word pieces.",
    ),
    "minilm": "Its makers' weights: about a billion sentence pairs, by its model card.",
    "sncs": "No training. WordNet 3.0 and the Brown corpus.",
    "bert": "Its makers' bert-base-uncased, not fine-tuned: BookCorpus and Wikipedia. Mean of the last four layers.",
}
_CHUNK = 256
_TIMED = [f"Could you tell me when order {number} will reach my new address?" for number in range(41)]


class Chance:
    def encode(self, texts: Sequence[str]) -> np.ndarray:
        seeds = (list(hashlib.sha256(text.encode()).digest()[:8]) for text in texts)
        return np.array([np.random.default_rng(seed).standard_normal(32) for seed in seeds], dtype=np.float32)


class _OnAllCores:
    """Every encoder keeps to one thread, so the study runs one chunk of texts on each core."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self.fingerprint = encoder, fingerprint(encoder)
        encoder.encode(["Lazy set-up happens here, before the threads start."])

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        chunks = [texts[start : start + _CHUNK] for start in range(0, len(texts), _CHUNK)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return np.concatenate(list(pool.map(self._encoder.encode, chunks)))


class Subject:
    """One model in the study."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.model: Any = Chance() if name == "chance" else load_encoder(ALIASES.get(name, name))
        self.fingerprint = fingerprint(self.model)
        self.has_vectors = isinstance(self.model, Encoder)
        self._vectors: dict[str, np.ndarray] = {}

    def prepare(self, texts: Sequence[str]) -> None:
        """Encode each distinct text once, through the disk cache, and forget the last corpus's."""
        if not self.has_vectors:
            return
        ordered = sorted(set(texts), key=lambda text: (len(text), text))
        # These two compute a vector faster than the cache can read it.
        encoder = self.model if self.name in ("chance", "ngrams") else CachedEncoder(_OnAllCores(self.model))
        self._vectors = {}
        with tqdm(total=len(ordered), desc=f"  {self.name}", unit="text", leave=False, delay=3, mininterval=2) as bar:
            for start in range(0, len(ordered), 4 * _CHUNK):
                chunk = ordered[start : start + 4 * _CHUNK]
                self._vectors.update(zip(chunk, encoder.encode(chunk), strict=True))
                bar.update(len(chunk))

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Lets a matcher use the prepared vectors."""
        if missing := [text for text in texts if text not in self._vectors]:
            self._vectors.update(zip(missing, self.model.encode(missing), strict=True))
        return self.vectors(texts)

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        return np.stack([self._vectors[text] for text in texts])

    def pair_distances(self, pairs: Sequence[tuple[str, str]], distance: str) -> np.ndarray:
        if self.has_vectors:
            return distances(self.vectors([a for a, _ in pairs]), self.vectors([b for _, b in pairs]), distance)
        return 1 - np.asarray(for_distance(self.model, distance).score(pairs))  # type: ignore[union-attr]

    def distance_matrix(self, texts: list[str], distance: str) -> np.ndarray:
        if self.has_vectors:
            return distance_matrix(self.vectors(texts), distance)
        if hasattr(scorer := for_distance(self.model, distance), "score_all"):
            return 1 - scorer.score_all(texts)
        return self.pair_distances([(a, b) for a in texts for b in texts], distance).reshape(len(texts), -1)

    def describe(self) -> dict[str, Any]:
        """Its size, and the median time for one sentence, or one pair, on one thread."""
        seconds = []
        for text in _TIMED:
            start = time.perf_counter()
            result = self.model.encode([text]) if self.has_vectors else self.model.score([(text, _TIMED[0])])
            seconds.append(time.perf_counter() - start)
        return {
            "model": self.name,
            "milliseconds": round(1000 * statistics.median(seconds), 3),
            "megabytes": round(size / 1e6, 1) if (size := getattr(self.model, "size", None)) else None,
            "dimensions": result.shape[1] if self.has_vectors else None,
            "trained_on": TRAINED_ON.get(self.name, "Not one of the study's own models: see its model card."),
        }
