"""`ctxswap review`: a local page to read all that a bot can say, and to veto, lock, add and approve wordings."""

from __future__ import annotations

import argparse
import errno
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ctxswap.bot.outline import Story, read_outline
from ctxswap.bot.tracker_log import read_log
from ctxswap.cli.arguments import add_path, whole_number
from ctxswap.cli.output import print_warnings, with_progress
from ctxswap.errors import CtxswapError
from ctxswap.files.editing import write_atomically
from ctxswap.workbench.review.server import ReviewServer
from ctxswap.workbench.review.session import Session
from ctxswap.workbench.review.view import View
from ctxswap.workbench.small_talk import read_topics
from ctxswap.workbench.workspace import Workspace

DEFAULT_PORT = 5057
_PLANNING = partial(with_progress, label="Planning")


def add_to(commands: Any) -> None:
    parser = commands.add_parser("review", help="review a bot's wordings in a browser", description=__doc__)
    add_path(parser)
    parser.add_argument("--port", type=whole_number(0, 65535), help=f"default: {DEFAULT_PORT}, or any that is free")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--log", type=Path, action="append", metavar="FILE", help="rank by, and replay, exported trackers or events"
    )
    parser.add_argument(
        "--export", type=Path, nargs="?", const=Path("review.html"), metavar="FILE",
        help="only write a read-only copy (default: %(const)s)",
    )  # fmt: skip
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    log = [story for path in options.log or () for story in read_log(path)]
    if options.export:
        _export(options.path, options.export, log)
        return
    with _listening(Session(options.path, log, _PLANNING), options.port) as server, suppress(KeyboardInterrupt):
        print(f"The page is at {server.url}\nChoices are saved as you make them. Ctrl-C stops.", flush=True)
        if not options.no_browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def _listening(session: Session, port: int | None) -> ReviewServer:
    try:
        return ReviewServer(session, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return ReviewServer(session, 0)
        raise CtxswapError(
            f"Cannot listen on port {port} ({error.strerror}).", "Choose another with --port."
        ) from error


def _has_a_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.stdout.isatty() and (sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()))


def _export(path: Path, output: Path, log: list[Story]) -> None:
    if output.is_dir():
        raise CtxswapError(
            f"{output} is a folder.", "Name the file to write, as in: ctxswap review BOT --export review.html"
        )
    if output.is_file() and output.stat().st_size and output.suffix.lower() not in (".html", ".htm"):
        raise CtxswapError(f"{output} is there already, and is no web page.", "Choose another name.")
    workspace = Workspace.open(path)
    print_warnings(workspace.swapper.warnings)
    outline, topics = read_outline(workspace.project), read_topics(workspace.project.folder)
    write_atomically(output, View(workspace, outline, topics, log, editable=False, progress=_PLANNING).export())
    print(f"Wrote {output}. It is read-only, and needs no other file and no network.")
