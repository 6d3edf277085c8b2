"""`ctxswap init`: connect a bot to ctxswap. It is safe to run again."""

from __future__ import annotations

import argparse
import sys
from typing import Any

from ctxswap.bot import tags
from ctxswap.bot.endpoints import NLG_CLASS
from ctxswap.bot.project import read_project
from ctxswap.cli.arguments import add_path
from ctxswap.cli.output import coverage_line, print_warnings, printable, styled, with_progress
from ctxswap.errors import counted, quote
from ctxswap.files.editing import TextFile
from ctxswap.planning.plan import Plan
from ctxswap.workbench.choices import Choices
from ctxswap.workbench.sensitive import Sensitivity, sensitivity
from ctxswap.workbench.starting import Endpoints, drop_proposals, example_swaps, starter_config
from ctxswap.workbench.workspace import Workspace

_LOCKS_SHOWN, _WARNINGS_SHOWN = 12, 3


def add_to(commands: Any) -> None:
    parser = commands.add_parser("init", help="connect a bot to ctxswap", description=__doc__)
    add_path(parser)
    parser.add_argument("--lock", action="store_true", help="accept the proposed locks")
    parser.add_argument("--replace-nlg", action="store_true", help="replace another nlg:, which stays as a comment")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    project = read_project(options.path)
    endpoints, workspace = Endpoints(TextFile(project.folder / "endpoints.yml")), Workspace.of(project)
    print_warnings(workspace.swapper.warnings[:_WARNINGS_SHOWN])
    if (more := len(workspace.swapper.warnings) - _WARNINGS_SHOWN) > 0:
        hint = "If the bot has a domain for each language, name one: `ctxswap init FILE`."
        print(f"`ctxswap check` lists {counted(more, 'more warning')}. {hint}", file=sys.stderr)
    if not _connect(endpoints, options.replace_nlg):
        return 1
    proposed = _proposed_locks(workspace)
    workspace = Workspace.of(project)  # a replaced `nlg:` may have had settings
    config = workspace.config
    shown = "".join(
        f"\n  {printable(n)}  ({s.kind}: {quote(s.word)})" for n, s in list(proposed.items())[:_LOCKS_SHOWN]
    )
    if len(proposed) > _LOCKS_SHOWN:
        shown += f"\n  and {len(proposed) - _LOCKS_SHOWN} more, which `ctxswap review` marks"
    question = f"\nThese look legal or medical. Locked, they would always go out as written:{shown}"
    accepted = bool(proposed) and (options.lock or (_is_interactive() and _confirmed(f"{question}\nLock them?")))
    if config.path.exists():
        print(f"{config.path} is there already.")
    else:
        TextFile(config.path, starter_config({} if accepted else proposed)).save()
        print(f"Wrote {config.path}.")
    if accepted:
        choices = Choices(workspace)
        for name in proposed:
            choices.lock(name)
        choices.save()
        drop_proposals(TextFile(config.path), proposed)
        workspace = Workspace.of(project)
        print(f"\nLocked, as they look legal or medical:{shown}")
    elif proposed and not _is_interactive():
        print(f"{question}\n`ctxswap init --lock` locks them all.")
    _print_outlook(workspace, proposed)
    return 0


def _connect(endpoints: Endpoints, replace: bool) -> bool:
    path = endpoints.file.path
    if endpoints.has_ctxswap:
        print(f"{path} names ctxswap already.")
        return True
    if endpoints.nlg and endpoints.has_another and not replace:
        found = f"{endpoints.nlg.place}: there is another `nlg:`, and Rasa takes only one."
        if not (_is_interactive() and _confirmed(f"{found} Replace it?")):
            print(
                f"{found} Nothing was changed.\nRun `ctxswap init --replace-nlg` to put `type: {NLG_CLASS}` in its "
                "place. If it is the address of `ctxswap serve`, the bot is connected already.",
                file=sys.stderr,
            )
            return False
    endpoints.add_ctxswap()
    endpoints.file.save()
    print(f"Added to {path}:\n  nlg:\n    type: {NLG_CLASS}")
    return True


def _proposed_locks(workspace: Workspace) -> dict[str, Sensitivity]:
    unlocked = {
        name: [variation for variation in variations if not tags.is_locked(name, variation, workspace.config)]
        for name, variations in workspace.swapper.responses.items()
    }
    return {name: found for name, variations in unlocked.items() if (found := sensitivity(name, variations))}


def _print_outlook(workspace: Workspace, proposed: dict[str, Sensitivity]) -> None:
    names = list(workspace.swapper.responses)
    plans: dict[str, list[Plan]] = {name: workspace.swapper.plans(name) for name in with_progress(names, "Planning")}
    print(f"\n{coverage_line(list(plans.values()))}")
    examples = example_swaps({name: own for name, own in plans.items() if name not in proposed})
    for name, text, swapped in examples:
        print(f"\n  {styled(printable(name), 'bold')}\n    {printable(text)}")
        print(styled(f"  ~ {printable(swapped)}", "green"))
    if not examples:
        print("Nothing varies yet: the built-in wordings are English stock phrases. Add your own in `ctxswap review`.")
    print("\nNext: `ctxswap review` shows all that the bot can say. Then restart Rasa; it needs no new training.")


def _is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _confirmed(question: str) -> bool:
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
