"""A Swapper that follows edits to its files. A broken edit is logged, and the last good state stays."""

from __future__ import annotations

import logging
import threading
import time
import weakref
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from ctxswap.bot import tags
from ctxswap.bot.eligibility import Variation
from ctxswap.bot.project import (
    Project,
    bot_files,
    find_files,
    has_domain,
    read_endpoint,
    read_intents,
    read_project,
    read_responses,
    read_texts,
)
from ctxswap.errors import CtxswapError, Problem, Problems, ProjectError
from ctxswap.files.yaml_tree import Node
from ctxswap.pool.config import Config, read_config
from ctxswap.swapper import Swapper, load_model

logger = logging.getLogger(__name__)
POLL_SECONDS = 0.4
_Stamps = dict[Path, tuple[int, int, int]]


class Source(Protocol):
    def load(self, reloading: bool) -> Swapper: ...

    def files(self) -> Iterable[Path]:
        """What to watch, including the files that the last load named, even if it failed."""


class ProjectSource:
    """Responses from a bot's files, as the server has them."""

    def __init__(self, path: Path) -> None:
        self._path, self._config_files = path, list[Path]()

    def load(self, reloading: bool) -> Swapper:
        project = read_project(self._path)
        config = read_config(project.folder, read_endpoint(project.folder))
        self._config_files = [*config.files, project.folder / "endpoints.yml"]
        return Swapper.checked(project, config)

    def files(self) -> list[Path]:
        with suppress(CtxswapError):
            return [*find_files(self._path)[1], *self._config_files]
        return self._config_files


class ModelSource:
    """Responses from a trained model. Those that are edited on disk from now on override the model's."""

    def __init__(
        self,
        responses: Mapping[str, Sequence[Variation]],
        folder: Path,
        endpoint: Node | None = None,
        last_good: Config | None = None,
    ) -> None:
        """`last_good` serves for the first load, so that a new model arrives even while ctxswap.yml is broken."""
        self._responses, self._folder, self._endpoint, self._last_good = responses, folder, endpoint, last_good
        self._config_files: list[Path] = []
        self._texts_at_start = read_texts(self._bot_files(), Problems()) if responses else {}

    def load(self, reloading: bool) -> Swapper:
        try:
            return self._load(self._read_config(), reloading)
        except ProjectError:
            if reloading or not self._last_good:
                raise
            return self._load(self._last_good, reloading)

    def _read_config(self) -> Config:
        config = read_config(self._folder, self._endpoint or read_endpoint(self._folder))
        self._config_files = config.files
        return config

    def _load(self, config: Config, reloading: bool) -> Swapper:
        problems = Problems(config.problems)
        if not problems.has_errors:
            problems += tags.check_config(config, lambda: read_intents(bot_files(config.folder)))
        model = load_model(config, problems)
        responses = {**self._responses, **self._edited(problems)} if reloading else self._responses
        problems.raise_errors()
        problems += tags.check_responses(config, responses, {}) if responses else []
        if reloading:  # at first, a model's wrong tag must not leave Rasa without responses
            problems.raise_errors()
        swapper = Swapper(responses, config, model)
        swapper.warnings = list(dict.fromkeys(problems))
        return swapper

    def _edited(self, problems: Problems) -> dict[str, list[dict[str, object]]]:
        before, now = Project(self._folder), Project(self._folder)
        texts = read_texts(self._bot_files(), now.problems)
        if texts == self._texts_at_start:
            return {}
        read_responses(self._texts_at_start, before)
        read_responses(texts, now)
        problems += [problem for problem in now.problems if problem not in before.problems]
        edited = {name: listed for name, listed in now.responses.items() if listed != before.responses.get(name)}
        if edited and not problems.has_errors:
            logger.warning(
                "ctxswap uses %d edited responses in place of the model's. Retrain to keep them.", len(edited)
            )
        return edited

    def files(self) -> list[Path]:
        return [*self._bot_files(), *self._config_files]

    def _bot_files(self) -> list[Path]:
        """A deployed Rasa may run in any folder, whose data/ is then not the bot's."""
        return bot_files(self._folder) if has_domain(self._folder) else []


class LiveSwapper:
    def __init__(self, source: Source) -> None:
        """The first load raises on errors. Later ones happen on a thread, so that no request waits for them."""
        self._source, self.stale = source, False
        started = time.time_ns()
        self.swapper = self._load(reloading=False)
        # A file that changed during the load may have been read before the change.
        self._loaded = {
            path: stamp for path, stamp in self._stamps().items() if not started < stamp[0] <= time.time_ns()
        }
        self._seen = self._loaded
        threading.Thread(target=_watch, args=(weakref.ref(self),), name="ctxswap-reload", daemon=True).start()

    def poll(self) -> None:
        """Reload once the files have changed and then stood still, so that a half-written one is not read."""
        previous, self._seen = self._seen, self._stamps()
        if self._seen != previous or self._seen == self._loaded:
            return
        self._loaded = self._seen
        try:
            self.swapper, self.stale = self._load(reloading=True), False
            logger.info("ctxswap reloaded its files.")
        except Exception as error:  # whatever the edit broke, the bot goes on talking
            self.stale = True
            logger.error("ctxswap keeps its last good state:\n%s", error)

    def _load(self, reloading: bool) -> Swapper:
        swapper = self._source.load(reloading)
        log_problems(swapper.warnings)
        if swapper.responses:
            swapper.warm_up()
        return swapper

    def _stamps(self) -> _Stamps:
        return stamps_of(self._source.files())


def stamps_of(paths: Iterable[Path]) -> _Stamps:
    stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps


def _watch(reference: weakref.ref[LiveSwapper]) -> None:
    """Ends with its LiveSwapper, since Rasa makes a new generator for each model."""
    while True:
        time.sleep(POLL_SECONDS)
        if (live := reference()) is None:
            return
        with suppress(OSError):
            live.poll()
        del live


def log_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        logger.log(logging.ERROR if problem.severity == "error" else logging.WARNING, "%s", problem)
