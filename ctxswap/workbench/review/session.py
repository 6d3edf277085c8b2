"""A review in progress: it follows the bot's files, and saves each choice to them."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ctxswap.bot.loading import read_settings
from ctxswap.bot.outline import Story, outline_files, read_outline
from ctxswap.bot.project import Project, find_files, read_project
from ctxswap.errors import CtxswapError, Place, Problems
from ctxswap.files.editing import EditedMeanwhile
from ctxswap.files.versions import versions_of
from ctxswap.pool.amendments import EVERYWHERE
from ctxswap.pool.conditions import When, parse_when
from ctxswap.workbench.choices import Choices
from ctxswap.workbench.drafts import drafts_path
from ctxswap.workbench.review.page import render_section
from ctxswap.workbench.review.view import Progress, View
from ctxswap.workbench.small_talk import lexicon_sources, read_topics
from ctxswap.workbench.troubles import TROUBLES
from ctxswap.workbench.workspace import Workspace

_REVISIONS_KEPT = 20
_CHOICES: dict[str, tuple[str, Callable[[Choices, Mapping[str, str]], None]]] = {
    "lock": ("Locked", lambda choices, f: choices.lock(f["response"])),
    "unlock": ("Unlocked", lambda choices, f: choices.unlock(f["response"])),
    "veto": ("Vetoed", lambda choices, f: choices.veto(f["response"], f["text"])),
    "veto_everywhere": ("Vetoed everywhere", lambda choices, f: choices.veto(EVERYWHERE, f["text"])),
    "restore": ("Restored", lambda choices, f: choices.restore(f["response"], f["text"])),
    "add": ("Added", lambda choices, f: choices.add(f["response"], f["replaces"], f["text"])),
    "remove": (
        "Removed",
        lambda choices, f: choices.remove(f["response"], f["replaces"], f["text"], _when(f) if f["when"] else None),
    ),
    "add_message": ("Added", lambda choices, f: choices.add_message(f["response"], f["text"], _when(f))),
    "remove_message": ("Removed", lambda choices, f: choices.remove_message(f["response"], f["text"], _when(f))),
    "approve": ("Approved", lambda choices, f: choices.approve(f["response"], f["replaces"], f["draft"], f["text"])),
    "reject": ("Rejected", lambda choices, f: choices.reject(f["response"], f["replaces"], f["draft"])),
}


class Session:
    def __init__(self, path: Path, log: Sequence[Story] = (), progress: Progress = iter) -> None:
        """Raises if the project has errors. Later ones are shown on the page, over the last good state."""
        self._path, self._log, self._lock = path, log, threading.Lock()
        self._sent: dict[str, tuple[dict[str, Markup], dict[str, Markup]]] = {}
        self._error, self._bot_versions, self._own_files = "", dict[Path, Any](), list[Path]()
        self._view: View | None = None
        self._load(progress)

    def page(self) -> bytes:
        with self._lock:
            return self._refreshed().page(self._notices(), self._revision)

    def changes(self, since: str) -> dict[str, Any]:
        """The fragments that differ from those of the revision `since`, by their ids."""
        with self._lock:
            view = self._refreshed()
            (fragments, cards), (old_fragments, old_cards) = self._sent[self._revision], self._sent.get(since, ({}, {}))
            changed = {key: html for key, html in fragments.items() if old_fragments.get(key) != html}
            if list(cards) == list(old_cards):
                changed |= {key: html for key, html in cards.items() if old_cards[key] != html}
            else:
                changed["cards"] = view.all_cards()
            return {"revision": self._revision, "fragments": changed}

    def replay(self, index: int, rounds: int) -> Markup:
        with self._lock:
            view = self._refreshed()
            return view.replay(index, rounds) if 0 <= index < len(view.stories) else Markup()

    def trouble(self, kind: str, response: str) -> Markup:
        with self._lock:
            view = self._refreshed()
            known = kind in TROUBLES and response in view.workspace.swapper.responses
            return view.trouble(kind, response) if known else Markup()

    def choose(self, fields: Mapping[str, str]) -> dict[str, str]:
        """Saves one choice, and says so. It must have been made with the files as they are now in view."""
        with self._lock:
            view = self._refreshed()
            if self._error:
                raise CtxswapError("Nothing was saved: mend the error at the top of the page first.")
            if fields["revision"] != self._revision:
                message = "The files were edited meanwhile, so nothing was saved."
                raise EditedMeanwhile.at(
                    Place(str(self._path)), message, "The page now shows them: look, and try again."
                )
            if fields["do"] not in _CHOICES:
                raise CtxswapError(f"`do` must be one of {', '.join(_CHOICES)}.")
            (done, make), choices = _CHOICES[fields["do"]], Choices(view.workspace)
            make(choices, fields)
            saved = " and ".join(path.name for path in choices.save())
            message = f"{done}. Saved to {saved}." if saved else "That was so already."
            return {"message": message, "caution": " ".join(choices.cautions)}

    def _refreshed(self) -> View:
        if self._versions != versions_of([*self._bot_files(), *self._own_files]):
            try:
                self._load(iter)
            except CtxswapError as error:
                self._error = str(error)
                self._publish()
        assert self._view
        return self._view

    def _bot_files(self) -> list[Path]:
        with suppress(CtxswapError):
            folder, files = find_files(self._path)
            return outline_files(Project(folder, files=files))
        return []

    def _load(self, progress: Progress) -> None:
        """Versions are noted before each reading, so that an edit during it is noticed."""
        bot_versions = versions_of(self._bot_files())
        self._versions = bot_versions | versions_of(self._own_files)
        if not self._view or bot_versions != self._bot_versions:
            self._project = read_project(self._path)
            self._outline, self._bot_versions = read_outline(self._project), bot_versions
        folder = self._project.folder
        self._own_files = _rasa_files(folder)
        self._versions = bot_versions | versions_of(self._own_files)
        config = read_settings(folder)
        self._own_files += [*config.files, drafts_path(config)]
        self._versions |= config.versions | versions_of([drafts_path(config)])
        workspace, topics = Workspace.of(self._project, config), read_topics(folder)
        self._view = View(workspace, self._outline, topics, self._log, earlier=self._view, progress=progress)
        self._error = ""
        self._publish()

    def _publish(self) -> None:
        assert self._view
        self._revision = hashlib.sha256(repr(sorted(self._versions.items())).encode()).hexdigest()[:16]
        self._sent.pop(self._revision, None)
        self._sent = dict(list(self._sent.items())[1 - _REVISIONS_KEPT :])
        self._sent[self._revision] = self._view.fragments | {"notices": self._notices()}, self._view.cards

    def _notices(self) -> Markup:
        assert self._view
        return render_section("notices", self._error, self._view.workspace.swapper.warnings)


def _when(fields: Mapping[str, str]) -> When:
    if not (when := parse_when(fields["when"], Place(""), problems := Problems())):
        raise CtxswapError(problems[0].message, problems[0].remedy)
    return when


def _rasa_files(folder: Path) -> list[Path]:
    lexicons = (source for source in lexicon_sources(folder) if isinstance(source, Path) and not source.is_dir())
    return [folder / "endpoints.yml", folder / "config.yml", *lexicons]
