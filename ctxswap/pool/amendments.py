"""A reviewer's choices for single responses: wordings added to them, and wordings vetoed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import NamedTuple

from ctxswap.errors import Place, Problems, quote
from ctxswap.files.yaml_tree import Node
from ctxswap.files.yaml_values import QUOTE_IT, known_entries, name_nodes, names
from ctxswap.pool.acts import Wording
from ctxswap.pool.reader import is_usable
from ctxswap.text.placeholders import missing_placeholder

EVERYWHERE = "*"


class Addition(NamedTuple):
    """Bound to the author's words, so that it lapses when they are edited."""

    replaces: str
    wording: Wording


class Veto(NamedTuple):
    pattern: str
    text: str
    place: Place

    def covers(self, response: str) -> bool:
        return self.pattern == response or fnmatchcase(response, self.pattern)


@dataclass
class Amendments:
    added: dict[str, list[Addition]] = field(default_factory=dict)
    vetoed: list[Veto] = field(default_factory=list)

    def vetoes_of(self, response: str) -> list[Veto]:
        return [veto for veto in self.vetoed if veto.covers(response)]

    def read_added(self, node: Node, problems: Problems) -> None:
        for response, listed in by_response("added", node, problems):
            for item in listed.members():
                if addition := _addition(item, problems):
                    self.added.setdefault(response, []).append(addition)

    def read_vetoed(self, node: Node, problems: Problems) -> None:
        for pattern, listed in by_response("vetoed", node, problems):
            self.vetoed += [Veto(pattern, item.text or "", item.place) for item in name_nodes(listed, problems)]


def by_response(section: str, node: Node, problems: Problems) -> Iterator[tuple[str, Node]]:
    if node.pairs is None and not node.is_null:
        remedy = "Write each response's name with a colon and no dash, and list the wordings below it."
        problems.error(node.place, f"{section} must map responses to wordings.", remedy)
    for response, _, listed in node.entries():
        yield response.strip(), listed


def _addition(item: Node, problems: Problems) -> Addition | None:
    fields = dict(known_entries(item, ("text", "replaces", "after"), problems)) if item.pairs else {}
    text, replaces = ((fields[key].text or "").strip() if key in fields else "" for key in ("text", "replaces"))
    if not text or not replaces:
        problems.error(item.place, "An added wording needs `text`, and the sentence that it `replaces`.", QUOTE_IT)
        return None
    after = frozenset(names(fields["after"], problems) if "after" in fields else ())
    wording = Wording(text, item.place, after=after)
    if not is_usable(wording, problems):
        return None
    if missing := missing_placeholder(replaces, text):
        problems.warn(item.place, f"{quote(text)} lacks {missing}, so it is never used.", "Add the placeholder.")
    return Addition(replaces, wording)
