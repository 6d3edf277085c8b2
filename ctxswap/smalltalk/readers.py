"""Lexicons from CSV, YAML, QnA Maker's .qna, and a bot's retrieval intents."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ctxswap.bot.project import read_project
from ctxswap.errors import Place, ProjectError, quote
from ctxswap.files.table import read_table
from ctxswap.files.text import read_text
from ctxswap.files.yaml_tree import Node, parse_yaml, read_yaml
from ctxswap.files.yaml_values import known_entries, name_nodes, names
from ctxswap.languages.loader import builtin_languages
from ctxswap.smalltalk.lexicon import Lexicon, LexiconBuilder, Topic

BUILTIN = "builtin"
BUILTIN_FILE = builtin_languages().default.small_talk
FORMAT_VERSION = "1"
_QNA_QUESTION = re.compile(r"#+\s*\?\s*(.*)")
_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\])")


def read_lexicon(*sources: str | os.PathLike[str]) -> Lexicon:
    """Each source is a file, a bot's folder or "builtin". Where two have one question, the first stays."""
    builder, path = LexiconBuilder(), BUILTIN_FILE
    for source in sources or (BUILTIN,):
        path = BUILTIN_FILE if source == BUILTIN else Path(source)
        reader = _read_bot if path.is_dir() else _READERS.get(path.suffix.lower())
        if reader is None:
            remedy = f"Name a {', '.join(_READERS)} file, a bot's folder, or `{BUILTIN}`."
            raise ProjectError.at(Place(str(path)), "This is no kind of lexicon.", remedy)
        known = len(builder.problems)
        reader(path, builder)
        if source == BUILTIN:  # a project's own answer overrides the built-in one on purpose
            del builder.problems[known:]
    return builder.finish(Place(str(path), None if path.is_dir() else 1))


def _read_csv(path: Path, builder: LexiconBuilder) -> None:
    for row in read_table(path, ("question", "answer"), builder.problems):
        question, answer = row.cells["question"], row.cells["answer"]
        if question or answer:
            builder.add(question, Topic(answer, [], [answer]), row.place)


def _read_yaml(path: Path, builder: LexiconBuilder) -> None:
    root, problems = read_yaml(path), builder.problems
    if (version := root.get("version")) and version.text != FORMAT_VERSION:
        message = f"This ctxswap reads lexicons of version {FORMAT_VERSION}, not {quote(version.text or '')}."
        raise ProjectError.at(
            version.place, message, "Upgrade ctxswap. For a bot's retrieval intents, name its folder."
        )
    sections = (
        {"topics": root}
        if root.items is not None
        else dict(known_entries(root, ("version", "topics", "off_topic"), problems))
    )
    builder.off_topic += names(sections["off_topic"], problems) if "off_topic" in sections else []
    topics = sections.get("topics") or Node(str(path), 1)
    for name, body in [
        *((name, body) for name, _, body in topics.entries()),
        *(("", body) for body in topics.items or ()),
    ]:
        fields = list(known_entries(body, ("questions", "answers", "question", "answer"), problems))
        answers = [answer for key, node in fields if key.startswith("answer") for answer in names(node, problems)]
        questions = [item for key, node in fields if key.startswith("question") for item in name_nodes(node, problems)]
        if not answers or not questions:
            message = f"The topic has no {'question' if answers else 'answer'}."
            problems.error(body.place, message, "List its `questions:` and its `answers:`.")
            continue
        topic = Topic(name or answers[0], [], answers)
        for question in questions:
            builder.add(question.text or "", topic, question.place)


def read_qna(path: Path, builder: LexiconBuilder) -> None:
    questions: list[tuple[str, Place]] = []
    answer: list[str] | None = None
    listing, fence = False, Place(str(path))

    def close(text: str) -> None:
        topic = Topic(text, [], [text])
        for question, place in questions if text else questions[:1]:
            builder.add(question, topic, place)
        questions.clear()

    for number, line in enumerate(read_text(path).split("\n"), start=1):
        place, stripped = Place(str(path), number), line.strip()
        if answer is not None:
            if stripped == "```":
                close("\n".join(answer).strip())
                answer = None
            else:
                answer.append(line)
        elif opening := _QNA_QUESTION.match(stripped):
            close("")
            questions.append((opening[1], place))
            listing = True
        elif stripped.startswith("```"):
            answer, listing, fence = [], False, place
        elif stripped.startswith("**"):  # the items under Filters and Prompts are no questions
            listing = False
        elif listing and stripped.startswith(("-", "*", "+")):
            questions.append((stripped[1:], place))
    if answer is not None:
        raise ProjectError.at(fence, "The answer's block is never closed.", "End it with a line of ```.")
    close("")


def _read_bot(path: Path, builder: LexiconBuilder) -> None:
    project = read_project(path)
    project.problems.raise_errors()
    for file in project.files:
        text = read_text(file)
        nlu = parse_yaml(text, str(file)).get("nlu") if "nlu" in text else None
        for block in (nlu.items or ()) if nlu else ():
            intent, examples = block.get("intent"), block.get("examples")
            if not (intent and intent.text and "/" in intent.text and examples):
                continue
            response = f"utter_{intent.text}"
            if not project.responses.get(response):
                builder.problems.warn(intent.place, f"{response} is missing, so this intent is skipped.", "Add it.")
                continue
            answers = [variation["text"] for variation in project.responses[response] if variation.get("text")]
            topic = Topic(intent.text, [], answers, response)
            for example, line in _examples(examples):
                builder.add(_ENTITY.sub(r"\1", example), topic, Place(str(file), line))


def _examples(node: Node) -> list[tuple[str, int]]:
    if node.items is not None:
        return [((item.get("text") or item).text or "", item.line) for item in node.items]
    lines = enumerate((node.text or "").split("\n"), start=node.line + 1)
    return [(line.strip()[1:], number) for number, line in lines if line.strip().startswith("-")]


_READERS = {".csv": _read_csv, ".tsv": _read_csv, ".yml": _read_yaml, ".yaml": _read_yaml, ".qna": read_qna}
