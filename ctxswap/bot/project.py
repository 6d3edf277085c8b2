"""Reads a bot's responses from its files. Nothing else in them matters, so Rasa 1 to CALM all load."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ctxswap.bot.slots import Domain, read_slots_and_forms
from ctxswap.errors import Place, Problems, ProjectError, quote
from ctxswap.files.text import read_text
from ctxswap.files.yaml_tree import Node, parse_yaml

Responses = dict[str, list[dict[str, Any]]]
_STRING_KEYS = frozenset({"text", "title", "payload", "id", "channel", "image", "button_type", "act"})
_DEFINES_RESPONSES = re.compile(r"""^(?: *|\{.*)["']?(?:responses|templates)["']?\s*:""", re.MULTILINE)
_INTENT = re.compile(r"^\s*-\s*intent:\s*[\"']?([^\s\"'{#]+)", re.MULTILINE)
DEFAULT_INTENTS = ("nlu_fallback", "restart", "back", "out_of_scope", "session_start")


@dataclass
class Project:
    folder: Path
    responses: Responses = field(default_factory=dict)
    places: dict[str, list[Place]] = field(default_factory=dict)  # one for each variation
    files: list[Path] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)
    domain: Domain | None = None  # if Rasa has handed it over

    def slots_and_forms(self) -> Domain:
        if not (self.domain and "slots" in self.domain):
            self.domain = read_slots_and_forms(self.files)
        return self.domain


def read_project(path: Path) -> Project:
    """`path` is a bot's folder or a domain file. Mistakes in the files go to the result's `problems`."""
    folder, files = find_files(path)
    project = Project(folder, files=files)
    read_responses(read_texts(files, project.problems), project)
    return project


def read_texts(files: list[Path], problems: Problems) -> dict[Path, str]:
    """The texts of those files that define responses."""
    texts = {}
    for file in files:
        try:
            if _DEFINES_RESPONSES.search(text := read_text(file)):
                texts[file] = text
        except ProjectError as error:
            problems += error.problems
    return texts


def read_responses(texts: dict[Path, str], project: Project) -> None:
    for file, text in texts.items():
        try:
            root = parse_yaml(text, str(file))
            _read_section(root.get("responses") or root.get("templates"), project)
        except ProjectError as error:
            project.problems += error.problems


def find_files(path: Path) -> tuple[Path, list[Path]]:
    """The bot's root, and the files that may hold responses. A later file overrides an earlier one."""
    if path.is_file():
        folders = list(path.absolute().parents)
        # A file under domain/ belongs to the folder above that.
        inside = next((index + 1 for index, folder in enumerate(folders[:3]) if folder.name == "domain"), 0)
        if inside and not (path.parent / "ctxswap.yml").exists():
            return Path(os.path.relpath(folders[inside])) if not path.is_absolute() else folders[inside], [path]
        return path.parent, [path]
    remedy = "Name a bot's folder, which has domain.yml, domain/ or data/, or name a domain file."
    if not path.is_dir():
        raise ProjectError.at(Place(str(path)), "There is no such file or folder.", remedy)
    if (files := bot_files(path)) or (path / "ctxswap.yml").exists():
        return path, files
    if path.name == "domain" and (files := list(yaml_under(path))):
        return path.parent, files
    nested = {folder: files for folder in sorted(path.iterdir()) if folder.is_dir() and (files := bot_files(folder))}
    if len(nested) == 1:
        return nested.popitem()
    if nested:
        remedy = f"Name one of: {', '.join(folder.name for folder in nested)}."
    raise ProjectError.at(Place(str(path)), "This is not a bot's folder.", remedy)


def has_domain(folder: Path) -> bool:
    return any((folder / name).exists() for name in ("domain.yml", "domain.yaml", "domain"))


def bot_files(folder: Path) -> list[Path]:
    domains = [folder / name for name in ("domain.yml", "domain.yaml") if (folder / name).is_file()]
    return [*yaml_under(folder / "domain"), *domains, *yaml_under(folder / "data")]


def yaml_under(folder: Path) -> Iterator[Path]:
    visited = set()
    for root, folders, files in os.walk(folder, followlinks=True):
        if (real := Path(root).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.lower().endswith((".yml", ".yaml")) and not name.startswith("."):
                yield Path(root, name)


def _read_section(node: Node | None, project: Project) -> None:
    if node is None or node.is_null:
        return
    remedy = 'List each response\'s variations below its name, as `- text: "Hello"`.'
    if node.pairs is None:
        project.problems.error(node.place, "responses must map names to variations.", remedy)
    for name, key, listed in node.entries():
        items = listed.members()
        variations = [_variation(item) for item in items]
        if None in variations:
            message = f"A variation of {quote(name)} is not a text or a mapping with a text."
            project.problems.error(key.place, message, "Put the text in quotes if it holds ': ' or starts with { or [.")
            continue
        if earlier := project.places.get(name):
            message = f"{quote(name)} is also defined at {earlier[0]}; Rasa uses only one of the two."
            project.problems.warn(key.place, message, "Keep its variations in one place.")
        project.responses[name] = [variation for variation in variations if variation is not None]
        project.places[name] = [item.place for item in items]


def _variation(node: Node) -> dict[str, Any] | None:
    if node.text is not None:
        return {"text": node.text}
    if node.pairs is None:
        return None
    variation = {
        name: value.text
        if name in _STRING_KEYS and value.text and not value.is_null
        else value.value(_verbatim_under(name))
        for name, _, value in node.entries()
    }
    return variation if isinstance(variation.get("text", ""), str | None) else None


def _verbatim_under(key: str) -> frozenset[str]:
    return _STRING_KEYS if key in ("buttons", "quick_replies", "metadata") else frozenset()


def read_intents(files: list[Path]) -> set[str]:
    """Every intent that these files name, or nothing if they name none."""
    intents = set()
    for file in files:
        try:
            text = read_text(file)
            intents.update(_INTENT.findall(text))
            listed = parse_yaml(text, str(file)).get("intents") if "intents:" in text else None
        except ProjectError:
            continue
        for item in (listed.items or ()) if listed else ():
            intents.update([item.text] if item.text else (name for name, _, _ in item.entries()))
    return intents | {name.split("/")[0] for name in intents} | set(DEFAULT_INTENTS) if intents else set()
