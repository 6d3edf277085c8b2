"""`ctxswap grow`: draft wordings with a language model. None is said before it is approved in `ctxswap review`."""

from __future__ import annotations

import argparse
import os
import sys
import time
from typing import Any

from ctxswap.bot.outline import read_outline
from ctxswap.cli.arguments import add_path, matching_responses, whole_number
from ctxswap.cli.output import print_warnings, printable, styled
from ctxswap.errors import CtxswapError, counted, require_extra
from ctxswap.guards.entailment import Checker
from ctxswap.workbench.choices import Choices
from ctxswap.workbench.drafts import Draft, drafts_path
from ctxswap.workbench.growing.endpoint import KEY_VARIABLE, Endpoint
from ctxswap.workbench.growing.grower import DEFAULT_TRIES, KEPT, NOTHING_NEW, Grower, Target, Writer, targets
from ctxswap.workbench.growing.local import (
    DEFAULT_CHECKER,
    DEFAULT_CHECKER_LANGUAGE,
    DEFAULT_WRITER,
    LocalWriter,
    NliChecker,
)
from ctxswap.workbench.ranking import rank
from ctxswap.workbench.workspace import Workspace

_BY_ENDPOINT = "endpoint"


def add_to(commands: Any) -> None:
    parser = commands.add_parser("grow", help="draft wordings with a language model", description=__doc__)
    add_path(parser)
    parser.add_argument(
        "--model", help=f"a Hugging Face name or folder (default: {DEFAULT_WRITER}), or the endpoint's model"
    )
    parser.add_argument(
        "--endpoint", metavar="URL", help="an OpenAI-compatible address; its key goes in CTXSWAP_API_KEY"
    )
    parser.add_argument(
        "--checker", default=DEFAULT_CHECKER, help="an NLI model (default: %(default)s), or `endpoint` to ask that"
    )
    parser.add_argument("--response", metavar="NAME", help="only this response; * matches anything")
    parser.add_argument("--all", action="store_true", help="also the fixed sentences of responses that vary elsewhere")
    parser.add_argument(
        "--tries", type=whole_number(1, 50), default=DEFAULT_TRIES, help="for each sentence (default: %(default)s)"
    )
    parser.add_argument("--limit", type=whole_number(1, 10**6), help="the number of sentences, the most needed first")
    parser.add_argument(
        "--seed", type=whole_number(0, 10**9), default=0, help="another gives a local model other drafts"
    )
    parser.add_argument("--refused", action="store_true", help="also show the drafts that fail a check")
    parser.set_defaults(run=run, usage_error=parser.error)


def run(options: argparse.Namespace) -> None:
    if options.endpoint and not options.model:
        options.usage_error("--endpoint needs --model, the name of the model there")
    if options.checker == _BY_ENDPOINT and not options.endpoint:
        options.usage_error("--checker endpoint needs --endpoint")
    workspace = Workspace.open(options.path)
    print_warnings(workspace.swapper.warnings)
    if not (wanted := _targets(workspace, options)):
        print("Nothing to draft: the responses vary, are locked, or have drafts waiting. --all takes more sentences.")
        return
    options.model = options.model or DEFAULT_WRITER
    grower, started = Grower(workspace, *_models(options), options.tries, options.seed), time.monotonic()
    try:
        for done, target in enumerate(wanted):
            left = (
                f", about {(time.monotonic() - started) / done * (len(wanted) - done) / 60:.0f} min left"
                if done
                else ""
            )
            print(
                f"[{done + 1}/{len(wanted)}{left}] {printable(target.response)}: {printable(target.sentence)}",
                flush=True,
            )
            _draft(workspace, grower, target, options)
    finally:
        kept = grower.outcomes.pop(KEPT, 0)
        refused = ", ".join(f"{outcome} {count}" for outcome, count in grower.outcomes.most_common())
        print(f"\n{counted(kept, 'draft')} kept." + (f" Refused: {refused}." if refused else ""))
        if kept:
            print(f"They wait in {drafts_path(workspace.config)}. Approve or reject them in `ctxswap review`.")


def _targets(workspace: Workspace, options: argparse.Namespace) -> list[Target]:
    names = matching_responses(workspace.swapper.responses, options.response)
    needs = rank(read_outline(workspace.project).stories, {name: workspace.ways_in_turn(name) for name in names})
    found = targets(workspace, dict.fromkeys([*(need.response for need in needs), *names]), options.all)
    readable = [target for target in found if target.language.code == DEFAULT_CHECKER_LANGUAGE]
    if options.checker == DEFAULT_CHECKER and (foreign := len(found) - len(readable)):
        message = f"The default checker reads only English, which {counted(foreign, 'sentence')} are not."
        remedy = "Give --checker a multilingual NLI model, or `endpoint`."
        if foreign == len(found):
            raise CtxswapError(message, remedy)
        print(f"{message} They are skipped. {remedy}", file=sys.stderr)
        found = readable
    return found[: options.limit]


def _models(options: argparse.Namespace) -> tuple[Writer, Checker]:
    endpoint = options.endpoint and Endpoint(options.endpoint, options.model, os.environ.get(KEY_VARIABLE, "").strip())
    if options.checker == _BY_ENDPOINT:
        return endpoint, endpoint
    purpose = (
        "Unless you pass `--checker endpoint`, the entailment check" if endpoint else "Without --endpoint, drafting"
    )
    require_extra("models", purpose, "torch", "transformers")
    print(f"Loading {options.checker}" + ("" if endpoint else f" and {options.model}") + " ...", file=sys.stderr)
    checker = NliChecker(options.checker)
    return endpoint or LocalWriter(options.model), checker


def _draft(workspace: Workspace, grower: Grower, target: Target, options: argparse.Namespace) -> None:
    """Saved after each sentence, so that an interrupted run loses nothing."""
    judged = grower.draft(target)
    if kept := [Draft(text, target.sentence, options.model) for text, outcome in judged if outcome == KEPT]:
        choices = Choices(workspace)
        choices.propose(target.response, kept)
        choices.save()
    for text, outcome in judged:
        if outcome == KEPT:
            print(f"  {styled('+ ' + printable(text), 'green')}")
        elif options.refused and outcome != NOTHING_NEW:
            print(styled(f"  x {printable(text)}  ({outcome})", "dim"))
