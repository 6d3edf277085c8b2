"""The forms and tenses of English verbs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ctxswap.languages.en.word_classes import IRREGULAR_VERBS, VERBS

_BASE_OF = {form: base for base, *forms in IRREGULAR_VERBS for form in forms}
_PASTS = frozenset(past for _, past, _ in IRREGULAR_VERBS)
_PARTICIPLES = frozenset(participle for _, _, participle in IRREGULAR_VERBS)


def is_verb(word: str) -> bool:
    """A verb's base form."""
    return word in VERBS or (word.startswith(("re", "un")) and len(word) > 5 and word[2:].lstrip("-") in VERBS)


def _stem(word: str, ending: str) -> str | None:
    if not word.endswith(ending):
        return None
    stem = word[: -len(ending)]
    undoubled = stem[:-1] if stem[-1:] == stem[-2:-1] else stem
    stems = (stem + "e", stem, undoubled, stem[:-1] + "y" if stem.endswith("i") else stem)
    return next((candidate for candidate in stems if len(candidate) > 1 and is_verb(candidate)), None)


def is_participle(word: str) -> bool:
    return word in _PARTICIPLES or (not is_verb(word) and _stem(word, "ed") is not None)


def is_past(word: str) -> bool:
    """Past tense or past participle, and not also a base form as `put` is."""
    return not is_verb(word) and (word in _PASTS or is_participle(word))


def is_gerund(word: str) -> bool:
    return not is_verb(word) and _stem(word, "ing") is not None


def is_third_person(word: str) -> bool:
    return word.endswith("s") and not is_verb(word) and (is_verb(word[:-1]) or _stem(word, "es") is not None)


@lru_cache(maxsize=100_000)
def base_form(word: str) -> str:
    return word if is_verb(word) else _BASE_OF.get(word) or _stem(word, "ed") or _stem(word, "ing") or word


def tenses(words: Sequence[str]) -> frozenset[str]:
    found = set()
    if "will" in words or " going to " in " ".join(words):
        found.add("future")
    for index, word in enumerate(words):
        perfect = is_participle(word) and not {"have", "has"}.isdisjoint(words[max(index - 2, 0) : index])
        passive = not {"am", "is", "are", "be", "being", "get"}.isdisjoint(words[max(index - 3, 0) : index])
        if word in ("did", "was", "were", "had") or perfect or (is_past(word) and not passive):
            found.add("past")
        if word == "being":
            found.add("ongoing")
    return frozenset(found)
