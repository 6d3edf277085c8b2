"""The `ctxswap` command."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version

from ctxswap.cli.output import printable
from ctxswap.errors import CtxswapError

_MODULES = ("init", "review", "check", "preview", "swap", "grow", "sheet", "serve", "match", "encoders", "train")


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits with 0 on success, 1 on an error in the project, 2 on wrong usage."""
    parser = argparse.ArgumentParser(prog="ctxswap", description="Vary a Rasa bot's replies, never their meaning.")
    parser.add_argument("--version", action="version", version=f"ctxswap {_version()}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    arguments = sys.argv[1:] if arguments is None else arguments
    for module in [name for name in _MODULES if name in arguments[:1]] or _MODULES:  # a command imports only its own
        importlib.import_module(f"{__name__}.{module}").add_to(commands)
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
