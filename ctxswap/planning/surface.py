"""Fits a wording's first letter and end mark to the place of the part that it replaces."""

from __future__ import annotations

import re

from ctxswap.planning.guards import Setting
from ctxswap.tokens import END_MARKS, is_question, split_ending

_KEEPS_ITS_CAPITAL = re.compile(r"I\b|[A-Z]{2}")


def fit(wording: str, part: str, setting: Setting) -> str:
    body, ending = split_ending(wording)
    own_ending = split_ending(part)[1]
    if is_question(wording) == is_question(part):
        # "Hi!" keeps its cheer. A question without its mark gets one, unless the author's sentence goes on.
        ending = own_ending if "?" in own_ending or "?" not in ending or setting.leads_on else ending
    return with_case_of(part, body, setting) + ending


def with_case_of(part: str, wording: str, setting: Setting) -> str:
    lower = part[0].islower() or (setting.continues and (not part[0].isupper() or _KEEPS_ITS_CAPITAL.match(part)))
    return wording[0].lower() + wording[1:] if lower and not _KEEPS_ITS_CAPITAL.match(wording) else wording


def closed(wording: str, part: str) -> str:
    """A project's wording as written, but with an end mark if another sentence follows."""
    ending = split_ending(part)[1]
    if not ending or wording[-1] in END_MARKS or not (wording[-1].isalnum() or wording[-1] == "}"):
        return wording
    return wording + ("?" if is_question(wording) else "." if is_question(part) else ending)
