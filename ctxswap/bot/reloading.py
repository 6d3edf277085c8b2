"""Follows edits to a bot's files. A broken edit is logged, and the last good state stays."""

from __future__ import annotations

import logging
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from ctxswap.bot.loading import Bot
from ctxswap.bot.origins import Origin
from ctxswap.files.versions import versions_of

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.4
Built = TypeVar("Built")


class Reloader(Generic[Built]):
    def __init__(self, origin: Origin, build: Callable[[Bot], Built]) -> None:
        """The first load raises on errors. Later ones happen on a thread, so that no request waits for them."""
        self._origin, self._build, self.stale = origin, build, False
        started = time.time_ns()
        self.current = self._load(reloading=False)
        # A file that changed during the load may have been read before the change.
        versions = versions_of(origin.files()).items()
        self._loaded = {path: version for path, version in versions if not started < version.changed <= time.time_ns()}
        self._seen = self._loaded
        threading.Thread(target=_watch, args=(weakref.ref(self),), name="ctxswap-reload", daemon=True).start()

    def poll(self) -> None:
        """Reload once the files have changed and then stood still, so that a half-written one is not read."""
        previous, self._seen = self._seen, versions_of(self._origin.files())
        if self._seen != previous or self._seen == self._loaded:
            return
        self._loaded = self._seen
        try:
            self.current, self.stale = self._load(reloading=True), False
            logger.info("ctxswap reloaded its files.")
        except Exception as error:  # whatever the edit broke, the bot goes on talking
            self.stale = True
            logger.error("ctxswap keeps its last good state:\n%s", error)

    def _load(self, reloading: bool) -> Built:
        bot = self._origin.load(reloading)
        for problem in bot.problems:
            logger.log(logging.ERROR if problem.severity == "error" else logging.WARNING, "%s", problem)
        return self._build(bot)


def _watch(reference: weakref.ref[Reloader[Any]]) -> None:
    """Ends with its Reloader, since Rasa makes a new generator for each model."""
    while True:
        time.sleep(POLL_SECONDS)
        if (reloader := reference()) is None:
            return
        with suppress(OSError):
            reloader.poll()
        del reloader
