"""The rows of the sheet: first the project's acts, then each sentence of each response."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ctxswap.files.table import format_rows
from ctxswap.planning.amending import VETO
from ctxswap.pool.rows import COLUMNS, names_cell, row_of, stamp_of
from ctxswap.text.digests import digest_of
from ctxswap.workbench.segments import Segment, sentences_of
from ctxswap.workbench.workspace import Workspace

Cells = dict[str, str]
ORIGINAL, LOCKED, SWAP, ADDED, VETOED, DRAFT = "original", "locked", "swap", "added", "vetoed", "draft"


class Entry(NamedTuple):
    """One way to say a sentence."""

    text: str
    status: str
    wording: str = ""  # the part of `text` that differs from the author's
    act: str = ""
    after: str = ""


def act_rows(workspace: Workspace, name: str) -> list[Cells]:
    act = workspace.config.pool.acts.get(name)
    return [row_of(name, wording) for wording in act.wordings] if act else []


def entries_of(workspace: Workspace, response: str) -> dict[str, list[Entry]]:
    """By the author's sentence."""
    unlocked, found = workspace.segments(response), dict[str, list[Entry]]()
    listed = [sentence for plan in workspace.swapper.plans(response) for sentence in sentences_of(plan)]
    for segment in [
        *listed,
        *(whole for whole in unlocked if whole not in listed and workspace.waiting(response, whole)),
    ]:
        if segment.has_words:
            entries = _entries(workspace, response, segment) if segment in unlocked else [Entry(segment.text, LOCKED)]
            found[segment.text] = list(dict.fromkeys([*found.get(segment.text, ()), *entries]))
    return found


def _entries(workspace: Workspace, response: str, segment: Segment) -> Iterator[Entry]:
    yield Entry(segment.text, ORIGINAL, act=segment.own_act or "")
    additions = workspace.config.amendments.added.get(response, ())
    added = {
        digest_of(a.wording.text)
        for a in additions
        if workspace.normal_form(a.replaces) == workspace.normal_form(segment.text)
    }
    for index, part in enumerate(segment.parts):
        for option in part.wordings:
            if option.digest in added or not segment.own_act:  # an act's wordings have rows of their own
                after = names_cell(frozenset().union(*option.after))
                status = ADDED if option.digest in added else SWAP
                yield Entry(segment.with_part(index, option.text), status, option.text, part.act or "", after)
        for refusal in part.refused:
            if refusal.guard == VETO:
                yield Entry(segment.with_part(index, refusal.wording), VETOED, refusal.wording, part.act or "")
    yield from (Entry(draft.text, DRAFT, draft.text) for draft in workspace.waiting(response, segment))


def sentence_rows(response: str, sentence: str, entries: Iterable[Entry]) -> list[Cells]:
    return [
        {"act": e.act, "text": e.text, "after": e.after, "response": response, "replaces": sentence, "status": e.status}
        for e in entries
    ]


def sheet_text(workspace: Workspace, responses: Iterable[str], separator: str = ",") -> str:
    groups = [act_rows(workspace, name) for name in workspace.config.pool.acts]
    for name in responses:
        groups += [sentence_rows(name, sentence, entries) for sentence, entries in entries_of(workspace, name).items()]
    rows = [row | {"stamp": stamp} for group in groups if (stamp := stamp_of(group)) for row in group]
    return format_rows([COLUMNS, *([row.get(column, "") for column in COLUMNS] for row in rows)], separator)
