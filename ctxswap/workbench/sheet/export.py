"""The rows of the sheet: first the project's acts, then each sentence of each response."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ctxswap.files.table import format_rows
from ctxswap.planning.amending import VETO
from ctxswap.planning.retelling.reteller import LEAD_IN_ACT
from ctxswap.pool.conditions import When
from ctxswap.pool.rows import COLUMNS, names_cell, row_of, stamp_of
from ctxswap.text.digests import digest_of
from ctxswap.workbench.segments import Segment, sentences_of
from ctxswap.workbench.workspace import Workspace

Cells = dict[str, str]
ORIGINAL, LOCKED, SWAP, ADDED, VETOED, DRAFT = "original", "locked", "swap", "added", "vetoed", "draft"
WHOLE_MESSAGE, SILENT = "(whole message)", "(silent)"  # in the columns `replaces` and `text`


class Entry(NamedTuple):
    """One way to say a sentence."""

    text: str
    status: str
    wording: str = ""  # the part of `text` that differs from the author's
    act: str = ""
    after: str = ""
    when: When | None = None


def act_rows(workspace: Workspace, name: str) -> list[Cells]:
    act = workspace.config.pool.acts.get(name)
    return [row_of(name, wording) for wording in act.wordings] if act else []


def entries_of(workspace: Workspace, response: str) -> dict[str, list[Entry]]:
    """By the author's sentence, and under WHOLE_MESSAGE what the response says in a situation."""
    unlocked, found = workspace.segments(response), dict[str, list[Entry]]()
    listed = [sentence for plan in workspace.swapper.plans(response) for sentence in sentences_of(plan)]
    for segment in [
        *listed,
        *(whole for whole in unlocked if whole not in listed and workspace.waiting(response, whole)),
    ]:
        if segment.has_words:
            entries = _entries(workspace, response, segment) if segment in unlocked else [Entry(segment.text, LOCKED)]
            found[segment.text] = list(dict.fromkeys([*found.get(segment.text, ()), *entries]))
    situated = list(dict.fromkeys(_whole_messages(workspace, response)))
    return found | ({WHOLE_MESSAGE: situated} if situated else {})


def _whole_messages(workspace: Workspace, response: str) -> Iterator[Entry]:
    usable = workspace.swapper.whole_messages(response)
    for message in workspace.config.amendments.messages.get(response, ()) if workspace.is_open(response) else ():
        wording, status = message.wording, ADDED if message in usable else VETOED
        yield Entry(wording.text or SILENT, status, wording.text, "", names_cell(wording.after), wording.when)
    for retold in workspace.retellings(response):
        for retellings in retold.values():
            yield from (Entry(each.text, SWAP, each.text, LEAD_IN_ACT, when=each.when) for each in retellings.usable)
            yield from (Entry(text, VETOED, text, LEAD_IN_ACT) for text in retellings.vetoed)


def _entries(workspace: Workspace, response: str, segment: Segment) -> Iterator[Entry]:
    yield Entry(segment.text, ORIGINAL, act=segment.own_act or "")
    additions = workspace.config.amendments.added.get(response, ())
    added = {
        digest_of(a.wording.text)
        for a in additions
        if workspace.normal_form(a.replaces) == workspace.normal_form(segment.text)
    }
    for index, part in enumerate(segment.parts):
        for option in (*part.wordings, *part.situated):
            if option.digest in added or not segment.own_act:  # an act's wordings have rows of their own
                after = names_cell(frozenset().union(*option.after))
                status = ADDED if option.digest in added else SWAP
                yield Entry(
                    segment.with_part(index, option.text), status, option.text, part.act or "", after, option.when
                )
        for refusal in part.refused:
            if refusal.guard == VETO:
                yield Entry(segment.with_part(index, refusal.wording), VETOED, refusal.wording, part.act or "")
    yield from (Entry(draft.text, DRAFT, draft.text) for draft in workspace.waiting(response, segment))


def sentence_rows(response: str, sentence: str, entries: Iterable[Entry]) -> list[Cells]:
    return [
        {
            "act": e.act,
            "text": e.text,
            "after": e.after,
            "response": response,
            "replaces": sentence,
            "status": e.status,
            "when": str(e.when or ""),
        }
        for e in entries
    ]


def sheet_text(workspace: Workspace, responses: Iterable[str], separator: str = ",") -> str:
    groups = [act_rows(workspace, name) for name in workspace.config.pool.acts]
    for name in responses:
        groups += [sentence_rows(name, sentence, entries) for sentence, entries in entries_of(workspace, name).items()]
    rows = [row | {"stamp": stamp} for group in groups if (stamp := stamp_of(group)) for row in group]
    return format_rows([COLUMNS, *([row.get(column, "") for column in COLUMNS] for row in rows)], separator)
