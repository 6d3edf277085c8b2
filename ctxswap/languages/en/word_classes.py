"""The word classes that only English's grammar needs. The long ones are in grammar_words/."""

from __future__ import annotations

from ctxswap.languages.loader import builtin_language, read_lines
from ctxswap.text.tokens import word_set

_ENGLISH = builtin_language("en")
FUNCTION_WORDS = _ENGLISH.words.function_words
NEGATIONS = _ENGLISH.words.negations
WH_WORDS = _ENGLISH.words.question_words

_FOLDER = _ENGLISH.folder / "grammar_words"
VERBS = word_set(" ".join(read_lines(_FOLDER / "verbs.txt")))
IRREGULAR_VERBS = [line.split() for line in read_lines(_FOLDER / "irregular_verbs.txt")]
DETAILS = word_set(" ".join(read_lines(_FOLDER / "details.txt")))
THINGS = word_set(
    "order payment transfer booking reservation appointment request ticket account card contact item message "
    "subscription transaction refund reminder profile file application complaint feedback claim credit changes"
)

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
SUBORDINATORS = word_set("if unless because since although though while whereas whether until once so but before after")
CONJUNCTIONS = word_set("and or but so nor yet then otherwise")
ADVERBS = word_set("also just now still already always first currently simply successfully only really then quickly")
PRONOUNS = SUBJECTS | INDEFINITES | word_set("me us him them myself yourself ourselves mine yours")
# WordNet would read these as vitamin A, arsenic, iodine, an inch and so on.
FALSE_NOUNS = word_set(
    "a an the i me he it its us who why as at in or so no is am are was be being do does has have can will may might "
    "must there here then while"
)
