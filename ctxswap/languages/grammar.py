"""The rules of a language that need code. A language that is data alone gets these, which know no word."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum

from ctxswap.text.placeholders import is_placeholder

Words = Sequence[str]


class Reply(Enum):
    """What a sentence expects of its hearer."""

    NONE = "none"
    YES_OR_NO = "yes or no"
    OPEN = "open"
    REQUEST = "request"  # "Could you tell me ...?" looks like a yes-or-no question, and is none


class Grammar:
    """Each test says no when in doubt."""

    def base_form(self, word: str) -> str:
        return word

    def singular(self, word: str) -> str:
        return word

    def dictionary_forms(self, word: str) -> Iterable[str]:
        """The entries under which a dictionary might list the word."""
        return (word,)

    def is_verb(self, word: str) -> bool:
        return False

    def is_common_noun(self, word: str) -> bool:
        """Sure to be no name, even with a capital."""
        return False

    def is_phrase(self, kind: str, words: Words) -> bool:
        """Can these words be a frame's argument of that kind?"""
        # Whom a greeting addresses is placeholders only, as any other word might be no name.
        return kind == "any" or (kind == "name" and len(words) <= 2 and all(map(is_placeholder, words)))

    def is_clause(self, words: Words) -> bool:
        """A statement with a subject and a finite verb."""
        return False

    def asks_or_instructs(self, words: Words) -> bool:
        return False

    def is_sentence(self, words: Words) -> bool:
        """Reads as a sentence of its own, which tells a formula from the first item of a list."""
        return False

    def lacks_subject(self, words: Words) -> bool:
        """As a statement, it needs a subject before it."""
        return False

    def tenses(self, words: Words) -> frozenset[str]:
        """Any of past, future and ongoing."""
        return frozenset()

    def expected_reply(self, question: Words) -> Reply:
        return Reply.OPEN
