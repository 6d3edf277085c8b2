"""The word lists and patterns that a language's folder may fill. One that it leaves out matches nothing."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from re import Pattern

from ctxswap.errors import Problems
from ctxswap.files.yaml_tree import Node, read_yaml
from ctxswap.files.yaml_values import known_entries
from ctxswap.text.tokens import NEVER

Words = frozenset[str]
_NONE: Words = frozenset()


@dataclass(frozen=True, eq=False)
class WordLists:
    """In lower case, with contractions spelled out. The examples are English."""

    # Telling the language of a text
    dictionary: Words = _NONE
    foreign: Words = _NONE  # common in other languages, and no word of this one
    international: Words = _NONE  # said in many languages, so they prove nothing: okay
    shared_function_words: Words = _NONE  # also words of other languages: was

    # What a sentence says
    function_words: Words = _NONE
    meaningful_function_words: Words = _NONE  # a recognised wording may not add them: any, before
    final_particles: Words = _NONE  # nor these at its end: "go" is not "go on"
    opening_verbs: Words = _NONE  # nor these at its start: "Good day" is not "Have a good day"
    fillers: Words = _NONE  # may come or go in a stock phrase: just
    question_auxiliaries: Words = _NONE  # may stand for each other in a question: can, could
    question_words: Words = _NONE
    negations: Words = _NONE
    verb_negations: Words = _NONE  # those that turn a small-talk query round: not, never
    negation_carriers: Words = _NONE  # stand in a sentence only to carry its negation: do
    hedges: Words = _NONE
    binding_modals: Words = _NONE  # permit or oblige in a statement: may, must
    intensifiers: Words = _NONE
    bad_news: Words = _NONE  # make a statement bad news, as a negation does
    units: Words = _NONE  # in the singular
    number_like_pronouns: Words = _NONE  # number words that may count nothing: "a small one"

    # Who speaks
    first_person_singular: Words = _NONE
    first_person_plural: Words = _NONE
    second_person: Words = _NONE
    possessives: Words = _NONE

    # How a wording fits its sentence
    always_capitalised: Words = _NONE
    sentence_adverbs: Words = _NONE  # lose their capital inside a sentence
    clumsy_twice: Words = _NONE  # function words that should not stand twice in one sentence


@dataclass(frozen=True, eq=False)
class Patterns:
    """Regular expressions. The examples are English."""

    # Searched in a text's words: lower case, spelled out, without punctuation
    apology: Pattern[str] = NEVER
    greeting: Pattern[str] = NEVER
    thanks: Pattern[str] = NEVER
    claims_history: Pattern[str] = NEVER  # says that this happened before: again
    implies_history: Pattern[str] = NEVER  # leaves room for that: another
    grave: Pattern[str] = NEVER  # about harm or death
    stiff: Pattern[str] = NEVER
    seeming: Pattern[str] = NEVER  # "it looks like"
    indirect_question: Pattern[str] = NEVER
    badly_embedded: Pattern[str] = NEVER  # an indirect question that reads badly
    negative_idiom: Pattern[str] = NEVER  # only looks negative: no problem
    negative_prefix: Pattern[str] = NEVER  # the "un" of unavailable
    as_good_as_negated: Pattern[str] = NEVER  # "out of stock" is "not in stock"
    amends: Pattern[str] = NEVER  # "I didn't mean that" brings no bad news
    sympathy: Pattern[str] = NEVER  # "Sorry, that must be hard" is no apology
    own_news: Pattern[str] = NEVER  # the speaker tells of themselves
    main_clause: Pattern[str] = NEVER  # may follow a leading clause
    verbless_sentence: Pattern[str] = NEVER  # may have a closing formula, as a clause may
    title_case_phrase: Pattern[str] = NEVER  # its capitals make no name: Thank You

    # Searched in the text as written
    foreign_letter: Pattern[str] = NEVER
    casual: Pattern[str] = NEVER
    keeps_capital: Pattern[str] = NEVER
    not_a_name: Pattern[str] = NEVER  # a word whose capital proves nothing
    greeting_by_name: Pattern[str] = NEVER  # up to its comma
    leading_clause: Pattern[str] = NEVER  # up to its comma
    title_or_list: Pattern[str] = NEVER  # what follows the comma in "Sorry, Wrong Number is on at 8"
    clause_end: Pattern[str] = NEVER
    reply_hint: Pattern[str] = NEVER  # after a question, it tells how to reply
    legal: Pattern[str] = NEVER
    medical: Pattern[str] = NEVER
    legal_response_name: Pattern[str] = NEVER


def read_entries(path: Path, known: Collection[str], problems: Problems) -> dict[str, Node]:
    """Of a file that a language's folder may leave out."""
    return dict(known_entries(read_yaml(path), known, problems)) if path.exists() else {}


def read_pattern(node: Node, problems: Problems, flags: int = 0) -> Pattern[str]:
    """Its lines are joined with nothing between them."""
    source = (node.text or "").replace("\n", "")
    try:
        return re.compile(source, flags) if source else NEVER
    except re.error as error:
        problems.error(node.place, f"The regular expression is broken: {error.msg}.", "Mend it, or remove it.")
        return NEVER
