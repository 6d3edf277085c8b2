"""`ctxswap export` and `ctxswap import`: all wordings as CSV, and the edits made to that sheet."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import Any

from ctxswap.cli.arguments import add_path
from ctxswap.cli.output import print_warnings, printable, with_progress
from ctxswap.errors import CtxswapError, ProjectError, counted
from ctxswap.files.editing import write_atomically
from ctxswap.workbench.sheet.changes import SheetImport
from ctxswap.workbench.sheet.export import sheet_text
from ctxswap.workbench.workspace import Workspace

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t"}


def add_to(commands: Any) -> None:
    parser = commands.add_parser("export", help="write all wordings as CSV", description="Write all wordings as CSV.")
    add_path(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
    parser.add_argument("--separator", choices=_SEPARATORS, default="comma", help="default: %(default)s")
    parser.add_argument("--force", action="store_true", help="overwrite a file that has edits")
    parser.set_defaults(run=run_export)

    about = "Apply the edits in an exported sheet, or add the wordings of any CSV with the columns act and text."
    parser = commands.add_parser("import", help="apply an edited CSV", description=about)
    parser.add_argument("sheet", type=Path, help="the CSV file")
    add_path(parser)
    parser.add_argument("--dry-run", action="store_true", help="only show the changes")
    parser.add_argument("--force", action="store_true", help="let the sheet win over later edits of the project")
    parser.set_defaults(run=run_import)


def run_export(options: argparse.Namespace) -> None:
    workspace, output = Workspace.open(options.path), options.output
    print_warnings(workspace.swapper.warnings)
    if output:
        workspace.refuse_own_file(output)
        if output.suffix.lower() in (".xlsx", ".xls", ".ods"):
            raise CtxswapError(
                "The export is CSV, which every spreadsheet opens.", f"Name it {output.with_suffix('.csv')}."
            )
        if output.exists() and not options.force and not _holds_nothing_new(output, workspace):
            raise CtxswapError(
                f"{output} holds edits or other data.", "Choose another name, or overwrite it with --force."
            )
    names = with_progress(list(workspace.swapper.responses), "Planning")
    # Without the BOM, Excel reads UTF-8 as Windows-1252.
    content = sheet_text(workspace, names, _SEPARATORS[options.separator]).encode("utf-8-sig", errors="replace")
    if output:
        write_atomically(output, content)
        print(f"Wrote {output}. After editing it, run `ctxswap import {output}`.")
    else:
        sys.stdout.buffer.write(content)


def _holds_nothing_new(path: Path, workspace: Workspace) -> bool:
    """An empty file, or an export whose edits have all been imported."""
    try:
        sheet = SheetImport(workspace, path)
        return sheet.is_export and not sheet.changes
    except ProjectError:
        return path.is_file() and path.stat().st_size == 0


def run_import(options: argparse.Namespace) -> None:
    sheet = SheetImport(Workspace.open(options.path), options.sheet, options.force)
    print_warnings([*dict.fromkeys(sheet.problems), *(f"warning: {caution}" for caution in sheet.choices.cautions)])
    saved = [] if options.dry_run else sheet.choices.save()
    for change in sheet.changes:
        print("\n".join(map(printable, change.summary.split("\n"))))
    if sheet.left_alone:
        print(
            f"{counted(sheet.left_alone, 'group')} of rows changed only in the project since the export, and stay so."
        )
    if not sheet.changes:
        print("No changes.")
    else:
        done = f"Saved {', '.join(map(str, saved)) or 'nothing'}. Export again before you edit more."
        print("Nothing was saved: this is a dry run." if options.dry_run else done)
