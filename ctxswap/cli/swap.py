"""`ctxswap swap`: explain what a text can become, and what each guard refused."""

from __future__ import annotations

import argparse
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ctxswap.bot.project import has_domain
from ctxswap.bot.variations import text_of
from ctxswap.cli.output import print_json, print_warnings, printable, styled
from ctxswap.cli.situations import print_situations, situations_as_json
from ctxswap.config import FILE_NAME
from ctxswap.planning.plan import Part, Plan
from ctxswap.planning.retelling.reteller import Retellings
from ctxswap.pool.conditions import SITUATIONS
from ctxswap.swapper import Swapper

_FOUND_BY = {
    "tag": "by its tag",
    "pool": "by its text",
    "frame": "by a frame",
    "encoder": "by its nearest wording",
    "added": "with wordings added to this response",
    "combination": "its parts together",
}


def add_to(commands: Any) -> None:
    parser = commands.add_parser("swap", help="explain what one text can become", description=__doc__)
    parser.add_argument("text", type=_some_text, help="in quotes")
    parser.add_argument("path", nargs="?", type=Path, help="a bot whose pool to use (default: the one here, if any)")
    parser.add_argument("--json", action="store_true", help="write JSON")
    parser.set_defaults(run=run)


def _some_text(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("give a sentence, in quotes")
    return text.encode(errors="replace").decode()


def run(options: argparse.Namespace) -> None:
    path = options.path or (Path() if has_domain(Path()) or Path(FILE_NAME).exists() else None)
    swapper = Swapper.from_project(path) if path else Swapper({})
    print_warnings(swapper.warnings)
    response, plan, retold = _plan_of(swapper, options.text, SITUATIONS if options.json else ())
    messages = swapper.whole_messages(response) if response else []
    if options.json:
        parts, situations = list(map(_as_json, plan.parts)), situations_as_json(plan, retold, messages)
        print_json({"text": options.text, "response": response, "parts": parts, "situations": situations})
        return
    if response:
        print(f"As said by {printable(response)}:")
    for part in plan.parts:
        print(styled(printable(part.text), "bold"))
        print(
            f"  act: {printable(', '.join(part.acts))} ({_FOUND_BY[part.found_by]})" if part.found_by else "  act: none"
        )
        for option in part.wordings:
            only = f"  (only {printable(option.condition)})" if option.condition else ""
            print(f"  {option.distance:.3f}  {styled(printable(option.text), 'green')}{styled(only, 'dim')}")
        if not part.wordings:
            print(f"  stays: {printable(part.why)}")
        for refusal in part.refused:
            print(styled(printable(f"  refused by {refusal.guard}: {refusal.wording}  ({refusal.reason})"), "dim"))
    if retold or messages or any(part.situated for part in plan.parts):
        print(styled("In a situation", "bold"))
        print_situations(plan, retold, messages, "  ", in_full=False)


def _plan_of(
    swapper: Swapper, text: str, situations: Collection[str]
) -> tuple[str | None, Plan, dict[str, Retellings]]:
    """A response's own text has that response's tag, lock and vetoes."""
    for name, variations in swapper.responses.items():
        for index, variation in enumerate(variations):
            if text_of(variation).strip() == text.strip():
                return name, swapper.plans(name)[index], swapper.retellings(name, situations)[index]
    return None, swapper.plan_text(text), swapper.retell_text(text, situations)


def _as_json(part: Part) -> dict[str, Any]:
    return {
        "text": part.text,
        "act": part.act,
        "found_by": part.found_by,
        "wordings": [{"text": o.text, "distance": o.distance, "only": o.condition or None} for o in part.wordings],
        "why": part.why or None,
        "refused": [refusal.as_json() for refusal in part.refused],
    }
