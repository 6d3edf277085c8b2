"""Loaders for the files that the authors of InferSent and skip-thought released.

Both are pickles. Each is checked against its SHA-256 first, and then read by an unpickler that builds only arrays.
"""

from __future__ import annotations

import hashlib
import pickle
from pathlib import Path
from typing import Any

import numpy as np

from ctxswap.encoders.distance import unit
from ctxswap.encoders.study.recurrent import Layer, gru_last_state, lstm_states
from ctxswap.encoders.study.small_models import MAX_WORDS, OneAtATime
from ctxswap.errors import CtxswapError, require_extra

# As the nlg-eval project lists them. No checksums are published for InferSent.
_PUBLISHED = {
    "utable.npy": "790951d4b08e843e3bca0563570f4134ffd17b6bd4ab8d237d2e5ae15e4febb3",
    "btable.npy": "4a4ed9d7560bb87f91f241739a8f80d8f2ba787a871da96e1119e913ccd61c53",
}
INFERSENT_FILES = {"infersent1.pkl": "glove.840B.300d.txt", "infersent2.pkl": "crawl-300d-2M.vec"}


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise CtxswapError(f"{path} is missing.", "Put the authors' files side by side in one folder.")
    return path


def _checked(path: Path) -> str:
    digest = hashlib.sha256()
    with _existing(path).open("rb") as file:
        while block := file.read(2**20):
            digest.update(block)
    listing = path.with_name("SHA256SUMS")
    lines = [line.split() for line in listing.read_text(encoding="utf-8").splitlines()] if listing.exists() else []
    trusted = {line[0].lower() for line in lines if len(line) == 2 and line[1].lstrip("*") == path.name}
    if digest.hexdigest() not in trusted | {_PUBLISHED.get(path.name)}:
        raise CtxswapError(
            f"{path} is a pickle whose SHA-256 is not a known one, so it is not opened.",
            f"If you trust its source, list its checksum in {listing}, as sha256sum prints it.",
        )
    return digest.hexdigest()


def _nltk_words(text: str) -> list[str]:
    """nltk's word_tokenize, with an untrained sentence splitter, which needs no download."""
    from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer

    sentences = PunktSentenceTokenizer().tokenize(text)
    return [word for sentence in sentences for word in NLTKWordTokenizer().tokenize(sentence)][:MAX_WORDS]


class ReleasedInferSent(OneAtATime):
    """One sentence at a time, which avoids version 1's dependence on the batch."""

    def __init__(self, weights: Path) -> None:
        require_extra("models", "The authors' InferSent", "torch", "nltk")
        import torch

        self.fingerprint = _checked(weights)
        state = torch.load(weights, map_location="cpu", weights_only=True)
        tensors = {name.removeprefix("encoder."): tensor.numpy() for name, tensor in state.items()}
        self._onward, self._backward = (Layer.named(tensors, "enc_lstm.", end) for end in ("_l0", "_l0_reverse"))
        self._second_version = weights.name == "infersent2.pkl"
        self._vectors = _existing(weights.with_name(INFERSENT_FILES[weights.name]))
        # The vectors are gigabytes of text, so only their offsets stay in memory.
        self._offsets: dict[bytes, int] = {}
        with self._vectors.open("rb") as file:
            offset = 0
            for line in file:
                word, _, numbers = line.partition(b" ")
                if numbers.count(b" ", 0, 40) and (numbers[:1].isdigit() or numbers[:1] == b"-"):
                    self._offsets[word] = offset + len(word)
                offset += len(line)
        self._marks = ("<p>", "</p>") if self._second_version else ("<s>", "</s>")
        if self._marks[1].encode() not in self._offsets:
            raise CtxswapError(
                f"{self._vectors} has no vector for {self._marks[1]}.", "Use the file that the authors name."
            )

    def vector(self, text: str) -> np.ndarray:
        words = _nltk_words(text)
        if self._second_version:
            words = " ".join(words).replace(" n't ", "n 't ").split()
        rows = []
        with self._vectors.open("rb") as file:
            for word in (self._marks[0], *words, self._marks[1]):
                if (offset := self._offsets.get(word.encode(errors="replace"))) is not None:
                    file.seek(offset)
                    rows.append([float(number) for number in file.readline().split()])
        embedded = np.array(rows, dtype=np.float32)
        states = (lstm_states(self._onward, embedded), lstm_states(self._backward, embedded[::-1]))
        return np.concatenate([direction.max(axis=0) for direction in states])


class _ArraysOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] == "numpy" and name in ("_reconstruct", "ndarray", "dtype"):
            return {"ndarray": np.ndarray, "dtype": np.dtype}.get(name) or np.empty(0).__reduce__()[0]
        if (module, name) == ("_codecs", "encode"):
            return super().find_class(module, name)
        raise CtxswapError(f"The pickle holds {module}.{name}, which is no array.", "Fetch the file again.")


def _word_table(path: Path) -> np.ndarray:
    with path.open("rb") as file:
        np.lib.format.read_magic(file)
        if np.lib.format.read_array_header_1_0(file)[2].hasobject:
            return _ArraysOnly(file, encoding="latin1").load()
    return np.load(path, mmap_mode="r")


def _theano_gru(archive: Any, prefix: str) -> Layer:
    def joined(name: str) -> np.ndarray:
        return np.concatenate([archive[prefix + name], archive[f"{prefix}{name}x"]], axis=-1).T.astype(np.float32)

    return Layer(joined("W"), joined("U"), joined("b"), np.zeros_like(joined("b")))


class ReleasedSkipThought(OneAtATime):
    """The combined model: the one-way and the two-way encoder, each scaled to length 1."""

    def __init__(self, folder: Path) -> None:
        require_extra("models", "The authors' skip-thought", "nltk")
        tables = [folder / "utable.npy", folder / "btable.npy"]
        digests = [_checked(path) for path in tables]
        self._uni_table, self._bi_table = map(_word_table, tables)
        words = _existing(folder / "dictionary.txt").read_bytes().split(b"\n")
        self._rows = {word.strip().decode(errors="replace"): row for row, word in enumerate(words)}
        with np.load(folder / "uni_skip.npz") as uni, np.load(_existing(folder / "bi_skip.npz")) as bi:
            self._layers = [_theano_gru(uni, "encoder_"), _theano_gru(bi, "encoder_"), _theano_gru(bi, "encoder_r_")]
        self.fingerprint = hashlib.sha256(
            repr([digests, [layer.bias_ih.tolist() for layer in self._layers]]).encode()
        ).hexdigest()

    def vector(self, text: str) -> np.ndarray:
        rows = [self._rows.get(word, self._rows["UNK"]) for word in _nltk_words(text) or ["UNK"]]
        uni, bi = (
            np.array([np.ravel(table[row]) for row in rows], "f4") for table in (self._uni_table, self._bi_table)
        )
        last = [gru_last_state(layer, words) for layer, words in zip(self._layers, (uni, bi, bi[::-1]), strict=True)]
        return np.concatenate([unit(last[0]), unit(np.concatenate(last[1:]))])
