"""Changes the wordings of a project's act, in whichever YAML or CSV file defines it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ctxswap.config import Config
from ctxswap.errors import CtxswapError, quote
from ctxswap.files.table import is_table
from ctxswap.pool.acts import Wording
from ctxswap.pool.rows import act_key, row_of
from ctxswap.workbench.edits import Edits
from ctxswap.workbench.typed_text import cleaned


class ActEditor:
    def __init__(self, name: str, config: Config, edits: Edits) -> None:
        """An act that does not exist yet goes into the main file."""
        self._name, self._edits, self._act = name, edits, config.pool.acts.get(name)
        self._path = Path(self._act.place.file) if self._act else config.path

    def add(self, wordings: Sequence[Wording]) -> None:
        wordings = [wording._replace(text=cleaned(wording.text)) for wording in wordings]
        if is_table(self._path):
            self._edits.table(self._path).append([row_of(self._name, wording) for wording in wordings])
            return
        editor, keys = self._edits.yaml(self._path), ["acts", self._name]
        all_spoken = all(wording.spoken for wording in wordings)
        if isinstance(editor.get(keys), dict) or not (self._act or all_spoken):
            for group in dict.fromkeys("neutral" if wording.spoken else "also" for wording in wordings):
                editor.append([*keys, group], [as_item(w) for w in wordings if w.spoken == (group != "also")])
        elif all_spoken:
            editor.append(keys, list(map(as_item, wordings)))
        else:
            raise CtxswapError(
                f"{quote(self._name)} is a plain list in {self._path}.", "Put it under `neutral:` first."
            )

    def remove(self, text: str) -> None:
        if is_table(self._path):
            self._edits.table(self._path).remove(lambda cells: self._is_row(cells, text))
            return
        for keys in self._lists():
            self._edits.yaml(self._path).remove(keys, lambda item: text_in(item) == text, prune=len(keys) > 2)

    def correct(self, text: str, corrected: str) -> None:
        """In place, so that the notes beside the wording stay with it."""
        corrected = cleaned(corrected)
        if is_table(self._path):
            self._edits.table(self._path).update(lambda cells: self._is_row(cells, text), "text", corrected)
            return
        for keys in self._lists():
            self._edits.yaml(self._path).reword(keys, text, corrected)

    def _is_row(self, cells: Mapping[str, str], text: str) -> bool:
        return act_key(cells["act"]) == act_key(self._name) and cells["text"] == text

    def _lists(self) -> list[list[str]]:
        body = self._edits.yaml(self._path).get(keys := ["acts", self._name])
        return [[*keys, group] for group in body if group != "about"] if isinstance(body, dict) else [keys]


def text_in(item: Any) -> str:
    return str(item.get("text") if isinstance(item, dict) else item).strip()


def as_item(wording: Wording, **more: str) -> Any:
    fields: dict[str, Any] = more | ({"after": sorted(wording.after)} if wording.after else {})
    fields |= {"when": wording.when.as_data()} if wording.when else {}
    fields |= {"register": wording.register} if wording.register != "neutral" else {}
    fields |= {} if wording.recognised else {"recognise": "false"}
    return {"text": wording.text, **fields} if fields else wording.text
