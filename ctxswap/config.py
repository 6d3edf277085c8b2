"""ctxswap.yml: settings, the project's pool, tags and locks."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from ctxswap.errors import Place, Problems, ProjectError, quote, suggest
from ctxswap.files.table import is_table
from ctxswap.files.versions import Version, versions_of
from ctxswap.files.yaml_tree import Node, read_yaml
from ctxswap.files.yaml_values import boolean, known_entries, name_nodes
from ctxswap.languages.loader import Languages, builtin_languages
from ctxswap.pool.acts import Pool, Wording
from ctxswap.pool.amendments import Amendments
from ctxswap.pool.gc_pause import gc_paused
from ctxswap.pool.reader import PoolReader

FILE_NAME = "ctxswap.yml"
FORMAT_VERSION = 1
MAX_MEMORY = 10_000
_CHOICES = {"distance": ("euclidean", "cosine"), "strategy": ("fresh", "nearest")}
_SETTINGS = ("encoder", "distance", "strategy", "keep_first", "memory", "builtin", "lead_ins")
_POOL_KEYS = ("version", "acts", "frames", "responses", "locked", "no_lead_ins", "added", "vetoed", "include")
# Keys under `nlg:` that are Rasa's own.
_ENDPOINT_KEYS = ("type", "url", "token", "token_name", "params", "headers", "basic_auth", "cafile")


@dataclass
class Config:
    encoder: str = "infersent"
    distance: str = "euclidean"
    strategy: str = "fresh"
    keep_first: bool = False
    memory: int = 50
    builtin: bool = True
    pool: Pool = field(default_factory=Pool)
    tags: dict[str, tuple[str, Place]] = field(default_factory=dict)
    locked: dict[str, Place] = field(default_factory=dict)
    folder: Path = field(default_factory=Path)
    encoder_place: Place = field(default_factory=lambda: Place(FILE_NAME))
    files: list[Path] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)
    amendments: Amendments = field(default_factory=Amendments)
    path: Path = Path(FILE_NAME)  # of the main file, which need not exist
    whole: bool = True  # false if a file could not be read, so that an act may only seem to be missing
    languages: Languages = field(default_factory=builtin_languages)
    versions: dict[Path, Version] = field(default_factory=dict)  # of `files`, each from just before it was read
    lead_ins: bool = True
    no_lead_ins: dict[str, Place] = field(default_factory=dict)

    @property
    def is_up_to_date(self) -> bool:
        return versions_of(self.files) == self.versions

    def is_locked(self, response: str) -> bool:
        return any(fnmatchcase(response, pattern) for pattern in self.locked)

    @cached_property
    def has_conditions(self) -> bool:
        return any(wording.when for wording in self.wordings())

    @cached_property
    def has_placeholders(self) -> bool:
        own_buttons = (message.buttons for messages in self.amendments.messages.values() for message in messages)
        return any(own_buttons) or any("{" in wording.text for wording in self.wordings())

    def has_lead_ins(self, response: str) -> bool:
        return self.lead_ins and self.builtin and not any(fnmatchcase(response, each) for each in self.no_lead_ins)

    def wordings(self) -> Iterator[Wording]:
        """All of the project's own: those added to responses, and those of its acts and frames."""
        for additions in self.amendments.added.values():
            yield from (addition.wording for addition in additions)
        for messages in self.amendments.messages.values():
            yield from (message.wording for message in messages)
        for act in (*self.pool.acts.values(), *self.pool.frames.values()):
            yield from act.wordings


@gc_paused()
def read_config(folder: Path, endpoint: Node | None = None) -> Config:
    """The settings of the bot in `folder`, with those under `nlg:` on top. Mistakes go to its `problems`."""
    config = Config(folder=folder)
    reader = _ConfigReader(config)
    known = (*_SETTINGS, "config", "locked", "include", *_ENDPOINT_KEYS)
    overrides = dict(known_entries(endpoint, known, config.problems)) if endpoint else {}
    if "config" in overrides:
        path = folder / _expanded(overrides["config"])
        config.folder, config.path = path.parent, path
        reader.read_file(path, overrides["config"].place, main=True)
    else:
        paths = [folder / FILE_NAME, (folder / FILE_NAME).with_suffix(".yaml")]
        existing = [path for path in paths if path.exists()]
        config.path = (existing or paths)[0]
        if existing:
            reader.read_file(config.path, Place(str(config.path)), main=True)
        config.files += [path for path in paths if path not in existing]
    for key, node in overrides.items():
        if key not in ("config", *_ENDPOINT_KEYS):
            reader.read_entry(key, node if node.text is None else Node(node.file, node.line, _expanded(node)), folder)
    return config


