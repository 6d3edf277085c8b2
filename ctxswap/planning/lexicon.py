"""English word classes. The open ones are lists in words/."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path

from ctxswap.tokens import word_set


def _lines(name: str) -> list[str]:
    text = (Path(__file__).parent / "words" / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


VERBS = word_set(" ".join(_lines("verbs.txt")))
DETAILS = word_set(" ".join(_lines("details.txt")))
FOREIGN = word_set(" ".join(_lines("foreign.txt")))
_IRREGULAR = [line.split() for line in _lines("irregular_verbs.txt")]
_BASE_OF = {form: base for base, *forms in _IRREGULAR for form in forms}
_PASTS = frozenset(past for _, past, _ in _IRREGULAR)
_PARTICIPLES = frozenset(participle for _, _, participle in _IRREGULAR)

MODALS = word_set("can could will would shall should may might must")
AUXILIARIES = MODALS | word_set("am is are was were do does did have has had")
SUBJECTS = word_set("i you we he she they it there")
INDEFINITES = word_set("someone somebody something anyone anybody anything everything everyone nothing nobody")
DETERMINERS = word_set(
    "a an the your my our their his her its this that these those any some each every all another no"
)
PREPOSITIONS = word_set(
    "of for to in on at by with from about into onto over under between through during without within towards "
    "toward per via near across against among around than as"
)
WH_WORDS = word_set("what which who whom whose when where why how")
SUBORDINATORS = word_set("if unless because since although though while whereas whether until once so but before after")
CONJUNCTIONS = word_set("and or but so nor yet then otherwise")
NEGATIONS = word_set("not no never none nothing nobody neither nor nowhere unable without hardly barely")
ADVERBS = word_set("also just now still already always first currently simply successfully only really then quickly")
PRONOUNS = SUBJECTS | INDEFINITES | word_set("me us him them myself yourself ourselves mine yours")
FUNCTION_WORDS = (
    AUXILIARIES | PRONOUNS | DETERMINERS | PREPOSITIONS | WH_WORDS | SUBORDINATORS | CONJUNCTIONS | NEGATIONS
    | word_set("be been being please let here")
)  # fmt: skip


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


@cache
def english_words() -> frozenset[str]:
    """The whole words of the bundled encoder's vocabulary, less the foreign ones among them."""
    vocabulary = Path(__file__).parents[1] / "encoders" / "weights" / "infersent" / "vocab.txt"
    pieces = vocabulary.read_text(encoding="utf-8").splitlines()
    return (frozenset(piece for piece in pieces if piece.isascii()) - FOREIGN) | VERBS | DETAILS


def is_english(word: str) -> bool:
    known = english_words()
    stems = (word, base_form(word), word.removesuffix("'s"), word.removesuffix("s"), word.removesuffix("ly"))
    return any(stem in known for stem in stems) or ("-" in word and all(map(is_english, word.split("-"))))
