"""`ctxswap preview`: all that a bot can say."""

from __future__ import annotations

import argparse
from typing import Any

from ctxswap.bot.loading import read_settings
from ctxswap.bot.outline import read_fallback_rules
from ctxswap.bot.project import read_project
from ctxswap.cli.arguments import add_path, matching_responses
from ctxswap.cli.output import coverage_line, print_json, print_warnings, printable, styled, with_progress
from ctxswap.cli.situations import print_situations, situations_as_json
from ctxswap.planning.plan import Part, Plan
from ctxswap.pool.conditions import SITUATIONS
from ctxswap.swapper import Swapper


def add_to(commands: Any) -> None:
    parser = commands.add_parser("preview", help="show all that a bot can say", description=__doc__)
    add_path(parser)
    parser.add_argument("--json", action="store_true", help="write JSON")
    parser.add_argument("--response", metavar="NAME", help="only this response; * matches anything")
    parser.add_argument("--refused", action="store_true", help="also show each refused wording, with the reason")
    parser.add_argument(
        "--situations", action="store_true", help="show every message of a later attempt, not the first"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    project = read_project(options.path)
    swapper = Swapper.checked(project, read_settings(project.folder))
    print_warnings(swapper.warnings)
    names = matching_responses(swapper.responses, options.response)
    plans = {name: swapper.plans(name) for name in with_progress(names, "Planning")}
    if options.json:
        print_json({"responses": [{"name": name, "variations": _variations(swapper, name)} for name in names]})
        return
    outline, in_full = read_fallback_rules(project), options.situations
    for name in names:
        print(styled(printable(name), "bold"))
        retold = swapper.retellings(name, outline.situations_of(name))
        for plan, variation, its_retold in zip(plans[name], swapper.responses[name], retold, strict=True):
            print_plan(
                plan, options.refused, [key for key in ("condition", "channel", "buttons") if variation.get(key)]
            )
            print_situations(plan, its_retold, swapper.whole_messages(name), "    ", in_full)
        print()
    print(coverage_line(list(plans.values())))


def _variations(swapper: Swapper, name: str) -> list[dict[str, Any]]:
    return [
        plan_as_json(plan) | {"situations": situations_as_json(plan, retold, swapper.whole_messages(name))}
        for plan, retold in zip(swapper.plans(name), swapper.retellings(name, SITUATIONS), strict=True)
    ]


def plan_as_json(plan: Plan) -> dict[str, Any]:
    return {"text": plan.template, "parts": [_part_as_json(part) for part in plan.parts]}


def _part_as_json(part: Part) -> dict[str, Any]:
    entry: dict[str, Any] = {"text": part.text, "act": part.act}
    entry["wordings"] = list(dict.fromkeys(option.text for option in part.wordings))
    if not part.wordings:
        entry["why"] = part.why
    if conditions := {option.text: option.condition for option in part.wordings if option.after or option.slots}:
        entry["only"] = conditions
    if part.refused:
        entry["refused"] = [refusal.as_json() for refusal in part.refused]
    return entry


def print_plan(plan: Plan, refused: bool, features: list[str]) -> None:
    heading = plan.template or ("(from the pool)" if plan.parts[0].wordings else "(no text)")
    print(f"  {printable(heading)}" + (styled(f"  (with {', '.join(features)})", "dim") if features else ""))
    if not any(part.wordings or (refused and part.refused) for part in plan.parts):
        if plan.template:
            print(styled(f"    stays: {printable('; '.join(dict.fromkeys(part.why for part in plan.parts)))}", "dim"))
        return
    for part in plan.parts:
        label = ", ".join(part.acts) if part.wordings else f"stays: {part.why}"
        own = f"{printable(part.text)}  " if len(plan.parts) > 1 else ""
        print(f"    {own}{styled(f'[{printable(label)}]', 'dim')}")
        for option in part.wordings:
            condition = f"  (only {printable(only)})" if (only := option.condition) else ""
            print(f"      {styled('~ ' + printable(option.text), 'green')}{styled(condition, 'dim')}")
        for refusal in part.refused if refused else ():
            print(styled(printable(f"      x {refusal.wording}  ({refusal.guard}: {refusal.reason})"), "dim"))