def check_version(node: Node | None) -> None:
    if node is not None and (node.text or "").strip() not in (f"{FORMAT_VERSION}", f"{FORMAT_VERSION}.0"):
        message = f"This ctxswap reads version {FORMAT_VERSION}, not {quote(node.text or '')}."
        raise ProjectError.at(node.place, message, f"Upgrade ctxswap, or write `version: {FORMAT_VERSION}`.")


def _expanded(node: Node) -> str:
    return os.path.expandvars(node.text or "")


class _ConfigReader:
    def __init__(self, config: Config) -> None:
        self._config, self._problems = config, config.problems
        self._pool_reader = PoolReader(config.problems, config.languages.default.tokenizer)
        self._read: set[Path] = set()
        config.pool = self._pool_reader.pool

    def read_file(self, path: Path, named_at: Place, *, main: bool = False) -> None:
        if path.resolve() in self._read:
            return
        self._read.add(path.resolve())
        self._config.files.append(path)
        self._config.versions |= versions_of([path])
        try:
            if not path.is_file():
                raise ProjectError.at(
                    named_at, f"There is no file {path}.", "Give a path relative to this file's folder."
                )
            if is_table(path):
                self._pool_reader.read_csv(path)
                return
            check_version((root := read_yaml(path)).get("version"))
        except ProjectError as error:
            self._problems += error.problems
            self._config.whole = False
            return
        for key, node in known_entries(root, _POOL_KEYS + _SETTINGS if main else _POOL_KEYS, self._problems):
            self.read_entry(key, node, path.parent)

    def read_entry(self, key: str, node: Node, folder: Path) -> None:
        if key in ("acts", "frames"):
            self._pool_reader.read_section(key, node)
        elif key == "responses":
            self._read_tags(node)
        elif key in ("locked", "no_lead_ins"):
            patterns = {(item.text or "").strip(): item.place for item in name_nodes(node, self._problems)}
            getattr(self._config, key).update(patterns)
        elif key == "added":
            self._config.amendments.read_added(node, self._problems)
        elif key == "vetoed":
            self._config.amendments.read_vetoed(node, self._problems)
        elif key == "include":
            for item in name_nodes(node, self._problems):
                self.read_file(folder / (item.text or "").replace("\\", "/"), item.place)
        elif key in _SETTINGS:
            self._read_setting(key, node)

    def _read_tags(self, node: Node) -> None:
        remedy = "Write `utter_name: act_name`, and the act's wordings under `acts:`."
        if node.pairs is None and not node.is_null:
            self._problems.error(node.place, "responses must map each response to an act.", remedy)
        for response, key, act in node.entries():
            if not act.text:
                self._problems.error(key.place, f"{quote(response)} needs one act's name.", remedy)
            elif response in self._config.tags:
                message = f"{quote(response)} is tagged twice, first at {self._config.tags[response][1]}."
                self._problems.error(key.place, message, "Keep one tag.")
            else:
                self._config.tags[response] = (act.text.strip(), key.place)

    def _read_setting(self, key: str, node: Node) -> None:
        text = (node.text or "").strip()
        if key == "encoder":
            self._config.encoder, self._config.encoder_place = text, node.place
        elif key in _CHOICES:
            if text.lower() in _CHOICES[key]:
                setattr(self._config, key, text.lower())
            else:
                remedy = suggest(text, _CHOICES[key], f"Use {' or '.join(_CHOICES[key])}.")
                self._problems.error(node.place, f"Unknown {key} {quote(text)}.", remedy)
        elif key == "memory":
            if text.isdecimal() and len(text) < 9 and int(text) <= MAX_MEMORY:
                self._config.memory = int(text)
            else:
                remedy = f"Give a number of bot messages from 0 to {MAX_MEMORY}."
                self._problems.error(node.place, f"memory cannot be {quote(text)}.", remedy)
        else:
            setattr(self._config, key, boolean(key, node, self._problems))
