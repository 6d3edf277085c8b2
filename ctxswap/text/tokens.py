"""Words and symbols of a text, with its language's contractions spelled out."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

END_MARKS = ".!?…:,。！？؟।"
NEVER = re.compile("(?!)")

_APOSTROPHES = str.maketrans("’‘′´", "''''")
_WORD = r"\w+(?:['’‘′´-]\w+)*"
_TOKEN = re.compile(rf"\{{[^\n{{}}]+\}}|(?:https?://|www\.)[^\s)>\]]*[^\s)>\].,!?]|{_WORD}|\S")
_PLAIN = re.compile(r"[A-Za-z0-9 ,]*[.!?]?")
_ENDING = END_MARKS + " \u00a0"
_IGNORED = frozenset(END_MARKS)


class Token(NamedTuple):
    word: str  # lower case, unless it is a placeholder
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Tokenizer:
    """With its defaults, it knows no language."""

    contractions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # whole words, spelled out
    contracted_endings: Mapping[str, str] = field(default_factory=dict)  # each has an apostrophe
    question_start: re.Pattern[str] = NEVER  # shows a question that lacks its question mark
    abbreviations: frozenset[str] = frozenset()  # their full stop ends no sentence
    abbreviations_before_numbers: frozenset[str] = frozenset()

    @property
    def fingerprint(self) -> str:
        """All that `normal_form` depends on."""
        return repr((self.contractions, self.contracted_endings, self.question_start.pattern))

    def tokenize(self, text: str) -> list[Token]:
        """Both words of a contraction have the contraction's span."""
        return [Token(word, *match.span()) for match in _TOKEN.finditer(text) for word in self._spell_out(match[0])]

    def words(self, text: str) -> list[str]:
        """The tokens, less the punctuation that never changes what a sentence says."""
        if _PLAIN.fullmatch(text):
            plain = text.lower().replace(",", " ").rstrip(".!?").split()
            if self.contractions.keys().isdisjoint(plain):
                return plain  # the same result, several times faster
        return [word for token in _TOKEN.findall(text) for word in self._spell_out(token) if word not in _IGNORED]

    def spelled_out(self, text: str) -> str:
        return " ".join(self.words(text))

    def is_question(self, text: str) -> bool:
        return self._asks(text, self.spelled_out(text[:80]))

    def normal_form(self, text: str) -> str:
        """Equal for texts that differ only in letter case, punctuation or contractions."""
        spelled_out = self.spelled_out(text) or text
        return spelled_out + "?" if self._asks(text, spelled_out) else spelled_out

    def _asks(self, text: str, spelled_out: str) -> bool:
        ending = text[len(text.rstrip(_ENDING)) :]
        return "?" in ending or "？" in ending or "؟" in ending or bool(self.question_start.match(spelled_out))

    def _spell_out(self, token: str) -> tuple[str, ...]:
        if token[0] == "{":
            return (token,)
        word = token.lower() if token.isascii() else token.casefold().translate(_APOSTROPHES)
        if word in self.contractions:
            return self.contractions[word]
        for ending, in_full in self.contracted_endings.items() if "'" in word else ():
            if word.endswith(ending) and word != ending:
                return word.removesuffix(ending), in_full
        return (word,)


def word_set(text: str) -> frozenset[str]:
    return frozenset(dict.fromkeys(text.split()))  # sized at once, which halves the memory of a long list


def split_ending(text: str) -> tuple[str, str]:
    """A sentence without its final punctuation, and that punctuation."""
    body = text.rstrip(_ENDING)
    return body, text[len(body) :]


def split_margins(template: str) -> tuple[str, str, str]:
    """The white space before a text, the text, and the white space after it."""
    body = template.lstrip()
    text = body.rstrip()
    return template[: len(template) - len(body)], text, body[len(text) :]


def character_ngrams(words: list[str]) -> list[str]:
    """The 3- and 4-grams within each word, whose edges count as spaces."""
    padded = [f" {word} " for word in words]
    return [word[start : start + size] for word in padded for size in (3, 4) for start in range(len(word) - size + 1)]
