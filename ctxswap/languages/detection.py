"""Which language a text has. In doubt it has none that we know, and so takes no built-in wording."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property

from ctxswap.languages.language import Language
from ctxswap.languages.loader import Languages

_NOT_LANGUAGE = re.compile(r"\{[^{}\n]*\}|https?://\S+|www\.\S+|`[^`]*`|</?\w[^<>]*>|(?<!\S)[^\s@]*@\S+|\]\([^()\s]*\)")
_QUOTED = re.compile(r'"[^"\n]*"|“[^“”\n]*”')
_SENTENCE_END = re.compile(r"[.!?\n。！？]+")
_WORD = re.compile(r"[^\W\d_]+(?:['’‘′´-][^\W\d_]+)*")
_SAMPLE = 300


class LanguageDetector:
    def __init__(self, languages: Languages, bot_texts: Callable[[], Iterable[str]] = tuple) -> None:
        self.languages, self._bot_texts = languages, bot_texts

    @cached_property
    def of_bot(self) -> Language:
        """The language of most of the bot's texts."""
        distinct = sorted(set(self._bot_texts()))
        counts = Counter(self._identify(text[:400]) for text in distinct[:: 1 + len(distinct) // _SAMPLE])
        commonest, other = max(self.languages.known, key=counts.__getitem__), self.languages.other
        return commonest if counts[commonest] > counts[other] or not counts[other] else other

    def of(self, text: str) -> Language:
        """A text that is too short to tell has the bot's language."""
        return self._identify(text) or self.of_bot

    def _identify(self, text: str) -> Language | None:
        verdicts = {language: is_in(language, text) for language in self.languages.known}
        if sure := [language for language, verdict in verdicts.items() if verdict]:
            return sure[0] if len(sure) == 1 else None
        return None if None in verdicts.values() else self.languages.other


def is_in(language: Language, text: str) -> bool | None:
    """None if the text is too short to tell."""
    prose = _QUOTED.sub(" ", _NOT_LANGUAGE.sub(" ", text))
    sentences = [_evidence(sentence, language) for sentence in _SENTENCE_END.split(prose)]
    if any(found["foreign"] > max(found["known"], 1) for found in sentences):
        return False
    total: Counter[str] = Counter()
    for found in sentences:
        total.update(found)
    known, foreign, unknown = total["known"], total["foreign"], total["unknown"]
    if total["telltale"]:  # room for a loan word, jargon or a typing error
        if 4 * foreign + 1.5 * unknown > known + (not foreign):
            return False
    elif foreign or 2 * unknown > known or (total["foreign name"] and not known):
        return False
    return True if known >= 3 and (total["telltale"] or not unknown) else None


def _evidence(sentence: str, language: Language) -> Counter[str]:
    found: Counter[str] = Counter()
    lists, foreign_letter = language.words, language.patterns.foreign_letter
    for index, written in enumerate(_WORD.findall(sentence)):
        for word in language.tokenizer.words(written):
            if word in lists.international:
                continue
            if index and written[0].isupper() and word not in lists.function_words and word not in lists.foreign:
                found["foreign name"] += bool(foreign_letter.search(word))
            elif language.has_word(word):
                found["known"] += 1
                found["telltale"] += word in lists.function_words and word not in lists.shared_function_words
            else:
                found["foreign" if word in lists.foreign or foreign_letter.search(word) else "unknown"] += 1
    return found
