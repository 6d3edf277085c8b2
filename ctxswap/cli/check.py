"""`ctxswap check`: every problem at once. Exits with 1 on errors, and with 0 on warnings alone."""

from __future__ import annotations

import argparse
import sys
from typing import Any

from ctxswap.bot.project import find_files
from ctxswap.cli.arguments import add_path
from ctxswap.cli.output import print_json, printable
from ctxswap.errors import ProjectError, counted
from ctxswap.workbench.checks import check_project
from ctxswap.workbench.checks.wiring import is_connected

JSON_VERSION = 1


def add_to(commands: Any) -> None:
    parser = commands.add_parser("check", help="report every problem in a bot's wordings", description=__doc__)
    add_path(parser)
    parser.add_argument("--json", action="store_true", help="write JSON")
    parser.add_argument("--strict", action="store_true", help="exit with 1 on warnings too")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    try:
        problems = check_project(options.path)
    except ProjectError as error:
        problems = error.problems
    errors = sum(problem.severity == "error" for problem in problems)
    warnings = len(problems) - errors
    if options.json:
        listed = [
            {
                "severity": p.severity,
                "file": p.place.file,
                "line": p.place.line,
                "message": p.message,
                "remedy": p.remedy,
            }
            for p in problems
        ]
        print_json({"version": JSON_VERSION, "errors": errors, "warnings": warnings, "problems": listed})
    else:
        for problem in problems:
            print(printable(str(problem)))
        print(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}." if problems else "No problems.")
        if not errors and not is_connected(folder := find_files(options.path)[0]):
            print(f"Note: {folder / 'endpoints.yml'} does not name ctxswap. `ctxswap init` adds it.", file=sys.stderr)
    if not options.path.exists():
        return 2
    return int(bool(errors or (warnings and options.strict)))
