"""Sentences that look like another and mean something else: by a negation, a number or a role."""

from __future__ import annotations

import random
import re

_POSITIVE = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall"}
_NEGATED = re.compile(r"\b(?:can't|cannot|won't|shan't)\b|n't\b| not\b| never\b", re.IGNORECASE)
_AUXILIARY = re.compile(r"(?<=\w )(?:is|are|was|were|am|will|can|could|should|has(?= been))\b|(?<=\w)'(?:m|ll|re|ve)\b")
_NUMBER_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBER = re.compile(rf"\b(?:\d{{1,6}}|{'|'.join(_NUMBER_WORDS)})\b")
_ROLES = {
    "i am": "you are", "i'm": "you're", "am i": "are you", "i was": "you were", "my": "your", "i": "you",
    "you are": "I am", "you're": "I'm", "are you": "am I", "you were": "I was", "your": "my", "me": "you",
}  # fmt: skip
_PERSON = re.compile(rf"\b(?:{'|'.join(sorted(_ROLES, key=len, reverse=True))}|you)\b", re.IGNORECASE)
_BEFORE_SUBJECT = re.compile(r"(?:^|[,.?!] |\b(?:do|did|can|could|will|would|if|that|when|and|but) )$", re.IGNORECASE)


def negated(text: str) -> str | None:
    if text.endswith("?"):  # "Don't you like it?" asks what "Do you like it?" asks
        return None
    if _NEGATED.search(text):
        return _NEGATED.sub(lambda match: _POSITIVE.get(match.group().lower(), ""), text, count=1)
    changed, count = _AUXILIARY.subn(r"\g<0> not", text, count=1)
    return changed if count else None


def renumbered(text: str, rng: random.Random) -> str | None:
    def other(match: re.Match[str]) -> str:
        if match.group().isdigit():
            return str(int(match.group()) + rng.randint(1, 9))
        return rng.choice([word for word in _NUMBER_WORDS if word != match.group()])

    changed, count = _NUMBER.subn(other, text, count=1)
    return changed if count else None


def roles_exchanged(text: str) -> str | None:
    def other(match: re.Match[str]) -> str:
        subject = _BEFORE_SUBJECT.search(text, 0, match.start())
        return _ROLES.get(match.group().lower(), "I" if subject else "me")

    changed, count = _PERSON.subn(other, text)
    return changed if count and "thank" not in text.lower() else None


def hard_negative(text: str, rng: random.Random) -> str | None:
    options = [option for option in (negated(text), renumbered(text, rng), roles_exchanged(text)) if option]
    return rng.choice(options) if options else None


def drop_words(text: str, rng: random.Random) -> str:
    """Noise against learning a small corpus by heart. A negation stays, so that the copy is no negative."""
    return " ".join(word for word in text.split() if "n't" in word or word == "not" or rng.random() > 0.08)
