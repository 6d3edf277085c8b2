"""Words and symbols of a text, with English contractions spelled out."""

from __future__ import annotations

import re
from typing import NamedTuple

_APOSTROPHES = str.maketrans("’‘′´", "''''")
_WORD = r"\w+(?:['’‘′´-]\w+)*"
_TOKEN = re.compile(rf"\{{[^\n{{}}]+\}}|(?:https?://|www\.)[^\s)>\]]*[^\s)>\].,!?]|{_WORD}|\S")
_PLAIN = re.compile(r"[A-Za-z0-9 ,]*[.!?]?")
_WHOLE = {
    "can't": ("can", "not"), "cannot": ("can", "not"), "won't": ("will", "not"), "shan't": ("shall", "not"),
    "let's": ("let", "us"), "ok": ("okay",), "e-mail": ("email",),
    "cant": ("can", "not"), "dont": ("do", "not"), "didnt": ("did", "not"), "doesnt": ("does", "not"),
    "isnt": ("is", "not"), "couldnt": ("could", "not"), "wasnt": ("was", "not"), "havent": ("have", "not"),
    "wont": ("will", "not"), "whats": ("what", "is"), "thats": ("that", "is"), "youre": ("you", "are"),
}  # fmt: skip
_ENDINGS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
_TAKES_IS = frozenset({"it", "that", "what", "there", "here", "who", "how", "where", "when", "he", "she"})
_AUXILIARY = r"(?:am|is|are|was|were|do|does|did|can|could|will|would|shall|should|may|have|has)"
_INVERSION = re.compile(
    rf"(?:what|which|who|when|where|why|how)(?: \w+)? {_AUXILIARY} (?:i|you|we|it|your|the)\b"
    rf"|{_AUXILIARY} (?:i|you|we|there)\b|(?:is|was|does|did) (?:it|this|that)\b"
)
END_MARKS = ".!?…:,。！？؟।"
_ENDING = END_MARKS + " \u00a0"
_IGNORED = frozenset(END_MARKS)


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Token(NamedTuple):
    word: str  # lower case, unless it is a placeholder
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    """Both words of a contraction have the contraction's span."""
    return [Token(word, *match.span()) for match in _TOKEN.finditer(text) for word in _spell_out(match.group())]


def words(text: str) -> list[str]:
    """The tokens, less the punctuation that never changes what a sentence says."""
    if _PLAIN.fullmatch(text) and _WHOLE.keys().isdisjoint(
        plain := text.lower().replace(",", " ").rstrip(".!?").split()
    ):
        return plain  # the same result, several times faster
    return [word for token in _TOKEN.findall(text) for word in _spell_out(token) if word not in _IGNORED]


def _spell_out(token: str) -> tuple[str, ...]:
    if token[0] == "{":
        return (token,)
    word = token.lower() if token.isascii() else token.casefold().translate(_APOSTROPHES)
    if word in _WHOLE:
        return _WHOLE[word]
    if "'" not in word:
        return (word,)
    if word.endswith("n't") and len(word) > 3:
        return word[:-3], "not"
    stem, _, ending = word.rpartition("'")
    if stem and ending in _ENDINGS:
        return stem, _ENDINGS[ending]
    return (stem, "is") if ending == "s" and stem in _TAKES_IS else (word,)


def split_ending(text: str) -> tuple[str, str]:
    """A sentence without its final punctuation, and that punctuation."""
    body = text.rstrip(_ENDING)
    return body, text[len(body) :]


def is_question(text: str) -> bool:
    return _asks(text, " ".join(words(text[:80])))


def _asks(text: str, spelled_out: str) -> bool:
    ending = text[len(text.rstrip(_ENDING)) :]
    return "?" in ending or "？" in ending or "؟" in ending or bool(_INVERSION.match(spelled_out))


def normal_form(text: str) -> str:
    """Equal for texts that differ only in letter case, punctuation or contractions."""
    spelled_out = " ".join(words(text)) or text
    return spelled_out + "?" if _asks(text, spelled_out) else spelled_out
