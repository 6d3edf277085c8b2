"""Finds the frame that a sentence fits, and the stretches of it that are the frame's arguments."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from ctxswap.languages.language import Language
from ctxswap.pool.acts import ARGUMENT, Act, Wording
from ctxswap.text.tokens import Token, Tokenizer, split_ending

MAX_TOKENS = 70
_PAIRS = (("(", ")"), ("[", "]"), ("“", "”"))


@dataclass(frozen=True)
class _Pattern:
    frame: Act
    wording: Wording
    items: tuple[str, ...]  # words, and arguments in their angle brackets
    asks: bool

    @property
    def literal_words(self) -> int:
        return sum(not ARGUMENT.fullmatch(item) for item in self.items)


@dataclass(frozen=True)
class FrameMatch:
    frame: Act
    wording: Wording
    arguments: dict[str, str]


class FrameMatcher:
    def __init__(self, frames: Iterable[Act], language: Language) -> None:
        self._language = language
        patterns = [_pattern(frame, w, language.tokenizer) for frame in frames for w in frame.wordings if w.recognised]
        # The wording with most words of its own is the most specific.
        patterns.sort(key=lambda pattern: (-pattern.literal_words, not pattern.frame.only))
        self._patterns: dict[str, list[tuple[int, _Pattern]]] = defaultdict(list)
        for rank, pattern in enumerate(patterns):
            first_word = next((item for item in pattern.items if not ARGUMENT.fullmatch(item)), "")
            self._patterns[first_word].append((rank, pattern))

    def match(self, text: str) -> FrameMatch | None:
        body = split_ending(text)[0]
        tokens = self._language.tokenizer.tokenize(body)
        if len(tokens) > MAX_TOKENS:
            return None
        asks = self._language.tokenizer.is_question(text)
        present = {"", *(token.word for token in tokens)}
        for _, pattern in sorted(entry for word in present for entry in self._patterns.get(word, ())):
            # Two ways to divide the sentence among the arguments are one too many.
            alignments = _alignments(pattern, tokens, 0, 0, self._language)
            if pattern.asks == asks and len(found := list(islice(alignments, 2))) == 1:
                arguments = {name: body[start:end] for name, (start, end) in found[0].items()}
                if all(map(_is_balanced, arguments.values())):
                    return FrameMatch(pattern.frame, pattern.wording, arguments)
        return None


def _pattern(frame: Act, wording: Wording, tokenizer: Tokenizer) -> _Pattern:
    items: list[str] = []
    body, position = split_ending(wording.text)[0], 0
    for argument in ARGUMENT.finditer(body):
        items += [*(token.word for token in tokenizer.tokenize(body[position : argument.start()])), argument.group()]
        position = argument.end()
    items += [token.word for token in tokenizer.tokenize(body[position:])]
    return _Pattern(frame, wording, tuple(items), tokenizer.is_question(wording.text))


def _alignments(
    pattern: _Pattern, tokens: list[Token], item: int, at: int, language: Language
) -> Iterator[dict[str, tuple[int, int]]]:
    """Each way to lay the pattern's items from `item` on over the tokens from `at` on."""
    items = pattern.items
    while item < len(items) and at < len(tokens) and items[item] == tokens[at].word:
        item, at = item + 1, at + 1
    if item == len(items) or at == len(tokens):
        if item == len(items) and at == len(tokens):
            yield {}
        return
    argument = ARGUMENT.fullmatch(items[item])
    if not argument or _inside_contraction(tokens, at):
        return
    following = items[item + 1] if item + 1 < len(items) else None
    for end in range(at + 1, len(tokens) + 1) if following else [len(tokens)]:
        if following and following[0] != "<" and (end == len(tokens) or tokens[end].word != following):
            continue
        words = [token.word for token in tokens[at:end]]
        span = tokens[at].start, tokens[end - 1].end
        if _inside_contraction(tokens, end):
            if not (end == at + 1 and words[0] in language.words.question_words):
                continue
            span = span[0], span[0] + len(words[0])  # the "What" of "What's"
        if language.grammar.is_phrase(argument[1], words) and _is_admitted(
            pattern.frame, argument[1] + argument[2], words
        ):
            for rest in _alignments(pattern, tokens, item + 1, end, language):
                yield {argument.group(): span, **rest}


def _inside_contraction(tokens: list[Token], at: int) -> bool:
    return 0 < at < len(tokens) and tokens[at].start == tokens[at - 1].start


def _is_admitted(frame: Act, argument: str, words: list[str]) -> bool:
    """A listed phrase begins the argument, or after `*` stands anywhere in it. `$` stands for the argument's end."""
    text = f"^ {' '.join(word for word in words if word != ',')} $ "

    def holds(phrases: tuple[str, ...]) -> bool:
        return any(_needle(phrase) in text for phrase in phrases if phrase)

    return not holds(frame.unless.get(argument, ())) and (argument not in frame.only or holds(frame.only[argument]))


def _needle(phrase: str) -> str:
    return f"{phrase[1:]} " if phrase[0] == "*" else f"^ {phrase} "


def _is_balanced(argument: str) -> bool:
    return all(argument.count(a) == argument.count(b) for a, b in _PAIRS) and not any(
        argument.count(mark) % 2 for mark in ('"', "`")
    )
