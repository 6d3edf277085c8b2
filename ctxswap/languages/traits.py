"""What the guards compare: the traits of a sentence that a swap must keep."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from ctxswap.languages.grammar import Reply
from ctxswap.languages.language import Language

APOLOGY = "apology"
_EXACT = re.compile(r"""\{[^{}\n]*\}|"[^"]*"|“[^”]*”|`[^`]*`|\S*[\d@/\\*_<>\[\]#$€£%&=+|~][^\s,;]*""")


@dataclass(frozen=True, slots=True)
class Traits:
    words: tuple[str, ...]
    spelled_out: str  # the words, joined
    verbatim: frozenset[str]  # numbers, names, addresses, quotations, commands and markup
    tenses: frozenset[str]
    asks: bool
    reply: Reply
    claims_history: bool
    courtesies: frozenset[str]


@lru_cache(maxsize=512)
def traits_of(text: str, language: Language) -> Traits:
    words, asks = language.tokenizer.words(text), language.tokenizer.is_question(text)
    spelled_out = " ".join(words)
    return Traits(
        words=tuple(words),
        spelled_out=spelled_out,
        verbatim=_verbatim(text, language),
        tenses=language.grammar.tenses(words),
        asks=asks,
        reply=language.grammar.expected_reply(words) if asks and words else Reply.NONE,
        claims_history=bool(language.patterns.claims_history.search(spelled_out)),
        courtesies=courtesies_of(text, language),
    )


def courtesies_of(text: str, language: Language) -> frozenset[str]:
    spelled_out, patterns = language.tokenizer.spelled_out(text), language.patterns
    courtesies = ((APOLOGY, patterns.apology), ("greeting", patterns.greeting), ("thanks", patterns.thanks))
    return frozenset(name for name, pattern in courtesies if pattern.search(spelled_out))


def _verbatim(text: str, language: Language) -> frozenset[str]:
    exact = frozenset(match.group().rstrip(".!?:") for match in _EXACT.finditer(text))
    patterns, tokens = language.patterns, language.tokenizer.tokenize(text)
    tokens = [t for t in tokens if t.word[0].isalpha() and not patterns.not_a_name.match(text, t.start, t.end)]
    if patterns.title_case_phrase.fullmatch(" ".join(token.word for token in tokens)) and not text.isupper():
        return exact
    first = next((text[: token.end] for token in tokens if token.start == 0), None)
    written = (text[token.start : token.end] for token in tokens)
    return exact | {word for word in written if word[0].isupper() and (word != first or (word.isupper() and word[1:]))}
