"""Reads a language from its folder: language.yml, words.yml, words/*.txt and patterns.yml."""

from __future__ import annotations

from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ctxswap.errors import Place, Problems, ProjectError, quote, suggest
from ctxswap.files.text import read_text
from ctxswap.files.yaml_tree import Node, read_yaml
from ctxswap.files.yaml_values import boolean, known_entries, names
from ctxswap.languages.language import Language
from ctxswap.languages.vocabulary import Patterns, WordLists, read_entries, read_pattern
from ctxswap.text.tokens import Tokenizer, word_set

FOLDER = Path(__file__).parent
DEFAULT, UNDETERMINED = "en", "und"
_KEYS = ("name", "based_on", "grammar", "counts_negations", "skipped_rules", "numbers", "tokenizer")


class Languages(NamedTuple):
    """The languages that a bot's texts may have."""

    known: tuple[Language, ...]
    other: Language  # stands for every language that has no folder

    @property
    def default(self) -> Language:
        return self.known[0]


@cache
def builtin_languages() -> Languages:
    codes = [DEFAULT, *(code for code in _builtin_codes() if code not in (DEFAULT, UNDETERMINED))]
    return Languages(tuple(map(builtin_language, codes)), builtin_language(UNDETERMINED))


@cache
def builtin_language(code: str) -> Language:
    return load_language(FOLDER / code)


def load_language(folder: Path) -> Language:
    """Raises ProjectError with every mistake in the folder."""
    problems = Problems()
    given = dict(known_entries(read_yaml(folder / "language.yml"), _KEYS, problems))
    texts = {key: node.text or "" for key, node in given.items()}
    base = _base(given["based_on"]) if "based_on" in given else None
    language = base or Language("", folder, Tokenizer(), WordLists(), Patterns(), {})
    patterns = read_entries(folder / "patterns.yml", _field_names(Patterns), problems)
    language = replace(
        language,
        name=texts.get("name") or folder.name,
        folder=folder,
        base=base,
        tokenizer=_tokenizer(language.tokenizer, given.get("tokenizer"), problems),
        words=replace(language.words, **_word_lists(folder, problems)),
        patterns=replace(language.patterns, **{name: read_pattern(node, problems) for name, node in patterns.items()}),
        numbers=_mapping(given["numbers"]) if "numbers" in given else language.numbers,
        grammar_class=texts.get("grammar", language.grammar_class),
    )
    if node := given.get("counts_negations"):
        language = replace(language, counts_negations=boolean("counts_negations", node, problems))
    if node := given.get("skipped_rules"):
        language = replace(language, skipped_rules=frozenset(names(node, problems)))
    problems.raise_errors()
    return language


def read_lines(path: Path) -> list[str]:
    """Those of a word list, less its comments."""
    return [line for line in read_text(path).splitlines() if line.strip() and not line.startswith("#")]


def _base(node: Node) -> Language:
    if (code := node.text or "") not in _builtin_codes():
        remedy = suggest(code, _builtin_codes(), f"Name one of: {', '.join(_builtin_codes())}.")
        raise ProjectError.at(node.place, f"There is no built-in language {quote(code)}.", remedy)
    return builtin_language(code)


def _builtin_codes() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/language.yml"))


def _word_lists(folder: Path, problems: Problems) -> dict[str, frozenset[str]]:
    """Short lists stand in words.yml, and a long one in a file of its name."""
    known = _field_names(WordLists)
    lists = {
        name: word_set(node.text or "") for name, node in read_entries(folder / "words.yml", known, problems).items()
    }
    for path in sorted(folder.glob("words/*.txt")):
        if path.stem in known:
            lists[path.stem] = word_set(" ".join(read_lines(path)))
        else:
            problems.error(Place(str(path)), "No word list has this name.", suggest(path.stem, known, "Rename it."))
    return lists


def _tokenizer(base: Tokenizer, section: Node | None, problems: Problems) -> Tokenizer:
    settings: dict[str, Any] = {}
    for key, node in known_entries(section, _field_names(Tokenizer), problems) if section else ():
        if key == "contractions":
            settings[key] = {word: tuple(in_full.split()) for word, in_full in _mapping(node).items()}
        elif key == "contracted_endings":
            settings[key] = _mapping(node)
        else:
            settings[key] = read_pattern(node, problems) if key == "question_start" else word_set(node.text or "")
    return replace(base, **settings) if settings else base


def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind)]


def _mapping(node: Node) -> dict[str, str]:
    return {name: value.text or "" for name, _, value in node.entries()}
