"""Three kinds of trouble for each of a bot's one-wording responses, plain and with ctxswap."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ctxswap import Swapper
from ctxswap.bot.loading import load_bot
from ctxswap.bot.variations import button_titles, text_of
from ctxswap.workbench.replay import replay
from ctxswap.workbench.troubles import ANSWER, FALLBACK, QUESTION, trouble

# The benchmark tells a response's kind by its own rules, and not by those of the product.
_FALLBACK_NAME = re.compile("default|fallback|rephrase|out_of_scope|not_underst", re.IGNORECASE)
_COURTESY_NAME = re.compile("greet|bye|thank|welcome", re.IGNORECASE)
_REQUEST = re.compile(r"\?|\b(?:please|kindly|enter|provide|select|choose|tell me)\b", re.IGNORECASE)
_ACKNOWLEDGEMENTS = {"still", "again", "either"}
_LONG_ANSWER = 90


class Script(NamedTuple):
    bot: str
    kind: str
    response: str
    buttons: list[str]
    plain: list[str]
    ours: list[str]

    @property
    def is_handled(self) -> bool:
        return all(_differs(before, after) for before, after in pairwise(self.ours))


def swapper_of(path: Path, keep_first: bool) -> Swapper:
    bot = load_bot(path)
    bot.config.keep_first = keep_first
    return Swapper.checked(bot.project, bot.config)


def scripts_of(name: str, swapper: Swapper) -> Iterator[Script]:
    """One for each distinct text."""
    seen = set()
    for response, variations in swapper.responses.items():
        text = text_of(variations[0]).strip() if len(variations) == 1 else ""
        if text not in seen and (kind := _kind_of(response, text)):
            seen.add(text)
            if lines := [line for line in replay(swapper, trouble(kind, response)) if line.speaker == "bot"]:
                plain, ours = [line.plain for line in lines], [line.varied for line in lines]
                yield Script(name, kind, response, button_titles(variations[0]), plain, ours)


def _kind_of(response: str, text: str) -> str | None:
    if text and _FALLBACK_NAME.search(response):
        return FALLBACK
    if response.startswith("utter_ask_") and _REQUEST.search(text):
        return QUESTION
    return ANSWER if len(text) > _LONG_ANSWER and not _COURTESY_NAME.search(response) else None


def _differs(before: str, after: str) -> bool:
    """In three words, in half of a short message, or by an acknowledgement."""
    old, new = (Counter(re.findall(r"[\w'’]+", text.lower())) for text in (before, after))
    changed = max((new - old).total(), (old - new).total())
    return changed >= min(3, max(new.total() / 2, 1)) or not _ACKNOWLEDGEMENTS.isdisjoint(new - old)
