"""Plans a running bot's responses on a thread, so that neither its start nor a first use waits for all of them."""

from __future__ import annotations

import threading
import time
import weakref
from collections.abc import Callable, Iterable
from contextlib import suppress

_PAUSE_SECONDS = 0.001  # lets Rasa's loop have the interpreter between two plans


def plan_ahead(plans_of: Callable[[str], object], names: Iterable[str]) -> threading.Thread:
    """`plans_of` is a bound method. The work ends early if its object is dropped, or if the program ends."""
    # No daemon: one that is inside onnxruntime when Python exits would abort the process.
    arguments = (weakref.WeakMethod(plans_of), list(names))
    thread = threading.Thread(target=_plan, args=arguments, name="ctxswap-plan", daemon=False)
    thread.start()
    return thread


def _plan(reference: weakref.WeakMethod[Callable[[str], object]], names: list[str]) -> None:
    for name in names:
        time.sleep(_PAUSE_SECONDS)
        if (plans_of := reference()) is None or not threading.main_thread().is_alive():
            return
        with suppress(Exception):  # the response's first use meets the fault again, and logs it
            plans_of(name)
        del plans_of
