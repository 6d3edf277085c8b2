"""The rows of the sheet: first the project's acts, then each sentence of each response."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ctxswap.files.table import format_rows
from ctxswap.planning.amending import VETO
from ctxswap.planning.plan import mark_of
from ctxswap.pool.rows import COLUMNS, names_cell, row_of, stamp_of
from ctxswap.tokens import normal_form
from ctxswap.workbench.bench import Bench
from ctxswap.workbench.passages import Passage, sentences_of

Cells = dict[str, str]
ORIGINAL, LOCKED, SWAP, ADDED, VETOED, DRAFT = "original", "locked", "swap", "added", "vetoed", "draft"


class Entry(NamedTuple):
    """One way to say a sentence."""

    text: str
    status: str
    wording: str = ""  # the part of `text` that differs from the author's
    act: str = ""
    after: str = ""


def act_rows(bench: Bench, name: str) -> list[Cells]:
    act = bench.config.pool.acts.get(name)
    return [row_of(name, wording) for wording in act.wordings] if act else []


def entries_of(bench: Bench, response: str) -> dict[str, list[Entry]]:
    """By the author's sentence."""
    unlocked, found = bench.passages(response), dict[str, list[Entry]]()
    listed = [sentence for plan in bench.swapper.plans(response) for sentence in sentences_of(plan)]
    for passage in [*listed, *(whole for whole in unlocked if whole not in listed and bench.waiting(response, whole))]:
        if passage.has_words:
            entries = _entries(bench, response, passage) if passage in unlocked else [Entry(passage.text, LOCKED)]
            found[passage.text] = list(dict.fromkeys([*found.get(passage.text, ()), *entries]))
    return found


def _entries(bench: Bench, response: str, passage: Passage) -> Iterator[Entry]:
    yield Entry(passage.text, ORIGINAL, act=passage.own_act or "")
    additions = bench.config.amendments.added.get(response, ())
    added = {mark_of(a.wording.text) for a in additions if normal_form(a.replaces) == normal_form(passage.text)}
    for index, part in enumerate(passage.parts):
        for option in part.wordings:
            if option.mark in added or not passage.own_act:  # an act's wordings have rows of their own
                after = names_cell(frozenset().union(*option.after))
                status = ADDED if option.mark in added else SWAP
                yield Entry(passage.with_part(index, option.text), status, option.text, part.act or "", after)
        for refusal in part.refused:
            if refusal.guard == VETO:
                yield Entry(passage.with_part(index, refusal.wording), VETOED, refusal.wording, part.act or "")
    yield from (Entry(draft.text, DRAFT, draft.text) for draft in bench.waiting(response, passage))


def sentence_rows(response: str, sentence: str, entries: Iterable[Entry]) -> list[Cells]:
    return [
        {"act": e.act, "text": e.text, "after": e.after, "response": response, "replaces": sentence, "status": e.status}
        for e in entries
    ]


def sheet_text(bench: Bench, responses: Iterable[str], separator: str = ",") -> str:
    groups = [act_rows(bench, name) for name in bench.config.pool.acts]
    for name in responses:
        groups += [sentence_rows(name, sentence, entries) for sentence, entries in entries_of(bench, name).items()]
    rows = [row | {"stamp": stamp} for group in groups if (stamp := stamp_of(group)) for row in group]
    return format_rows([COLUMNS, *([row.get(column, "") for column in COLUMNS] for row in rows)], separator)
