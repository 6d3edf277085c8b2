"""Plans a running bot's responses on a thread, so that neither its start nor a first use waits for all of them."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

THREAD_NAME = "ctxswap-plan"
_PAUSE_SECONDS = 0.001  # lets Rasa's loop have the interpreter between two plans
_latest: threading.Thread | None = None


def plan_ahead(prepare: Callable[[str], object], names: Iterable[str]) -> None:
    """The work ends early when a newer state of the bot is planned, or when the program ends."""
    global _latest
    # No daemon: one that is inside onnxruntime when Python exits would abort the process.
    _latest = threading.Thread(target=_plan, args=(prepare, list(names)), name=THREAD_NAME, daemon=False)
    _latest.start()


def _plan(prepare: Callable[[str], object], names: list[str]) -> None:
    for name in names:
        time.sleep(_PAUSE_SECONDS)
        if _latest is not threading.current_thread() or not threading.main_thread().is_alive():
            return
        with suppress(Exception):  # the response's first use meets the fault again, and logs it
            prepare(name)
