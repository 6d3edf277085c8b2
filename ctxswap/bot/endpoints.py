"""The `nlg:` section of a bot's endpoints.yml."""

from __future__ import annotations

from pathlib import Path

from ctxswap.files.text import read_text
from ctxswap.files.yaml_tree import Node, read_yaml

NLG_CLASS = "ctxswap.rasa.ContextualParaphraser"
CLASS_NAMES = (NLG_CLASS, "ctxswap.rasa.generator.ContextualParaphraser")  # Rasa loads it under both


def read_endpoint(folder: Path) -> Node | None:
    """The section, if it names ctxswap."""
    path = folder / "endpoints.yml"
    if not path.is_file() or "ctxswap" not in read_text(path):
        return None
    nlg = read_yaml(path).get("nlg")
    kind = nlg.get("type") if nlg else None
    return nlg if kind and (kind.text or "").startswith("ctxswap.") else None
