"""A language: its tokenizer, word lists, grammar and built-in pool."""

from __future__ import annotations

import pkgutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ctxswap.files.yaml_tree import read_yaml
from ctxswap.languages.grammar import Grammar
from ctxswap.languages.lead_ins import LeadIns, read_lead_ins
from ctxswap.languages.vocabulary import Patterns, WordLists
from ctxswap.pool.acts import Pool
from ctxswap.pool.reader import read_builtin_pool
from ctxswap.text.tokens import Tokenizer


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    name: str
    folder: Path
    tokenizer: Tokenizer
    words: WordLists
    patterns: Patterns
    numbers: Mapping[str, str]  # number words, with their digits
    grammar_class: str = ""  # as module:Class
    counts_negations: bool = False  # otherwise two negations may make one, as in "ne ... pas"
    skipped_rules: frozenset[str] = frozenset()  # the guards' rules that would misjudge its texts
    base: Language | None = None  # fills in what its folder leaves out

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    @property
    def code(self) -> str:
        return self.folder.name

    @cached_property
    def has_pool(self) -> bool:
        return (self.folder / "pool").is_dir()

    @cached_property
    def pool(self) -> Pool:
        """Read on first use, so that a bot pays only for the languages that it speaks."""
        return read_builtin_pool(self.folder / "pool", self.tokenizer)

    @cached_property
    def lead_ins(self) -> LeadIns:
        return read_lead_ins(self.folder)

    @cached_property
    def user_messages(self) -> dict[str, list[str]]:
        """Examples that are `annoyed` and `calm`."""
        path = self.folder / "annoyed.yml"
        lists = read_yaml(path).entries() if path.exists() else ()
        return {name: [item.text or "" for item in listed.members()] for name, _, listed in lists}

    @cached_property
    def grammar(self) -> Grammar:
        return pkgutil.resolve_name(self.grammar_class)() if self.grammar_class else Grammar()

    @property
    def small_talk(self) -> Path:
        return self.folder / "small_talk.yml"

    def stems(self, words: Iterable[str]) -> frozenset[str]:
        """Their base forms, less the fillers."""
        return frozenset(map(self.grammar.base_form, set(words) - self.words.fillers))

    def has_word(self, word: str) -> bool:
        if not self.words.dictionary.isdisjoint(self.grammar.dictionary_forms(word)):
            return True
        return "-" in word and all(map(self.has_word, word.split("-")))
