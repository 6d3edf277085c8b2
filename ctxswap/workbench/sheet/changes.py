"""What an edited sheet changes in the project.

Each group of rows bears the stamp of what it said when exported. That tells an edit in the sheet from one that was made
in the project meanwhile, which is never undone unasked.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from ctxswap.errors import CtxswapError, Place, Problems, ProjectError, quote, suggest
from ctxswap.files.table import Row, read_table
from ctxswap.planning.retelling.reteller import LEAD_IN_ACT
from ctxswap.pool.acts import BUILTIN_PREFIX, Wording
from ctxswap.pool.reader import is_usable
from ctxswap.pool.rows import (
    act_key,
    as_typed,
    is_of_a_response,
    is_unedited,
    names_in,
    row_of,
    stamp_of,
    stamps_in,
    wording_in,
)
from ctxswap.workbench.choices import Choices
from ctxswap.workbench.drafts import Draft
from ctxswap.workbench.sheet import export
from ctxswap.workbench.sheet.export import (
    ADDED,
    DRAFT,
    LOCKED,
    ORIGINAL,
    SILENT,
    SWAP,
    VETOED,
    WHOLE_MESSAGE,
    Cells,
    Entry,
)
from ctxswap.workbench.workspace import Workspace

_SYNONYMS = {"": ADDED, "approved": ADDED, "veto": VETOED, "rejected": VETOED}
_STATUSES = (ORIGINAL, LOCKED, SWAP, ADDED, VETOED, DRAFT)


class Change(NamedTuple):
    place: Place
    summary: str
    make: Callable[[], None]


def read_groups(path: Path, problems: Problems) -> dict[tuple[str, str], list[Row]]:
    """By response and sentence; an act's rows have no response."""
    groups, spellings = defaultdict(list), dict[str, str]()
    for row in read_table(path, ("act", "text"), problems):
        cells = row.cells
        if is_of_a_response(cells):
            groups[cells["response"], as_typed(cells["replaces"])].append(row)
        elif cells["act"] and not cells["act"].startswith(BUILTIN_PREFIX):
            groups["", spellings.setdefault(act_key(cells["act"]), cells["act"])].append(row)
        elif cells["text"]:
            remedy = "Fill in `response` and `replaces`, or name an act of your own."
            problems.error(row.place, f"It is unclear what {quote(cells['text'])} is a wording of.", remedy)
    return groups


