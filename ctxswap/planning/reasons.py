"""Why a part cannot vary. Code goes by a reason's `code`, and people read its `text`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ctxswap.text.markup import Markup


class Reason(NamedTuple):
    code: str  # a label of the metric ctxswap_refusals_total, so it never changes
    text: str


LOCKED = Reason("locked", "locked")
NO_ACT = Reason("no_act", "no act recognised")
UNKNOWN_TAG = Reason("no_act", "its tag names no act")
EMPTY_ACT = Reason("no_wording", "its act is empty")
NO_OTHER_WORDING = Reason("no_wording", "its act has no other wording")
NO_ADDED_WORDING = Reason("no_wording", "it has no other wording")
ONLY_SITUATED = Reason("context", "each of its wordings has a `when`")
NO_WORDS = Reason("no_words", Markup.SYMBOLS.value)
LEADING_CLAUSE = Reason("layout", "it leads into the sentence")
ODD_BRACES = Reason("layout", "its braces are more than plain placeholders")
FAILED = Reason("failed", "failed")  # the author's text goes out after a fault
VARIES = Reason("", "")


def layout(text: str) -> Reason:
    return Reason("layout", text)


def in_markup(markup: Markup) -> Reason:
    return NO_WORDS if markup is Markup.SYMBOLS else layout(markup.value)


def other_language(names: Iterable[str], more: str = "") -> Reason:
    """`names` are those of the languages that have a pool."""
    return Reason("language", f"not {' or '.join(names)}{more}")


def several_acts(acts: Iterable[str]) -> Reason:
    return Reason("several_acts", f"no other wording performs all of {', '.join(acts)}")


def all_refused(guard: str, why: str) -> Reason:
    return Reason(f"guard_{guard}", f"every wording is refused, such as by the {guard} guard: {why}")
