"""What in a message is not prose: emoji, lists, tables, headings and code."""

from __future__ import annotations

import re
from enum import Enum

from ctxswap.text.tokens import END_MARKS

_EMOJI = r"[\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d\ufe0f]"
_EMOTICON = r"(?<![^\s.!?])(?:[:;=]['-]?[()DPpOo/|*]{1,3}|<3|\^_?\^|:[a-z_+0-9-]{2,40}:)(?![^\s.!?])"
SYMBOLS = re.compile(rf"(?:{_EMOJI}|{_EMOTICON})+(?:[ ]{{1,3}}(?:{_EMOJI}|{_EMOTICON})+)*")
_LIST_LINE = re.compile(r"(?: {4}|\t)|\s*(?:[-+•–—·▪>|#]|\*\s|\(?(?:\d{1,3}|[a-zA-Z])[.):]\s|\d\ufe0f?\u20e3|/\w)")


class Markup(Enum):
    SYMBOLS = "no words"
    CODE = "code"
    MARKED_LINE = "a list, table or heading"
    PLAIN_LIST = "a list"  # without bullets


def markup_of_lines(lines: list[str]) -> list[Markup | None]:
    """None for a line of prose."""
    bare = [bool(line.strip()) and SYMBOLS.sub("", line).rstrip()[-1:] not in END_MARKS for line in lines]
    kinds: list[Markup | None] = []
    in_code = introduced = in_list = False
    for index, line in enumerate(lines):
        fence = line.lstrip().startswith(("```", "~~~"))
        if not line.strip():
            kind, in_list = None, False
        elif in_code or fence:
            kind = Markup.CODE
        elif _LIST_LINE.match(line) or (in_list and line[0].isspace()):
            kind, introduced, in_list = Markup.MARKED_LINE, False, True
        elif introduced or (in_list and kinds[-1] is Markup.PLAIN_LIST):
            kind, introduced, in_list = Markup.PLAIN_LIST, False, True
        else:
            # Three lines without an end mark are a menu.
            menu = any(bare[first : first + 3] == [True] * 3 for first in range(max(index - 2, 0), index + 1))
            kind, introduced, in_list = Markup.PLAIN_LIST if menu else None, line.rstrip().endswith(":"), False
        in_code ^= fence
        kinds.append(kind)
    return kinds