class SheetImport:
    def __init__(self, workspace: Workspace, path: Path, force: bool = False) -> None:
        """Raises with every error in the sheet. `force` lets the sheet win over later edits of the project."""
        self._workspace, self._force, self.choices = workspace, force, Choices(workspace)
        self.problems, self.changes, self.left_alone = Problems(), list[Change](), 0
        self._entries_of = cache(partial(export.entries_of, workspace))  # a response has several groups of rows
        config = workspace.config
        self._is_blank = not (
            config.pool.acts or config.amendments.added or config.amendments.messages or config.amendments.vetoed
        )
        groups = read_groups(path, self.problems)
        self.is_export = all("stamp" in rows[0].cells for rows in groups.values())
        for (response, name), rows in groups.items():
            if response:
                self._read_sentence(response, name, rows)
            else:
                self._read_act(name, rows)
        for change in self.changes:
            try:
                change.make()
            except ProjectError as error:
                self.problems += error.problems
            except CtxswapError as error:
                self.problems.error(change.place, error.message, error.remedy)
        Problems(dict.fromkeys(self.problems)).raise_errors()

    def _take(self, label: str, rows: list[Row], current: list[Cells], changes: Callable[[bool], list[Change]]) -> None:
        """`changes` is told whether the rows are the group's whole list, so that what they lack has been deleted."""
        stamps = stamps_in(rows)
        if not stamps:
            self.changes += (added := changes(False))
            if "status" in rows[0].cells and [c.summary for c in changes(True)] != [c.summary for c in added]:
                message = f"{label} has no stamp here, so the wordings that these rows lack stay in use."
                self.problems.warn(rows[0].place, message, "Keep the column `stamp`, or set `status` to vetoed.")
        elif stamp_of(current) in stamps or self._force:
            self.changes += changes(True)
        elif is_unedited(rows) and self._is_blank:
            self.changes += changes(False)
        elif is_unedited(rows):
            self.left_alone += any(row.cells["act"] != LEAD_IN_ACT for row in rows)  # those follow the other rows
        elif changes(True):
            message = f"{label} has changed both here and in the project, perhaps by an earlier import."
            self.problems.error(
                rows[0].place, message, "Export again and redo these rows, or let them win with --force."
            )

    def _read_act(self, name: str, rows: list[Row]) -> None:
        acts = self._workspace.config.pool.acts
        name = name if name in acts else next((known for known in acts if act_key(known) == act_key(name)), name)
        current = export.act_rows(self._workspace, name)
        self._take(f"The act {quote(name)}", rows, current, partial(self._act_changes, name, rows, current))

    def _act_changes(self, name: str, rows: list[Row], current: list[Cells], whole: bool) -> list[Change]:
        in_use = (row for row in rows if row.cells["text"] and self._status(row) not in (VETOED, DRAFT))
        listed = (wording_in(row, self.problems) for row in in_use)
        wanted = {_key(row_of(name, w)): w for w in listed if w and is_usable(w, self.problems)}
        editor, texts, changes = self.choices.act(name), {key[0] for key in wanted}, []
        # Where a wording's conditions were changed, the old ones go even if the sheet only adds.
        stale = (row for row in current if _key(row) not in wanted and (whole or _key(row)[0] in texts))
        gone = {row["text"]: _key(row) for row in stale}
        kept = {_key(row) for row in current if row["text"] not in gone}
        new = {key: wording for key, wording in wanted.items() if key not in kept}
        for text, old in gone.items():
            alike = [key for key in new if key[1:] == old[1:]] if [r["text"] for r in current].count(text) == 1 else []
            if alike:
                corrected = new.pop(max(alike, key=lambda key: SequenceMatcher(None, key[0], text).quick_ratio()))
                summary = f"{name}: changed {quote(text)} to {quote(corrected.text)}"
                changes.append(Change(corrected.place, summary, partial(editor.correct, text, corrected.text)))
            else:
                changes.append(Change(rows[0].place, f"{name}: removed {quote(text)}", partial(editor.remove, text)))
        if added := list(new.values()):
            summary = "\n".join(f"{name}: added {quote(wording.text)}" for wording in added)
            changes.append(Change(added[0].place, summary, partial(editor.add, added)))
        return changes

    def _read_sentence(self, response: str, sentence: str, rows: list[Row]) -> None:
        known = self._entries_of(response) if response in self._workspace.swapper.responses else {}
        entries = next((entries for text, entries in known.items() if as_typed(text) == sentence), [])
        current = export.sentence_rows(response, sentence, entries)
        changes = partial(self._sentence_changes, response, sentence, rows, entries)
        self._take(f"{quote(sentence)} in {response}", rows, current, lambda whole: list(changes(whole)))

    def _sentence_changes(
        self, response: str, sentence: str, rows: list[Row], entries: list[Entry], whole: bool
    ) -> Iterator[Change]:
        now = {(as_typed(entry.text), entry.when): entry for entry in entries}
        read = [(row, wording) for row in rows if row.cells["text"] and (wording := wording_in(row, self.problems))]
        listed = {(as_typed(wording.text), wording.when) for _, wording in read}
        respelled = {self._workspace.normal_form(text) for text, _ in listed - now.keys()}
        for gone in (entry for key, entry in now.items() if whole and key not in listed):
            # A veto knows no punctuation, so it would also stop the corrected wording.
            corrected = gone.status == SWAP and self._workspace.normal_form(gone.text) in respelled
            if not corrected and (step := self._withdrawal(response, sentence, gone)):
                yield Change(rows[0].place, f"{response}: {step[0]} {quote(gone.text)}", step[1])
        unedited = is_unedited(rows)
        for row, wording in read:
            status, entry = self._status(row), now.get((as_typed(wording.text), wording.when))
            is_own = as_typed(wording.text) == sentence and not wording.when
            if is_own and status == LOCKED and entry and entry.status == ORIGINAL:
                yield Change(row.place, f"{response}: locked", partial(self.choices.lock, response))
            elif (is_own and status == VETOED) or (not is_own and status in (ORIGINAL, LOCKED)):
                remedy = "Edit it in the domain. For another wording, add a row with no `status`."
                self.problems.error(row.place, "The author's own text cannot be changed or vetoed here.", remedy)
            elif is_own and status == ORIGINAL and entry and entry.status == LOCKED and not unedited:
                self.problems.error(row.place, f"{response} is locked.", "Unlock it in `ctxswap review`.")
            elif not is_own and not (status == SWAP and unedited and not entry):  # what guards now refuse stays out
                for verb, make in self._steps(response, sentence, wording, status, entry):
                    yield Change(row.place, f"{response}: {verb} {quote(row.cells['text'])}", make)

    def _steps(
        self, response: str, sentence: str, wording: Wording, status: str, entry: Entry | None
    ) -> Iterator[tuple[str, Callable[[], None]]]:
        choices, add = self.choices, partial(self._add, response, sentence, wording)
        if status == DRAFT:
            if not entry:
                yield "kept as a draft", partial(choices.propose, response, [Draft(wording.text, sentence)])
        elif status == VETOED:
            if entry and entry.status == ADDED and not entry.wording:  # no veto can name silence
                yield "removed", partial(self._remove, response, sentence, entry)
            elif not entry or entry.status in (SWAP, ADDED):
                yield "vetoed", partial(choices.veto, response, entry.wording if entry else wording.text)
            elif entry.status == DRAFT:
                yield "rejected", partial(choices.reject, response, sentence, entry.text)
        elif not entry:
            yield "added", add
        elif entry.status == VETOED:
            yield "restored", partial(choices.restore, response, entry.wording, shared=False)
        elif entry.status == DRAFT:
            yield "approved", partial(choices.approve, response, sentence, entry.text, after=wording.after)
        elif wording.after != names_in(entry.after):
            if entry.status == ADDED:
                yield "removed", partial(self._remove, response, sentence, entry)
            yield "added", add

    def _add(self, response: str, sentence: str, wording: Wording) -> None:
        if sentence != WHOLE_MESSAGE:
            self.choices.add(response, sentence, wording.text, wording.after, wording.when)
        elif wording.when:
            text = None if wording.text.lower() == SILENT else wording.text
            self.choices.add_message(response, text, wording.when, wording.after)
        else:
            raise CtxswapError("A whole message needs a condition.", "Fill in `when`, such as `attempt: 2`.")

    def _remove(self, response: str, sentence: str, entry: Entry) -> None:
        if sentence == WHOLE_MESSAGE and entry.when:
            self.choices.remove_message(response, entry.wording, entry.when)
        else:
            self.choices.remove(response, sentence, entry.text, entry.when)

    def _withdrawal(self, response: str, sentence: str, entry: Entry) -> tuple[str, Callable[[], None]] | None:
        steps: dict[str, tuple[str, Callable[[], None]]] = {
            SWAP: ("vetoed", partial(self.choices.veto, response, entry.wording)),
            ADDED: ("removed", partial(self._remove, response, sentence, entry)),
            DRAFT: ("rejected", partial(self.choices.reject, response, sentence, entry.text)),
        }
        return steps.get(entry.status)

    def _status(self, row: Row) -> str:
        written = row.cells.get("status", "").lower()
        if (status := _SYNONYMS.get(written, written)) not in _STATUSES:
            remedy = suggest(written, [*_STATUSES, *_SYNONYMS], "Write approved or vetoed, or leave it empty.")
            self.problems.error(row.place, f"Unknown status {quote(written)}.", remedy)
            return DRAFT
        return status


def _key(row: Cells) -> tuple[str, ...]:
    return (as_typed(row["text"]), row["after"], row["register"], row["use"], row["when"])
