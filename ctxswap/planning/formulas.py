"""Cuts off the formulas that open or close a sentence: "Alright, ...", "..., please try again."."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ctxswap.languages.language import Language
from ctxswap.pool.acts import Act, Wording

_MAX_OPENERS = 3
_MAX_OPENER_TOKENS = 7
_MAX_OPENER_LENGTH = 60


@dataclass(frozen=True)
class Formula:
    start: int
    end: int
    act: Act | None = None  # None for a leading clause or a greeting by name
    wording: Wording | None = None


class FormulaCutter:
    def __init__(self, language: Language) -> None:
        self._language, self._pool = language, language.pool
        self._tokenizer, self._grammar, self._patterns = language.tokenizer, language.grammar, language.patterns
        self._openers = _index(self._pool.openers.values(), self._tokens)
        self._closers = _index(self._pool.closers.values(), self._tokenizer.words)

    def openers(self, sentence: str) -> list[Formula]:
        formulas: list[Formula] = []
        start = 0
        while len(formulas) < _MAX_OPENERS and (formula := self._opener(sentence, start)):
            formulas.append(formula)
            start = len(sentence) - len(sentence[formula.end :].lstrip())
            if self._pool.listings(sentence[start:]):
                break
        return formulas

    def closer(self, sentence: str, start: int) -> Formula | None:
        comma, is_question = sentence.rfind(", ", start), self._tokenizer.is_question
        head, tail = sentence[start:comma], sentence[comma + 2 :]
        if comma < 0 or not tail.strip() or tail[0].isspace() or is_question(head):
            return None
        words = self._tokenizer.words(head) or [""]
        verbless = self._patterns.verbless_sentence.search(" ".join(words))
        if verbless or self._grammar.is_clause(words) or self._pool.listings(head):
            for act, wording in self._closers.get(tuple(self._tokenizer.words(tail)), ()):
                if is_question(tail) == is_question(wording.text) and self._fits(act, head):
                    return Formula(comma + 2, len(sentence), act, wording)
        return None

    def _tokens(self, text: str) -> list[str]:
        return [token.word for token in self._tokenizer.tokenize(text)]

    def _opener(self, sentence: str, start: int) -> Formula | None:
        tokens = self._tokenizer.tokenize(sentence[start : start + _MAX_OPENER_LENGTH])[:_MAX_OPENER_TOKENS]
        for count in range(len(tokens), 0, -1):
            end = start + tokens[count - 1].end
            listed = self._openers.get(tuple(token.word for token in tokens[:count]))
            inside_contraction = tokens[count:] and tokens[count].end + start == end
            if listed and sentence[end : end + 1].isspace() and not inside_contraction:
                for act, wording in listed if self._is_followed_by_sentence(sentence, end) else ():
                    if self._fits(act, sentence[end:].lstrip()):
                        return Formula(start, end, act, wording)
        greeting = self._patterns.greeting_by_name.match(sentence, start)
        if greeting and self._is_followed_by_sentence(sentence, greeting.end()):
            return Formula(start, greeting.end())
        if clause := self._patterns.leading_clause.match(sentence, start):
            following = self._tokenizer.spelled_out(sentence[clause.end() : clause.end() + 40])
            return Formula(start, clause.end()) if self._patterns.main_clause.match(following) else None
        return None

    def _is_followed_by_sentence(self, sentence: str, end: int) -> bool:
        rest = sentence[end:].lstrip()
        if not (words := self._tokens(rest)):
            return False
        listed = words[0] not in self._language.words.function_words and self._patterns.title_or_list.match(rest)
        if listed and not self._grammar.asks_or_instructs(words):
            return False
        if self._grammar.lacks_subject(words) and not self._tokenizer.is_question(rest):
            return False  # as in "Okay is the default"
        if self._grammar.is_sentence(words) or self._pool.listings(rest):
            return True
        return end < _MAX_OPENER_LENGTH and self._opener(sentence, len(sentence) - len(rest)) is not None

    def _fits(self, formula: Act, sentence: str) -> bool:
        return not formula.beside or not self._kinds(sentence).isdisjoint(formula.beside)

    def _kinds(self, sentence: str) -> set[str]:
        """What a formula's `beside` may name."""
        words, lists, patterns = self._tokenizer.words(sentence), self._language.words, self._patterns
        if self._tokenizer.is_question(sentence):
            return {"question"}
        if words and self._grammar.asks_or_instructs(words):
            return {"instruction"}
        if patterns.sympathy.search(spelled_out := " ".join(words)):
            return set()
        first_clause = self._tokenizer.words(patterns.clause_end.split(sentence, maxsplit=1)[0])
        bad = any(word in lists.negations or word in lists.bad_news for word in first_clause)
        if not bad or patterns.amends.search(spelled_out) or not self._grammar.is_clause(words):
            return {"statement"}
        return {"statement", "bad_news", *(["own_bad_news"] if patterns.own_news.search(spelled_out) else [])}


def _index(acts: Iterable[Act], key: Callable[[str], list[str]]) -> dict[tuple[str, ...], list[tuple[Act, Wording]]]:
    index = defaultdict(list)
    for act in acts:
        for wording in act.wordings:
            if wording.recognised:
                index[tuple(key(wording.text))].append((act, wording))
    return dict(index)
