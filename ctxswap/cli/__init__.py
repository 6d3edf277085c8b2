"""The `ctxswap` command."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version

from ctxswap.cli import check, encoders, grow, init, match, preview, review, serve, sheet, swap, train
from ctxswap.cli.output import printable
from ctxswap.errors import CtxswapError

_COMMANDS = (init, review, check, preview, swap, grow, sheet, serve, match, encoders, train)


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits with 0 on success, 1 on an error in the project, 2 on wrong usage."""
    parser = argparse.ArgumentParser(prog="ctxswap", description="Vary a Rasa bot's replies, never their meaning.")
    parser.add_argument("--version", action="version", version=f"ctxswap {_version()}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for command in _COMMANDS:
        command.add_to(commands)
    options = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = options.run(options) or 0
        sys.stdout.flush()
    except CtxswapError as error:
        print("\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 1
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"{error.filename or 'ctxswap'}: {error.strerror}. Check the path and its permissions.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _version() -> str:
    try:
        return version("ctxswap")
    except PackageNotFoundError:
        return "(not installed)"
