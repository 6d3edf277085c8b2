"""Turns a reviewer's choices into edits of the project's files. Nothing is written before `save`."""

from __future__ import annotations

import glob
import re
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from ctxswap.errors import CtxswapError, Place, Problems, quote
from ctxswap.files.editing import TextFile, check_writable
from ctxswap.files.table import is_table
from ctxswap.files.table_edit import TableEditor
from ctxswap.files.yaml_edit import YamlEditor
from ctxswap.placeholders import placeholders
from ctxswap.planning.plan import mark_of
from ctxswap.pool.acts import Act, Wording
from ctxswap.pool.amendments import EVERYWHERE
from ctxswap.pool.config import FORMAT_VERSION
from ctxswap.pool.reader import is_usable
from ctxswap.pool.rows import row_of
from ctxswap.responses import text_of
from ctxswap.tokens import normal_form
from ctxswap.workbench import drafts
from ctxswap.workbench.bench import Bench
from ctxswap.workbench.passages import Passage

MAX_WORDING_LENGTH = 5000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Choices:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._config = bench, bench.config
        self._files: dict[Path, TextFile] = {}
        self._editors: dict[Path, YamlEditor] = {}

    def save(self) -> list[Path]:
        """Drafts go last: should that fail, an approved one is in both files rather than in neither."""
        files = sorted((f for f in self._files.values() if f.is_edited), key=lambda f: f.path.name == drafts.FILE_NAME)
        changed = [file.path for file in files]
        for file in files:
            check_writable(file.path)
            file.check_unchanged()
        for file in files:
            file.save()
        return changed

    def lock(self, response: str) -> None:
        self._bench.require(response)
        if not self._config.is_locked(response):
            self._yaml(self._config.path).append(["locked"], [glob.escape(response)])

    def unlock(self, response: str) -> None:
        own = glob.escape(response)
        for pattern, place in self._config.locked.items():
            if fnmatchcase(response, pattern) and (pattern != own or Path(place.file) not in self._config.files):
                raise CtxswapError(f"{response} is locked by {quote(pattern)} at {place}. Edit that line to unlock it.")
        if own in self._config.locked:
            for path in self._config.files:
                if path.is_file() and not is_table(path):
                    self._yaml(path).remove(["locked"], lambda item: str(item).strip() == own)

    def veto(self, response: str, text: str) -> None:
        """`response` may be EVERYWHERE."""
        if response != EVERYWHERE:
            self._bench.require(response)
        form = normal_form(_clean(text))
        for name in self._config.tags if response == EVERYWHERE else [response]:
            for plan in self._bench.swapper.plans(name):
                left = {normal_form(option.text) for option in plan.parts[0].wordings}
                if not plan.template and left == {form}:
                    raise CtxswapError(f"That is the last wording of {name}, which would fall silent. Add one first.")
        if not any(
            veto.pattern == response and normal_form(veto.text) == form for veto in self._config.amendments.vetoed
        ):
            self._yaml(self._config.path).append(["vetoed", response], [text])

    def restore(self, response: str, text: str, *, shared: bool = True) -> None:
        """Lifts every veto on the wording here. Unless `shared`, one that also covers other responses is an error."""
        form = normal_form(text)
        for veto in self._config.amendments.vetoes_of(response):
            if normal_form(veto.text) != form:
                continue
            if not shared and veto.pattern != response:
                raise CtxswapError(
                    f"{quote(text)} is vetoed for {quote(veto.pattern)} at {veto.place}. Lift that first."
                )
            editor = self._yaml(Path(veto.place.file))
            editor.remove(["vetoed", veto.pattern], lambda item: normal_form(str(item)) == form)

    def add(self, response: str, replaces: str, text: str, after: Iterable[str] = ()) -> None:
        passage, wording = self.passage(response, replaces), Wording(_clean(text), Place(""), after=frozenset(after))
        self._check(response, passage, wording)
        self.restore(response, wording.text, shared=False)
        mark = mark_of(wording.text)
        if act := self._config.pool.acts.get(passage.own_act or ""):
            if not any(mark_of(known.text) == mark and known.spoken for known in act.wordings):
                self.add_to_act(act.name, [wording])
        elif not any(
            mark_of(known.wording.text) == mark and known.wording.after == wording.after
            for known in self._config.amendments.added.get(response, ())
            if normal_form(known.replaces) == normal_form(replaces)
        ):
            item = {"text": wording.text, "replaces": passage.text, **_after(wording)}
            self._yaml(self._config.path).append(["added", response], [item])

    def remove(self, response: str, replaces: str, text: str) -> None:
        """Takes an added wording back."""
        matches = _matching(text, replaces)
        for addition in self._config.amendments.added.get(response, ()):
            if matches({"text": addition.wording.text, "replaces": addition.replaces}):
                self._yaml(Path(addition.wording.place.file)).remove(["added", response], matches)

    def approve(self, response: str, replaces: str, draft: str, text: str = "", after: Iterable[str] = ()) -> None:
        """`text` is the draft as the reviewer corrected it."""
        self.add(response, replaces, text or draft, after)
        self._drafts().remove([drafts.WAITING, response], _matching(draft, replaces))

    def reject(self, response: str, replaces: str, draft: str) -> None:
        self._drafts().remove([drafts.WAITING, response], _matching(draft, replaces))
        self._drafts().append([drafts.REJECTED, response], [{"text": _clean(draft), "replaces": _clean(replaces)}])

    def propose(self, response: str, proposed: Sequence[drafts.Draft]) -> None:
        self._drafts().append(
            [drafts.WAITING, response],
            [{key: _clean(text) for key, text in draft._asdict().items() if text} for draft in proposed],
        )

    def add_to_act(self, name: str, wordings: Sequence[Wording]) -> None:
        act = self._config.pool.acts.get(name)
        path = Path(act.place.file) if act else self._config.path
        if is_table(path):
            TableEditor(self._file(path), ("act", "text")).append([row_of(name, wording) for wording in wordings])
            return
        editor = self._yaml(path)
        if isinstance(editor.get(["acts", name]), dict) or (not act and not all(w.spoken for w in wordings)):
            for group in dict.fromkeys("neutral" if wording.spoken else "also" for wording in wordings):
                editor.append(["acts", name, group], [_as_item(w) for w in wordings if w.spoken == (group != "also")])
        elif all(wording.spoken for wording in wordings):
            editor.append(["acts", name], list(map(_as_item, wordings)))
        else:
            raise CtxswapError(f"{quote(name)} is a plain list in {path}. Put its wordings under `neutral:` first.")

    def remove_from_act(self, act: Act, text: str) -> None:
        path = Path(act.place.file)
        if is_table(path):
            TableEditor(self._file(path), ("act", "text")).remove(
                lambda cells: cells["act"].casefold() == act.name.casefold() and cells["text"] == text
            )
            return
        body = self._yaml(path).get(["acts", act.name])
        for group in [[key] for key in body if key != "about"] if isinstance(body, dict) else [[]]:
            self._yaml(path).remove(["acts", act.name, *group], lambda item: _text_in(item) == text, prune=bool(group))

    def passage(self, response: str, text: str) -> Passage:
        self._bench.require(response)
        if self._config.is_locked(response):
            raise CtxswapError(f"{response} is locked. Unlock it first.")
        for passage in self._bench.passages(response):
            if normal_form(passage.text) == normal_form(text):
                return passage
        raise CtxswapError(f"{response} has no sentence {quote(text)} that may vary. Was its text edited or locked?")

    def _check(self, response: str, passage: Passage, wording: Wording) -> None:
        """Refuses what would be saved and then never said."""
        text, problems = wording.text, Problems()
        if not is_usable(wording, problems):
            raise CtxswapError(f"{problems[0].message} {problems[0].remedy}")
        if lacking := placeholders(passage.text) - placeholders(text):
            raise CtxswapError(f"{quote(text)} lacks {{{min(lacking)}}}. A wording must hold every placeholder.")
        if mark_of(text) == mark_of(passage.text):
            raise CtxswapError(f"{quote(text)} is the text itself. Write another wording.")
        others = {normal_form(text_of(variation)) for variation in self._bench.swapper.responses[response]}
        if normal_form(text) in others - {normal_form(passage.text)}:
            raise CtxswapError(f"{quote(text)} is a variation of {response} already. Write another wording.")

    def _file(self, path: Path, default: str = f"version: {FORMAT_VERSION}\n") -> TextFile:
        if path not in self._files:
            self._files[path] = TextFile(path, default)
        return self._files[path]

    def _yaml(self, path: Path) -> YamlEditor:
        if path not in self._editors:
            self._editors[path] = YamlEditor(self._file(path))
        return self._editors[path]

    def _drafts(self) -> YamlEditor:
        self._file(path := drafts.drafts_path(self._config), drafts.HEADER)
        return self._yaml(path)


def _clean(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise CtxswapError("The wording is empty. Write its text.")
    if len(text) > MAX_WORDING_LENGTH:
        raise CtxswapError(f"The wording is longer than {MAX_WORDING_LENGTH:,} characters. Shorten it.")
    if _CONTROL.search(text):
        raise CtxswapError(f"{quote(text)} holds a control character. Delete it.")
    return text


def _matching(text: str, replaces: str) -> Callable[[Any], bool]:
    def matches(item: Any) -> bool:
        same_text = mark_of(_text_in(item)) == mark_of(text)
        return same_text and normal_form(str(item.get("replaces"))) == normal_form(replaces)

    return matches


def _text_in(item: Any) -> str:
    return str(item.get("text") if isinstance(item, dict) else item).strip()


def _after(wording: Wording) -> dict[str, Any]:
    return {"after": sorted(wording.after)} if wording.after else {}


def _as_item(wording: Wording) -> Any:
    fields = _after(wording)
    fields |= {"register": wording.register} if wording.register != "neutral" else {}
    fields |= {} if wording.recognised else {"recognise": "false"}
    return {"text": wording.text, **fields} if fields else wording.text
