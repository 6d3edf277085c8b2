"""English's `Grammar`."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ctxswap.languages.en import phrases, verbs
from ctxswap.languages.en.word_classes import AUXILIARIES, DETAILS, THINGS, WH_WORDS
from ctxswap.languages.grammar import Grammar, Reply, Words

_REQUEST = re.compile(
    r"(?:can|could|would|will) you (?!like|want|prefer|rather|be interested)|(?:may|can|could|might) i "
)


class EnglishGrammar(Grammar):
    base_form = staticmethod(verbs.base_form)
    is_verb = staticmethod(verbs.is_verb)
    tenses = staticmethod(verbs.tenses)
    is_clause = staticmethod(phrases.is_clause)
    asks_or_instructs = staticmethod(phrases.asks_or_instructs)
    is_sentence = staticmethod(phrases.is_sentence)

    def singular(self, word: str) -> str:
        return word.removesuffix("s")

    def dictionary_forms(self, word: str) -> Iterable[str]:
        return word, self.base_form(word), word.removesuffix("'s"), self.singular(word), word.removesuffix("ly")

    def is_common_noun(self, word: str) -> bool:
        return word in DETAILS or word in THINGS

    def is_phrase(self, kind: str, words: Words) -> bool:
        return phrases.KINDS[kind](words) if kind in phrases.KINDS else super().is_phrase(kind, words)

    def lacks_subject(self, words: Words) -> bool:
        return words[0] in AUXILIARIES and words[0] != "do"

    def expected_reply(self, question: Words) -> Reply:
        if _REQUEST.match(" ".join(question)):
            return Reply.REQUEST
        return Reply.YES_OR_NO if question[0] in AUXILIARIES or WH_WORDS.isdisjoint(question) else Reply.OPEN
