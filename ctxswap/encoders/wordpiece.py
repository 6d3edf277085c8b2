"""Uncased WordPiece. The `tokenizers` package would bring a hub client into the base install."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

MAX_TOKENS = 128
_MAX_WORD_LENGTH = 40
_WORD = re.compile(r"[\u4e00-\u9fff]|[^\W_\u4e00-\u9fff]+|\S")
_STRAIGHT_QUOTES = str.maketrans("’‘′“”", "'''\"\"")


class WordPiece:
    def __init__(self, vocabulary: Sequence[str]) -> None:
        self.vocabulary = list(vocabulary)
        self._ids = {piece: index for index, piece in enumerate(vocabulary)}
        self._unknown, self.start, self.end = (self._ids[name] for name in ("[UNK]", "[CLS]", "[SEP]"))

    @classmethod
    def load(cls, path: Path) -> WordPiece:
        return cls(path.read_text(encoding="utf-8").splitlines())

    def save(self, path: Path) -> None:
        path.write_text("\n".join(self.vocabulary) + "\n", encoding="utf-8")

    def ids(self, text: str) -> list[int]:
        """The text's pieces between a start and an end token, cut to MAX_TOKENS."""
        text = text[: MAX_TOKENS * _MAX_WORD_LENGTH].lower()
        if not text.isascii():
            decomposed = unicodedata.normalize("NFD", text.translate(_STRAIGHT_QUOTES))
            text = "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))
        ids = [self.start]
        for word in islice(_WORD.finditer(text), MAX_TOKENS):
            ids += self._pieces(word.group())
        return [*ids[: MAX_TOKENS - 1], self.end]

    def _pieces(self, word: str) -> list[int]:
        if len(word) > _MAX_WORD_LENGTH:
            return [self._unknown]
        pieces, prefix = [], ""
        while word:
            for length in range(len(word), 0, -1):
                if (piece := self._ids.get(prefix + word[:length])) is not None:
                    break
            else:
                return [self._unknown]
            pieces.append(piece)
            word, prefix = word[length:], "##"
        return pieces
