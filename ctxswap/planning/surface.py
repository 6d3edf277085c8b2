"""Fits a wording's first letter and end mark to the place of the part that it replaces."""

from __future__ import annotations

from ctxswap.guards.protocol import Placement
from ctxswap.languages.language import Language
from ctxswap.text.tokens import END_MARKS, split_ending


def fit(wording: str, part: str, placement: Placement, language: Language) -> str:
    body, ending = split_ending(wording)
    own_ending = split_ending(part)[1]
    if language.tokenizer.is_question(wording) == language.tokenizer.is_question(part):
        # "Hi!" keeps its cheer. A question without its mark gets one, unless the author's sentence goes on.
        ending = own_ending if "?" in own_ending or "?" not in ending or placement.leads_on else ending
    return with_case_of(part, body, placement, language) + ending


def with_case_of(part: str, wording: str, placement: Placement, language: Language) -> str:
    keeps_capital = language.patterns.keeps_capital.match
    lower = part[0].islower() or (placement.continues and (not part[0].isupper() or keeps_capital(part)))
    return wording[0].lower() + wording[1:] if lower and not keeps_capital(wording) else wording


def closed(wording: str, part: str, language: Language) -> str:
    """A project's wording as written, but with an end mark, as another sentence follows."""
    ending, is_question = split_ending(part)[1], language.tokenizer.is_question
    if not ending or wording[-1] in END_MARKS or not (wording[-1].isalnum() or wording[-1] == "}"):
        return wording
    return wording + ("?" if is_question(wording) else "." if is_question(part) else ending)


def starts_with_common_word(wording: str, language: Language) -> bool:
    """Only then may a project's wording lose its capital, which might otherwise be a name's."""
    lists = language.words
    return any(
        word in lists.function_words or word in lists.sentence_adverbs or language.grammar.is_verb(word)
        for word in language.tokenizer.words(wording)[:1]
    )
