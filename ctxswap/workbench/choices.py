"""Turns a reviewer's choices into edits of the project's files. Nothing is written before `save`."""

from __future__ import annotations

import glob
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from ctxswap.bot import tags
from ctxswap.bot.variations import text_of
from ctxswap.errors import CtxswapError, Place, Problems, quote
from ctxswap.files.table import is_table
from ctxswap.files.yaml_edit import YamlEditor
from ctxswap.files.yaml_tree import Node
from ctxswap.pool.acts import Wording
from ctxswap.pool.amendments import EVERYWHERE, Addition
from ctxswap.pool.conditions import When, read_when
from ctxswap.pool.reader import is_usable
from ctxswap.text.digests import digest_of
from ctxswap.text.placeholders import missing_placeholder
from ctxswap.workbench import drafts
from ctxswap.workbench.act_edits import ActEditor, as_item, text_in
from ctxswap.workbench.doubts import doubt_about
from ctxswap.workbench.edits import Edits
from ctxswap.workbench.segments import Segment
from ctxswap.workbench.typed_text import cleaned
from ctxswap.workbench.workspace import Workspace


class Choices:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._config = workspace, workspace.config
        self._normal_form = workspace.normal_form
        self._edits, self._removed = Edits(), set[Addition]()
        self._spare_buttons: dict[tuple[str, When | str], dict[str, Any]] = {}
        self.cautions: list[str] = []  # about wordings that are saved all the same

    def save(self) -> list[Path]:
        return self._edits.save()

    def act(self, name: str) -> ActEditor:
        return ActEditor(name, self._config, self._edits)

    def lock(self, response: str) -> None:
        self._workspace.require(response)
        if not self._config.is_locked(response):
            self._edits.yaml(self._config.path).append(["locked"], [glob.escape(response)])

    def unlock(self, response: str) -> None:
        own = glob.escape(response)
        for pattern, place in self._config.locked.items():
            if fnmatchcase(response, pattern) and (pattern != own or Path(place.file) not in self._config.files):
                raise CtxswapError(
                    f"{response} is locked by {quote(pattern)} at {place}.", "Edit that line to unlock it."
                )
        if own in self._config.locked:
            for path in self._config.files:
                if path.is_file() and not is_table(path):
                    self._edits.yaml(path).remove(["locked"], lambda item: str(item).strip() == own)

    def veto(self, response: str, text: str) -> None:
        """`response` may be EVERYWHERE."""
        if response != EVERYWHERE:
            self._workspace.require(response)
        form = self._normal_form(cleaned(text))
        self._keep_a_wording(self._config.tags if response == EVERYWHERE else [response], text)
        if not any(
            veto.pattern == response and self._normal_form(veto.text) == form for veto in self._config.amendments.vetoed
        ):
            self._edits.yaml(self._config.path).append(["vetoed", response], [text])

    def restore(self, response: str, text: str, *, shared: bool = True) -> None:
        """Lifts every veto on the wording here. Unless `shared`, one that also covers other responses is an error."""
        form = self._normal_form(text)
        for veto in self._config.amendments.vetoes_of(response):
            if self._normal_form(veto.text) != form:
                continue
            if not shared and veto.pattern != response:
                raise CtxswapError(
                    f"{quote(text)} is vetoed for {quote(veto.pattern)} at {veto.place}.", "Lift that first."
                )
            editor = self._edits.yaml(Path(veto.place.file))
            editor.remove(["vetoed", veto.pattern], lambda item: self._normal_form(str(item)) == form)

    def add(self, response: str, replaces: str, text: str, after: Iterable[str] = (), when: When | None = None) -> None:
        segment = self.segment(response, replaces)
        wording = Wording(cleaned(text), Place(""), after=frozenset(after), when=when)
        self._check(response, segment, wording)
        self.restore(response, wording.text, shared=False)
        if not (wording.after or when) and wording.text in segment.built_in_ways():
            return
        if segment.text and not when and (doubt := doubt_about(wording.text, segment.text, self._workspace.swapper)):
            self.cautions.append(f"{quote(wording.text)} differs from {quote(segment.text)} by {doubt}. Is that meant?")
        if act := self._config.pool.acts.get(segment.own_act or ""):
            if not any(
                digest_of(known.text) == digest_of(text) and known.spoken and known.when == when
                for known in act.wordings
            ):
                self.act(act.name).add([wording])
        elif not any(known.wording.after == wording.after for known in self._additions(response, replaces, text, when)):
            self._edits.yaml(self._config.path).append(["added", response], [as_item(wording, replaces=segment.text)])

    def add_message(self, response: str, text: str | None, when: When, after: Iterable[str] = ()) -> None:
        """A whole message, or with no text silence. One that corrects another keeps that one's buttons."""
        self._workspace.require(response)
        if not self._workspace.is_open(response):
            raise CtxswapError(f"{response} is locked, or left to Rasa.", "Unlock it first.")
        wording = Wording("" if text is None else cleaned(text), Place(""), after=frozenset(after), when=when)
        if wording.text:
            _require_usable(wording)
        self.restore(response, wording.text, shared=False)
        if not self._messages(response, wording.text, when):
            spare = self._spare_buttons
            item = as_item(wording) | (spare.get((response, wording.text)) or spare.get((response, when), {}))
            item = item if wording.text else {"silent": "true", "when": item["when"]}
            self._edits.yaml(self._config.path).append(["added", response], [item])

    def remove_message(self, response: str, text: str, when: When) -> None:
        def matches(item: Any) -> bool:
            if found := "replaces" not in item and _when_in(item) == when and (item.get("text") or "").strip() == own:
                buttons = {key: item[key] for key in ("buttons",) if item.get(key)}
                self._spare_buttons[response, when] = self._spare_buttons[response, own] = buttons
            return found

        for wording in self._messages(response, text, when):
            own = wording.text
            self._edits.yaml(Path(wording.place.file)).remove(["added", response], matches)
            self._removed.add(Addition("", wording))

    def remove(self, response: str, replaces: str, text: str, when: When | None = None) -> None:
        """Takes back a wording that was added to the response, or to its text's own act."""
        additions, matches = self._additions(response, replaces, text, when), self._matching(text, replaces)
        for addition in additions:
            editor = self._edits.yaml(Path(addition.wording.place.file))
            editor.remove(["added", response], lambda item: matches(item) and _when_in(item) == when)
            self._removed.add(addition)
        if not additions and (act := self._config.pool.acts.get(self.segment(response, replaces).own_act or "")):
            self._keep_a_wording(self._config.tags, text)
            for wording in act.wordings:
                if digest_of(wording.text) == digest_of(text):
                    self.act(act.name).remove(wording.text)

    def approve(self, response: str, replaces: str, draft: str, text: str = "", after: Iterable[str] = ()) -> None:
        """`text` is the draft as the reviewer corrected it."""
        self.add(response, replaces, text or draft, after)
        for section in (drafts.WAITING, drafts.REJECTED):
            self._drafts().remove([section, response], self._matching(draft, replaces))

    def reject(self, response: str, replaces: str, draft: str) -> None:
        self._drafts().remove([drafts.WAITING, response], self._matching(draft, replaces))
        self._drafts().append([drafts.REJECTED, response], [{"text": cleaned(draft), "replaces": cleaned(replaces)}])

    def propose(self, response: str, proposed: Sequence[drafts.Draft]) -> None:
        self._drafts().append(
            [drafts.WAITING, response],
            [{key: cleaned(text) for key, text in draft._asdict().items() if text} for draft in proposed],
        )

    def segment(self, response: str, text: str) -> Segment:
        self._workspace.require(response)
        if self._config.is_locked(response):
            raise CtxswapError(f"{response} is locked.", "Unlock it first.")
        for segment in self._workspace.segments(response):
            if self._normal_form(segment.text) == self._normal_form(text):
                return segment
        raise CtxswapError(f"{response} has no sentence {quote(text)} that may vary.", "Was its text edited or locked?")

    def _check(self, response: str, segment: Segment, wording: Wording) -> None:
        """Refuses what would be saved and then never said."""
        _require_usable(wording)
        text = wording.text
        if missing := missing_placeholder(segment.text, text):
            raise CtxswapError(f"{quote(text)} lacks {missing}.", "A wording must hold every placeholder.")
        if digest_of(text) == digest_of(segment.text) and not wording.when:
            raise CtxswapError(f"{quote(text)} is the text itself.", "Write another wording.")
        others = {self._normal_form(text_of(variation)) for variation in self._workspace.swapper.responses[response]}
        if self._normal_form(text) in others - {self._normal_form(segment.text)}:
            raise CtxswapError(f"{quote(text)} is a variation of {response} already.", "Write another wording.")

    def _additions(self, response: str, replaces: str, text: str, when: When | None) -> list[Addition]:
        matches = self._matching(text, replaces)
        listed = (
            addition for addition in self._config.amendments.added.get(response, ()) if addition.wording.when == when
        )
        return [a for a in listed if a not in self._removed and matches(as_item(a.wording, replaces=a.replaces))]

    def _messages(self, response: str, text: str, when: When) -> list[Wording]:
        listed = (message.wording for message in self._config.amendments.messages.get(response, ()))
        same = (wording for wording in listed if wording.when == when and digest_of(wording.text) == digest_of(text))
        return [wording for wording in same if Addition("", wording) not in self._removed]

    def _keep_a_wording(self, responses: Iterable[str], text: str) -> None:
        swapper = self._workspace.swapper
        for name in responses:
            if tags.is_from_pool(name, swapper.responses[name], self._config):
                left = {self._normal_form(option.text) for option in swapper.plans(name)[0].parts[0].wordings}
                if left == {self._normal_form(text)}:
                    raise CtxswapError(
                        f"That is the last wording of {name}, which would fall silent.", "Add one first."
                    )

    def _matching(self, text: str, replaces: str) -> Callable[[Any], bool]:
        def matches(item: Any) -> bool:
            same_text = digest_of(text_in(item)) == digest_of(text)
            return same_text and self._normal_form(str(item.get("replaces"))) == self._normal_form(replaces)

        return matches

    def _drafts(self) -> YamlEditor:
        return self._edits.yaml(drafts.drafts_path(self._config))


def _require_usable(wording: Wording) -> None:
    if not is_usable(wording, problems := Problems()):
        raise CtxswapError(problems[0].message, problems[0].remedy)


def _when_in(item: dict[str, Any]) -> When | None:
    return read_when(Node.of(item["when"], ""), Problems()) if "when" in item else None
