"""Cuts off the formulas that open or close a sentence: "Alright, ...", "..., please try again."."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ctxswap.planning import phrases
from ctxswap.planning.lexicon import AUXILIARIES, FUNCTION_WORDS, NEGATIONS
from ctxswap.pool.acts import Act, Pool, Wording
from ctxswap.tokens import is_question, normal_form, tokenize, word_set, words

_MAX_OPENERS = 3
_MAX_OPENER_TOKENS = 7
_BAD_NEWS = NEGATIONS | word_set(
    "only unavailable invalid incorrect wrong failed declined expired closed sold error problem full insufficient"
)
# "Sorry, I didn't mean that" makes amends; it brings no bad news.
_AMENDS = re.compile(r"\b(?:mean|meant|realize|realise|know you|see you|notice|intend|should not have|no offen[cs]e)\b")
_SYMPATHY = re.compile(r"\b(?:sounds?|must be|must have|deserves?|fair|feel|feeling|easy|go through|loss|awful)\b")
_ADDRESS_BY_NAME = re.compile(r"(?:hi|hello|hey|thanks|thank you|welcome back),? \{[^{}]+\},(?= )", re.IGNORECASE)
# What follows the comma in "Sorry, Wrong Number is on at 8" or "Great, good and fair are the grades".
_TITLE_OR_LIST = re.compile(r"[A-Z][\w']* [A-Z]|[\w'-]+(?: [\w'-]+)?(?:,| and| or) ")
_LEAD_IN = re.compile(
    r"(?:if|when|once|since|because|before|after|as soon as|so that|in order to|to|for|based on|depending on)"
    r" [^,;:\"“(\[]{3,160},(?= )",
    re.IGNORECASE,
)
_MAIN_CLAUSE = re.compile(
    r"(?:please|feel free|make sure|do not|let (?:me|us)|(?:can|could|would|do) you|what|it (?:looks|seems)"
    r"|(?:i|we) (?:will|can|need|recommend|suggest|would)|you (?:can|should|will|need|must|may)"
    r"|are you|how|check out|visit|just)\b"
)


@dataclass(frozen=True)
class Formula:
    start: int
    end: int
    act: Act | None = None  # None for a leading clause or a greeting by name
    wording: Wording | None = None


class FormulaCutter:
    def __init__(self, pool: Pool) -> None:
        self._stock = pool.by_normal_form
        self._openers = _index(pool.openers.values(), keep_commas=True)
        self._closers = _index(pool.closers.values(), keep_commas=False)

    def openers(self, sentence: str) -> list[Formula]:
        formulas: list[Formula] = []
        start = 0
        while len(formulas) < _MAX_OPENERS and (formula := self._opener(sentence, start)):
            formulas.append(formula)
            start = len(sentence) - len(sentence[formula.end :].lstrip())
            if normal_form(sentence[start:]) in self._stock:
                break
        return formulas

    def closer(self, sentence: str, start: int) -> Formula | None:
        comma = sentence.rfind(", ", start)
        head, tail = sentence[start:comma], sentence[comma + 2 :]
        if comma < 0 or not tail.strip() or tail[0].isspace() or is_question(head):
            return None
        if (
            phrases.is_clause(words(head) or [""])
            or normal_form(head) in self._stock
            or head.lower().startswith("welcome to ")
        ):
            for act, wording in self._closers.get(tuple(words(tail)), ()):
                if is_question(tail) == is_question(wording.text) and _fits(act, head):
                    return Formula(comma + 2, len(sentence), act, wording)
        return None

    def _opener(self, sentence: str, start: int) -> Formula | None:
        tokens = tokenize(sentence[start : start + 60])[:_MAX_OPENER_TOKENS]
        for count in range(len(tokens), 0, -1):
            end = start + tokens[count - 1].end
            listed = self._openers.get(tuple(token.word for token in tokens[:count]))
            if (
                not listed
                or not sentence[end : end + 1].isspace()
                or (tokens[count:] and tokens[count].end + start == end)
            ):
                continue
            rest = sentence[end:].lstrip()
            if self._stands_alone(sentence, end, rest):
                for act, wording in listed:
                    if _fits(act, rest):
                        return Formula(start, end, act, wording)
        address = _ADDRESS_BY_NAME.match(sentence, start)
        if address and self._stands_alone(sentence, address.end(), sentence[address.end() :].lstrip()):
            return Formula(start, address.end())
        lead_in = _LEAD_IN.match(sentence, start)
        if lead_in and _MAIN_CLAUSE.match(" ".join(words(sentence[lead_in.end() : lead_in.end() + 40]))):
            return Formula(start, lead_in.end())
        return None

    def _stands_alone(self, sentence: str, end: int, rest: str) -> bool:
        rest_words = [token.word for token in tokenize(rest)]
        if not rest_words:
            return False
        if (
            rest_words[0] not in FUNCTION_WORDS
            and _TITLE_OR_LIST.match(rest)
            and not phrases.asks_or_instructs(rest_words)
        ):
            return False
        if rest_words[0] in AUXILIARIES and rest_words[0] != "do" and not is_question(rest):
            return False  # the subject of "Okay is the default"
        if phrases.is_sentence(rest_words) or normal_form(rest) in self._stock:
            return True
        return self._opener(sentence, len(sentence) - len(rest)) is not None if end < 60 else False


def _index(acts: Iterable[Act], keep_commas: bool) -> dict[tuple[str, ...], list[tuple[Act, Wording]]]:
    index = defaultdict(list)
    for act in acts:
        for wording in act.wordings:
            if wording.recognised:
                key = [token.word for token in tokenize(wording.text)] if keep_commas else words(wording.text)
                index[tuple(key)].append((act, wording))
    return dict(index)


def _fits(formula: Act, sentence: str) -> bool:
    return not formula.beside or not _kinds(sentence).isdisjoint(formula.beside)


def _kinds(sentence: str) -> set[str]:
    spelled_out = words(sentence)
    if is_question(sentence):
        return {"question"}
    if spelled_out and phrases.asks_or_instructs(spelled_out):
        return {"instruction"}
    if _SYMPATHY.search(" ".join(spelled_out)):
        return set()  # "Sorry, that must be hard" is no apology
    first_clause = words(re.split(r",|\b(?:but|if|so)\b", sentence, maxsplit=1)[0])
    bad = not _BAD_NEWS.isdisjoint(first_clause) and not _AMENDS.search(" ".join(spelled_out))
    if not bad or not phrases.is_clause(spelled_out):
        return {"statement"}
    return {"statement", "bad_news", *(["own_bad_news"] if spelled_out[0] in ("i", "we", '"') else [])}
