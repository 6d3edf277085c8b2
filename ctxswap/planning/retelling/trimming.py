"""Takes from a message what no longer fits, and joins what is left to a lead-in."""

from __future__ import annotations

import re
from re import Pattern

from ctxswap.languages.lead_ins import Cues
from ctxswap.text.markup import SYMBOLS, markup_of_lines
from ctxswap.text.tokens import END_MARKS, Tokenizer

_PLAIN_START = re.compile(r"[a-z]+(?:['’][a-z]+)?(?=[\s,?!]|\.?$)")  # not iPhone, and not example.org
# HTML blocks, a placeholder alone, a title in bold, and an underlined heading or a table's head.
_OWN_LINE = re.compile(
    r"""<(?:h\d|[ou]l|table|p|div|pre)\b
    |\{[^{}\n]+\}\s*(?:\n|$)
    |[*_][^\n]*[*_][ ]*\n
    |[^\n]*\n\s*(?:[-=]{3,}|[-:| ]*\|[-:| ]+)\s*(?:\n|$)
    """,
    re.VERBOSE,
)
_ENDS_IN_ADDRESS = re.compile(r"(?:[/@]|www\.)\S*[^\s.!?]$")  # an end mark would become part of it
_MAX_OPENERS, _PARAGRAPH = 6, 200


def without_openers(text: str, opener: Pattern[str], cues: Cues) -> str:
    """A message that is nothing but openers keeps its last. Before a comma, a word may also be the first of a list."""
    rest, kept = text, text
    for _ in range(_MAX_OPENERS):
        if not (found := opener.match(rest)) or not has_words(rest[found.end() :]):
            break
        rest = rest[found.end() :]
        if not found.group().rstrip().endswith(",") or cues.sentence_start.match(rest):
            kept = capitalised(rest)
    return kept


def without(text: str, clause: re.Match[str]) -> str:
    before, after = text[: clause.start()], capitalised(text[clause.end() :])
    return f"{closed(before)} {after}".strip()


def closed(text: str) -> str:
    """What stood before a clause that is gone."""
    text = text.strip()
    return text.rstrip(", ") + "." if text.endswith(",") else text


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:] if _PLAIN_START.match(text) else text


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def gap_before(text: str) -> str:
    """A heading, a list or a table must begin its line, and so must a slot's value that may be one."""
    is_block = markup_of_lines(text.split("\n", 3)[:3])[0] or _OWN_LINE.match(text)
    return "\n\n" if is_block else " "


def followed_by(text: str, sentence: str, tokenizer: Tokenizer) -> str:
    if "\n" in text or len(text) > _PARAGRAPH or gap_before(text) != " " or _ENDS_IN_ADDRESS.search(text):
        return f"{text}\n\n{sentence}"
    if text[-1] not in END_MARKS and (text[-1].isalnum() or text[-1] == "}"):
        text += "?" if tokenizer.is_question(text) else "."
    is_closed = SYMBOLS.sub("", text).rstrip(" ").rstrip(")\"'”’*_")[-1:] in END_MARKS
    return text + (" " if is_closed else "\n\n") + sentence
