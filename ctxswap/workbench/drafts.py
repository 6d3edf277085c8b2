"""ctxswap.drafts.yml: wordings that wait for approval. Nothing that speaks for the bot reads this file."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ctxswap.config import Config, check_version
from ctxswap.errors import Problems
from ctxswap.files.yaml_tree import read_yaml
from ctxswap.files.yaml_values import QUOTE_IT, known_entries
from ctxswap.pool.amendments import by_response

FILE_NAME = "ctxswap.drafts.yml"
HEADER = "# Model-written drafts. The bot says none of them until it is approved in `ctxswap review`.\nversion: 1\n"
WAITING, REJECTED = "drafts", "rejected"


class Draft(NamedTuple):
    text: str
    replaces: str
    model: str = ""


@dataclass
class Drafts:
    waiting: dict[str, list[Draft]] = field(default_factory=dict)
    rejected: dict[str, list[Draft]] = field(default_factory=dict)  # kept so that they are not drafted again


def drafts_path(config: Config) -> Path:
    return config.path.with_name(FILE_NAME)


def read_drafts(path: Path) -> Drafts:
    drafts, problems = Drafts(), Problems()
    if not path.exists():
        return drafts
    check_version((root := read_yaml(path)).get("version"))
    for section, node in known_entries(root, ("version", WAITING, REJECTED), problems):
        for response, listed in by_response(section, node, problems) if section != "version" else ():
            for item in listed.members():
                fields = {
                    key: (value.text or "").strip() for key, value in known_entries(item, Draft._fields, problems)
                }
                if fields.get("text") and fields.get("replaces"):
                    kept = drafts.waiting if section == WAITING else drafts.rejected
                    kept.setdefault(response, []).append(Draft(**fields))
                else:
                    problems.error(item.place, "A draft needs `text` and `replaces`.", QUOTE_IT)
    problems.raise_errors()
    return drafts
