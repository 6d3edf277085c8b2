"""What the domain's slots tell of the answers to its questions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ctxswap.errors import ProjectError
from ctxswap.files.text import read_text
from ctxswap.files.yaml_tree import parse_yaml
from ctxswap.planning.retelling.material import Answers
from ctxswap.planning.retelling.role import ASK_PREFIX

Domain = Mapping[str, Any]  # as its file has it


def read_slots_and_forms(files: Iterable[Path]) -> Domain:
    """A file that cannot be read only costs its hints. `ctxswap check` reports it."""
    domain: dict[str, dict[str, Any]] = {"slots": {}, "forms": {}}
    for file in files:
        with suppress(ProjectError):
            if "\nslots:" in (text := f"\n{read_text(file)}") or "\nforms:" in text:
                root = parse_yaml(text, str(file))
                for section, entries in domain.items():
                    if (node := root.get(section)) and node.pairs:
                        entries |= node.value()
    return domain


def answers_by_response(domain: Domain) -> dict[str, Answers]:
    """For each name under which Rasa looks for the question of a categorical or boolean slot."""
    found: dict[str, Answers] = {}
    for slot, declared in (domain.get("slots") or {}).items():
        kind = str(declared.get("type")).lower() if isinstance(declared, Mapping) else ""
        if "bool" in kind:
            answers = Answers(yes_or_no=True)
        elif "categorical" in kind and isinstance(values := declared.get("values"), list):
            if any(isinstance(value, bool) for value in values):
                answers = Answers(yes_or_no=all(isinstance(value, bool) for value in values))
            else:
                answers = Answers(values=tuple(str(value) for value in values if value not in ("__other__", None)))
        else:
            continue
        found |= {
            f"{ASK_PREFIX}{prefix}{slot}": answers for prefix in ("", *(f"{f}_" for f in domain.get("forms") or ()))
        }
    return found
