"""Keys, names and truth values in a YAML tree. What is wrong with them is collected, not raised."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ctxswap.errors import Problems, quote, suggest
from ctxswap.files.yaml_tree import Node

QUOTE_IT = "Put the text in quotes if it holds ': ' or starts with { [ or *."
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def known_entries(node: Node, known: Collection[str], problems: Problems) -> Iterator[tuple[str, Node]]:
    """A mapping's entries. An unknown or repeated key is an error."""
    if node.pairs is None and not node.is_null:
        problems.error(node.place, "Expected keys with values.", f"The keys are: {', '.join(known)}.")
    seen = set()
    for name, key, value in node.entries():
        if name not in known:
            remedy = suggest(name, known, f"The keys here are: {', '.join(known)}.")
            problems.error(key.place, f"Unknown key {quote(name)}.", remedy)
        elif name in seen:
            problems.error(key.place, f"The key {name!r} is given twice.", "Merge the two.")
        else:
            seen.add(name)
            yield name, value


def name_nodes(node: Node, problems: Problems) -> list[Node]:
    """The names in a list, or a single one."""
    nodes = [item for item in node.members() if not item.is_null]
    for item in nodes:
        if item.text is None:
            problems.error(item.place, "Expected a name or a list of names.", QUOTE_IT)
    return [item for item in nodes if item.text]


def names(node: Node, problems: Problems) -> list[str]:
    return [(item.text or "").strip() for item in name_nodes(node, problems)]


def boolean(name: str, node: Node, problems: Problems) -> bool:
    if (truth := _TRUTH.get((node.text or "").strip().lower())) is None:
        problems.error(node.place, f"{name} is neither true nor false.", f"Write `{name}: true` or `{name}: false`.")
    return bool(truth)
