"""Turns a reviewer's choices into edits of the project's files. Nothing is written before `save`."""

from __future__ import annotations

import glob
import re
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from ctxswap.errors import CtxswapError, Place, Problems, quote
from ctxswap.files.table import is_table
from ctxswap.files.yaml_edit import YamlEditor
from ctxswap.placeholders import placeholders
from ctxswap.planning.plan import mark_of
from ctxswap.pool.acts import Wording
from ctxswap.pool.amendments import EVERYWHERE, Addition
from ctxswap.pool.reader import is_usable
from ctxswap.responses import text_of
from ctxswap.tokens import normal_form
from ctxswap.workbench import drafts
from ctxswap.workbench.act_edits import ActEditor, as_item, text_in
from ctxswap.workbench.bench import Bench
from ctxswap.workbench.edits import Edits
from ctxswap.workbench.facts import doubt_about
from ctxswap.workbench.passages import Passage

MAX_WORDING_LENGTH = 5000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Choices:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._config = bench, bench.config
        self._edits, self._removed = Edits(), set[Addition]()
        self.cautions: list[str] = []  # about wordings that are saved all the same

    def save(self) -> list[Path]:
        return self._edits.save()

    def act(self, name: str) -> ActEditor:
        return ActEditor(name, self._config, self._edits)

    def lock(self, response: str) -> None:
        self._bench.require(response)
        if not self._config.is_locked(response):
            self._edits.yaml(self._config.path).append(["locked"], [glob.escape(response)])

    def unlock(self, response: str) -> None:
        own = glob.escape(response)
        for pattern, place in self._config.locked.items():
            if fnmatchcase(response, pattern) and (pattern != own or Path(place.file) not in self._config.files):
                raise CtxswapError(f"{response} is locked by {quote(pattern)} at {place}. Edit that line to unlock it.")
        if own in self._config.locked:
            for path in self._config.files:
                if path.is_file() and not is_table(path):
                    self._edits.yaml(path).remove(["locked"], lambda item: str(item).strip() == own)

    def veto(self, response: str, text: str) -> None:
        """`response` may be EVERYWHERE."""
        if response != EVERYWHERE:
            self._bench.require(response)
        form = normal_form(_clean(text))
        self._keep_a_wording(self._config.tags if response == EVERYWHERE else [response], text)
        if not any(
            veto.pattern == response and normal_form(veto.text) == form for veto in self._config.amendments.vetoed
        ):
            self._edits.yaml(self._config.path).append(["vetoed", response], [text])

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
            editor = self._edits.yaml(Path(veto.place.file))
            editor.remove(["vetoed", veto.pattern], lambda item: normal_form(str(item)) == form)

    def add(self, response: str, replaces: str, text: str, after: Iterable[str] = ()) -> None:
        passage, wording = self.passage(response, replaces), Wording(_clean(text), Place(""), after=frozenset(after))
        self._check(response, passage, wording)
        self.restore(response, wording.text, shared=False)
        if not wording.after and wording.text in passage.built_in_ways():
            return
        if passage.text and (doubt := doubt_about(wording.text, passage.text)):
            self.cautions.append(f"{quote(wording.text)} differs from {quote(passage.text)} by {doubt}. Is that meant?")
        if act := self._config.pool.acts.get(passage.own_act or ""):
            if not any(mark_of(known.text) == mark_of(text) and known.spoken for known in act.wordings):
                self.act(act.name).add([wording])
        elif not any(known.wording.after == wording.after for known in self._additions(response, replaces, text)):
            self._edits.yaml(self._config.path).append(["added", response], [as_item(wording, replaces=passage.text)])

    def remove(self, response: str, replaces: str, text: str) -> None:
        """Takes back a wording that was added to the response, or to its text's own act."""
        additions = self._additions(response, replaces, text)
        for addition in additions:
            self._edits.yaml(Path(addition.wording.place.file)).remove(["added", response], _matching(text, replaces))
            self._removed.add(addition)
        if not additions and (act := self._config.pool.acts.get(self.passage(response, replaces).own_act or "")):
            self._keep_a_wording(self._config.tags, text)
            for wording in act.wordings:
                if mark_of(wording.text) == mark_of(text):
                    self.act(act.name).remove(wording.text)

    def approve(self, response: str, replaces: str, draft: str, text: str = "", after: Iterable[str] = ()) -> None:
        """`text` is the draft as the reviewer corrected it."""
        self.add(response, replaces, text or draft, after)
        for section in (drafts.WAITING, drafts.REJECTED):
            self._drafts().remove([section, response], _matching(draft, replaces))

    def reject(self, response: str, replaces: str, draft: str) -> None:
        self._drafts().remove([drafts.WAITING, response], _matching(draft, replaces))
        self._drafts().append([drafts.REJECTED, response], [{"text": _clean(draft), "replaces": _clean(replaces)}])

    def propose(self, response: str, proposed: Sequence[drafts.Draft]) -> None:
        self._drafts().append(
            [drafts.WAITING, response],
            [{key: _clean(text) for key, text in draft._asdict().items() if text} for draft in proposed],
        )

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

    def _additions(self, response: str, replaces: str, text: str) -> list[Addition]:
        matches, listed = _matching(text, replaces), self._config.amendments.added.get(response, ())
        return [a for a in listed if a not in self._removed and matches(as_item(a.wording, replaces=a.replaces))]

    def _keep_a_wording(self, responses: Iterable[str], text: str) -> None:
        for name in responses:
            for plan in self._bench.swapper.plans(name):
                left = {normal_form(option.text) for option in plan.parts[0].wordings}
                if not plan.template and left == {normal_form(text)}:
                    raise CtxswapError(f"That is the last wording of {name}, which would fall silent. Add one first.")

    def _drafts(self) -> YamlEditor:
        return self._edits.yaml(drafts.drafts_path(self._config))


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
        same_text = mark_of(text_in(item)) == mark_of(text)
        return same_text and normal_form(str(item.get("replaces"))) == normal_form(replaces)

    return matches
