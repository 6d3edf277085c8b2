"""Questions and their answers, in groups."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from ctxswap.errors import Place, Problem, Problems, quote
from ctxswap.languages.loader import builtin_languages

MAX_QUESTIONS = 100_000


@dataclass
class Topic:
    """Questions that one answer fits. Further answers are other wordings of it."""

    name: str
    questions: list[str]
    answers: list[str]
    response: str | None = None  # the bot's own response, for a retrieval intent


@dataclass
class Lexicon:
    topics: list[Topic]
    off_topic: list[str] = field(default_factory=list)  # queries that must get no answer
    warnings: list[Problem] = field(default_factory=list)

    @classmethod
    def from_pairs(cls, pairs: Iterable[tuple[str, str]]) -> Lexicon:
        """From (question, answer). Pairs with one answer form a topic."""
        builder = LexiconBuilder()
        for number, (question, answer) in enumerate(pairs, start=1):
            builder.add(question, Topic(answer, [], [answer]), Place("pairs", number))
        return builder.finish(Place("pairs"))


def question_form(question: str) -> str:
    return builtin_languages().default.tokenizer.spelled_out(question) or question


class LexiconBuilder:
    def __init__(self) -> None:
        self.problems = Problems()
        self.off_topic: list[str] = []
        self._topics: dict[tuple[str | None, ...], Topic] = {}
        self._seen: dict[str, tuple[Topic, Place]] = {}

    def add(self, question: str, topic: Topic, place: Place) -> None:
        """`topic` gives the name and the answers; it joins an earlier one with the same answers."""
        question = question.strip()
        if not topic.response and not any(answer.strip() for answer in topic.answers):
            self.problems.error(place, f"{quote(question)} has no answer.", "Give every question its answer.")
            return
        if not question:
            self.problems.warn(place, "An answer without a question is skipped.", "Add the question, or remove it.")
            return
        topic = self._topics.setdefault((topic.response, *topic.answers), topic)
        if (form := question_form(question)) not in self._seen:
            self._seen[form] = topic, place
            topic.questions.append(question)
        elif self._seen[form][0] is not topic:
            message = f"{quote(question)} has another answer at {self._seen[form][1]}, and that one stays."
            self.problems.warn(place, message, "Keep the question under one answer.")

    def finish(self, place: Place) -> Lexicon:
        if not self._seen and not self.problems.has_errors:
            self.problems.error(place, "The lexicon is empty.", "Add at least one question with its answer.")
        if len(self._seen) > MAX_QUESTIONS:
            self.problems.error(place, f"The lexicon has more than {MAX_QUESTIONS:,} questions.", "Split it.")
        self.problems.raise_errors()
        return Lexicon(
            [topic for topic in self._topics.values() if topic.questions], self.off_topic, list(self.problems)
        )
