"""Runs the application under uvicorn, with one worker or several."""

from __future__ import annotations

import logging
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uvicorn

from ctxswap.bot.origins import BotFiles
from ctxswap.bot.reloading import Reloader
from ctxswap.swapper import Swapper

TOKEN_VARIABLE = "CTXSWAP_TOKEN"
_PATH_VARIABLE = "CTXSWAP_SERVED_PATH"
_SHUTDOWN_SECONDS = 20
# No access log: Rasa puts the token in the URL.
SETTINGS: dict[str, Any] = {"access_log": False, "log_level": "warning", "server_header": False, "ws": "none"}


def worker() -> Any:
    """Each of several workers is a new process, and finds its settings in the environment."""
    return _application(_following(Path(os.environ[_PATH_VARIABLE])))


def _following(path: Path) -> Reloader[Swapper]:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    return Reloader(BotFiles(path), Swapper.running)


def _application(live: Reloader[Swapper]) -> Any:
    from ctxswap.server.app import create_app  # prometheus_client reads its variable on import

    return create_app(live, os.environ.get(TOKEN_VARIABLE))


def serve(
    path: Path, host: str, port: int, workers: int, token: str | None, announce: Callable[[Swapper], None]
) -> None:
    # An error stops start-up here, once, rather than in every worker.
    live = _following(path) if workers == 1 else None
    announce(live.current if live else Swapper.from_project(path))
    # uvicorn finishes its requests and then passes the signal on. Exiting from it lets the folder be removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with tempfile.TemporaryDirectory(prefix="ctxswap-metrics-") as folder:
        os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)
        os.environ |= {_PATH_VARIABLE: str(path), TOKEN_VARIABLE: token or ""}
        if workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        uvicorn.run(
            _application(live) if live else f"{__name__}:worker",
            factory=not live,
            host=host,
            port=port,
            workers=workers,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
            **SETTINGS,
        )
