"""The kinds of phrase that a frame's argument can be. Each test says no when in doubt."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from ctxswap.languages.en import verbs
from ctxswap.languages.en.word_classes import (
    ADVERBS,
    AUXILIARIES,
    CONJUNCTIONS,
    DETAILS,
    DETERMINERS,
    FUNCTION_WORDS,
    INDEFINITES,
    NEGATIONS,
    PREPOSITIONS,
    PRONOUNS,
    SUBJECTS,
    SUBORDINATORS,
    WH_WORDS,
)
from ctxswap.text.placeholders import is_placeholder
from ctxswap.text.tokens import word_set

Words = Sequence[str]
_MAX_NOUN_WORDS = 16
_CLAUSE_WORDS = AUXILIARIES | SUBORDINATORS | WH_WORDS | word_set("i we he she they please not never")
_BREAKS = word_set(", ; : - – — ? ! .")
_PERSONS = word_set("i you we")
_NOUNS_IN_ING = word_set(
    "booking meeting rating setting training building shipping billing parking topping dressing listing seating housing"
)
_TYPED_THINGS = word_set(
    "question message answer response reply query feedback comment details information choice time preferences"
)
_PAGES = word_set("website site page webpage portal faq documentation docs forum blog guide tutorial article link")
_PREDICATES = word_set(
    "due open shut ready free full empty valid best better good bad worse worst like worth right wrong correct "
    "okay fine "
    "safe active late early busy cheap cheaper high higher low lower big small long short old new sick ill sore hot "
    "cold slow fast urgent convenient different necessary important absent present away back down up out off "
    "online offline live next last ago today tomorrow tonight yesterday again anyway there exactly most more less "
    "least far home alone awake asleep born overall complete close closest nearest easiest fastest busiest "
    "stuck dead weak strong red green"
)
_ADJECTIVE_ENDINGS = ("able", "ible", "ful", "less", "ous", "ly", "ive", "ed")
_NOUNS_LIKE_ADJECTIVES = word_set("table cable family reply supply drive archive objective relative speed feed")
_SECOND_QUESTION = re.compile(
    rf"(?:\b(?:and|or|but|also|so)|,)(?: (?:{'|'.join(sorted(PREPOSITIONS))}))? (?:{'|'.join(sorted(WH_WORDS))})\b"
)
_ADDRESS = re.compile(r"https?://|www\.")
_NOT_A_MODIFIER = FUNCTION_WORDS | _BREAKS
_NOT_A_PREDICATE = _BREAKS | NEGATIONS | AUXILIARIES | CONJUNCTIONS
_OBJECT_STARTS = DETERMINERS | INDEFINITES | word_set("me us them")
_SUBJECT_STARTS = SUBJECTS | DETERMINERS | INDEFINITES
_AFTER_IMPERATIVE = DETERMINERS | word_set("me us it sure again on")
_TAKE_A_LINK = word_set("visit")  # imperatives, although no determiner follows


def _is_one_clause(words: Words) -> bool:
    """No second main clause, question tag or trailing formula, which a new frame would not fit."""
    if ";" in words or "?" in words or "please" in words[-2:]:
        return False
    for word, following, third in zip(words, words[1:], [*words[2:], ""], strict=False):
        asks = following in AUXILIARIES and (third in SUBJECTS or third in DETERMINERS or third == "not")
        if (word in CONJUNCTIONS or word in _BREAKS) and (asks or following == "please"):
            return False
    if _SECOND_QUESTION.search(" ".join(words)):
        return False
    return not (len(words) > 2 and words[-2] in _BREAKS and words[-1] in ("right", "correct", "okay", "yes", "no"))


def is_noun(words: Words) -> bool:
    """A noun phrase and nothing else: "your order number", "the size of the box"."""
    if not 0 < len(words) <= _MAX_NOUN_WORDS or words[0] in PREPOSITIONS or words[0] in PRONOUNS:
        return False
    last = words[-1]
    if not (last[-1].isalnum() or last[-1] in '})"”'):
        return False
    if last in FUNCTION_WORDS or last in ADVERBS or verbs.is_past(last):
        return False
    if verbs.is_gerund(last) and last not in _NOUNS_IN_ING:
        return False
    return not any(word in _CLAUSE_WORDS or word in _BREAKS or word in ("you", "it") for word in words) and (
        "that" not in words[1:]
    )


def is_object(words: Words) -> bool:
    """Begins as a noun phrase, and may go on with a list, a place or a condition."""
    first = words[0]
    if first in FUNCTION_WORDS and first not in _OBJECT_STARTS:
        return False
    if first in _BREAKS or first in ADVERBS or words[-1] in ("a", "an", "the", "your", "my", "our"):
        return False
    return _is_one_clause(words)


def is_detail(words: Words) -> bool:
    """One piece of data that can be asked for and given: "your work email", "the name of the shop"."""
    if words[0] not in ("your", "the") or len(words) > _MAX_NOUN_WORDS:
        return False
    end = next((i for i, word in enumerate(words) if i and word in _NOT_A_MODIFIER and word != "and"), len(words))
    head, rest = words[end - 1], words[end:]
    if end > 6 or head not in DETAILS:
        return False
    if not rest:
        return True
    if rest[0] not in ("of", "for", "on", "you") or any(word in _BREAKS or word in SUBORDINATORS for word in rest):
        return False
    relative = rest.index("you") if "you" in rest[:-1] else len(rest)  # "the user you want to add"
    return (not relative or is_noun(rest[1:relative])) and not any(word in WH_WORDS for word in rest)


def _first_noun_phrase(words: Words) -> Words:
    return words[: next((i for i, word in enumerate(words) if i and word in _NOT_A_MODIFIER), len(words))]


def is_data(words: Words) -> bool:
    """Something that can be typed, and what is said of it: "a valid date, such as 1 May"."""
    phrase = _first_noun_phrase(words[: words.index("(")] if "(" in words[1:] else words)
    head = phrase[-2] if len(phrase) > 2 and phrase[-1] in ("first", "below", "now", "again") else phrase[-1]
    return is_object(words) and (head in DETAILS or head in _TYPED_THINGS or head.removesuffix("s") in DETAILS)


def is_link(words: Words) -> bool:
    """A web page, and what is said of it: "our FAQ for more", "[this guide](https://...)"."""
    start = _first_noun_phrase(words)
    domain = len(words) > 2 and words[1] == "." and words[2] in ("com", "org", "net", "io", "edu", "gov")
    return is_object(words) and (domain or "[" in start or start[-1] in _PAGES or bool(_ADDRESS.match(words[0])))


def is_subject(words: Words) -> bool:
    """A short noun phrase that can stand before a verb: "your order", "the payment"."""
    start = words[0] in ("your", "the", "this", "that", "our", "my", "a", "an") and len(words) > 1
    if not (start or is_placeholder(words[0])) or len(words) > 8 or not is_noun(words):
        return False
    # In "When is your payment due?" the subject ends before its last word.
    phrase_ends = [word for word, following in pairwise([*words, "of"]) if following in PREPOSITIONS]
    return not any(_may_be_predicate(word) for word in phrase_ends)


def _may_be_predicate(word: str) -> bool:
    adjective = word in _PREDICATES or (word.endswith(_ADJECTIVE_ENDINGS) and word not in _NOUNS_LIKE_ADJECTIVES)
    verb = (verbs.is_participle(word) or verbs.is_gerund(word)) and word not in _NOUNS_IN_ING
    return adjective or verb or word[0].isdigit()


def _after_adverb(words: Words) -> Words:
    return words[1:] if len(words) > 1 and words[0] in ADVERBS else words


def is_action(words: Words) -> bool:
    """A verb phrase in its base form: "cancel the order"."""
    return verbs.is_verb(_after_adverb(words)[0]) and _is_one_clause(words)


def is_done(words: Words) -> bool:
    """Begins with a past participle: "cancelled your order"."""
    verb = words[1] if words[0] in ("ever", "already", "recently") and len(words) > 1 else words[0]
    return verbs.is_participle(verb) and _is_one_clause(words)


def is_doing(words: Words) -> bool:
    return verbs.is_gerund(words[0]) and _is_one_clause(words)


def is_verb_alone(words: Words) -> bool:
    """A past participle with at most a particle: "cancelled", "set up"."""
    return verbs.is_participle(words[0]) and list(words[1:]) in ([], ["up"], ["out"], ["off"])


def is_predicate(words: Words) -> bool:
    """What follows "you are": "over 18", "based in Ohio", "a member"."""
    first = words[0]
    if first in ("guys", "all", "both", "two", "folks", "people", "lot", "yourself"):  # part of the "you"
        return False
    return first not in _NOT_A_PREDICATE and _is_one_clause(words)


def is_clause(words: Words) -> bool:
    """A statement with a subject and a finite verb: "we have it in stock"."""
    first = words[0]
    if len(words) < 2 or "?" in words:
        return False
    if first in SUBJECTS or first in INDEFINITES or first in ("this", "that"):
        verb = _after_adverb(words[1:])[0]
        if verb in AUXILIARIES or verbs.is_past(verb) or verbs.is_third_person(verb):
            return True
        if first not in ("this", "that"):
            return first in ("i", "you", "we", "they") and verbs.is_verb(verb)
    if first in FUNCTION_WORDS and first not in DETERMINERS:
        return False
    for index, word in enumerate(words[1:10], start=1):
        if word in AUXILIARIES:
            return words[index - 1] != "to"
        if word in SUBJECTS or word in WH_WORDS or word in SUBORDINATORS or word in _BREAKS or word == "that":
            return False
    return first in DETERMINERS and 2 < len(words) < 6 and verbs.is_past(words[-1])  # "the upload failed"


def is_wh(words: Words) -> bool:
    """A question phrase: "when", "how many seats", "for which date"."""
    words = words[1:] if words[0] in PREPOSITIONS and len(words) > 1 else words
    first, rest = words[0], words[1:]
    if first not in WH_WORDS or len(rest) > 6:
        return False
    if not rest:
        return True
    if first == "how":
        return rest[0] in ("many", "much", "often", "long", "soon", "far") and (len(rest) == 1 or is_noun(rest[1:]))
    return first in ("what", "which") and is_noun(rest) and rest[0] not in DETERMINERS


def is_value(words: Words) -> bool:
    """Begins with a placeholder, a number or a currency sign, and is short."""
    first = words[0]
    starts = is_placeholder(first) or first[0].isdigit() or first in "$€£¥₹#"
    goes_on = any(word in _CLAUSE_WORDS or word in ("and", ";", "-", "–", "—", "(") for word in words) or any(
        word in ",:" and not following[0].isdigit() for word, following in pairwise(words)
    )
    return starts and len(words) <= 8 and not goes_on


def asks_or_instructs(words: Words) -> bool:
    first, second = words[0], words[1] if len(words) > 1 else ""
    if first in AUXILIARIES:
        return second in _SUBJECT_STARTS or second == "not" or is_placeholder(second or " ")
    if first in WH_WORDS or (first in PREPOSITIONS and second in WH_WORDS):
        return any(word in AUXILIARIES for word in words[1:8])
    return (
        (first == "please" and bool(second))
        or (first in _TAKE_A_LINK and is_link(words[1:] or [","]))
        or (verbs.is_verb(first) and second in _AFTER_IMPERATIVE)
    )


def is_sentence(words: Words) -> bool:
    """Reads as a sentence of its own, which tells a formula from the first item of a list."""
    return bool(words) and (asks_or_instructs(words) or is_clause(words) or (words[0] in _PERSONS and len(words) > 2))


KINDS: dict[str, Callable[[Words], bool]] = {
    "action": is_action,
    "clause": lambda words: is_clause(words) and _is_one_clause(words),
    "data": is_data,
    "detail": is_detail,
    "doing": is_doing,
    "done": is_done,
    "link": is_link,
    "noun": is_noun,
    "object": is_object,
    "predicate": is_predicate,
    "subject": is_subject,
    "value": is_value,
    "verb": is_verb_alone,
    "wh": is_wh,
}
