"""Measures how real English bots handle repeats. docs/results.md gives the method."""

from __future__ import annotations

import argparse
import os
import sys
from collections import Counter
from pathlib import Path

from ctxswap import CtxswapError
from ctxswap.bot.outline import read_outline
from ctxswap.bot.project import read_project
from ctxswap.workbench.replay import replay
from ctxswap.workbench.troubles import TROUBLES
from eval.situations import judging, user_turns
from eval.situations.scripts import Script, scripts_of, swapper_of
from eval.swaps.bots import ENGLISH_BOTS

HALVES = ("development", "held-out")


def bots_of(half: str, bots: Path, domains: Path) -> dict[str, Path]:
    """Every second bot of the domains' folder is set aside."""
    listed = sorted(path for path in (domains / "en").iterdir() if path.is_dir())
    own = {path.name: path for path in listed[HALVES.index(half) :: 2]}
    return own | ({name: bots / path for name, path in ENGLISH_BOTS.items()} if half == HALVES[0] else {})


def scripts_in(bots: dict[str, Path], keep_first: bool) -> list[Script]:
    return [script for name, path in bots.items() for script in scripts_of(name, swapper_of(path, keep_first))]


def print_handled(label: str, scripts: list[Script]) -> None:
    by_kind = {kind: [script.is_handled for script in scripts if script.kind == kind] for kind in TROUBLES}
    shares = (f"{kind} {sum(own)} of {len(own)} ({sum(own) / max(len(own), 1):.0%})" for kind, own in by_kind.items())
    print(f"  repeats handled, {label}: {', '.join(shares)}", flush=True)


def print_stories(bots: dict[str, Path]) -> None:
    found = Counter[str]()
    for path in bots.values():
        swapper, outline = swapper_of(path, keep_first=True), read_outline(read_project(path))
        for line in (line for story in outline.stories for line in replay(swapper, story, outline.slots)):
            if line.speaker == "bot":
                found[
                    line.situation if line.situation and (line.attempt > 1 or line.situation == "resumed") else "none"
                ] += 1
    print(f"  messages of the bots' own stories, by the situation that gave them a lead-in: {dict(found)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m eval.situations", description=__doc__)
    for name in ("bots", "domains", "data"):
        variable = f"CTXSWAP_{name.upper()}"
        parser.add_argument(f"--{name}", type=Path, default=os.environ.get(variable), help=f"default: {variable}")
    parser.add_argument("--half", choices=HALVES, default=HALVES[0], help="default: %(default)s")
    parser.add_argument("--draw", type=Path, metavar="FILE", help="only write pairs of conversations for a judge")
    parser.add_argument("--verdicts", type=Path, default=judging.VERDICTS, help="a judge's verdicts, by id")
    parser.add_argument("--encoder", default="infersent", help="that reads the user's turn")
    options = parser.parse_args()
    if not (options.bots and options.domains):
        parser.error("name the real bots' folders with --bots and --domains; docs/results.md lists the bots")
    bots = bots_of(options.half, options.bots, options.domains)
    scripts = scripts_in(bots, keep_first=True)
    if options.draw:
        judging.write_pairs(judging.draw(scripts), options.draw)
        return
    print(f"The {options.half} bots: {', '.join(bots)}")
    print_handled("with keep_first", scripts)
    print_handled("with no settings", scripts_in(bots, keep_first=False))
    print(f"  judged: {judging.report(judging.draw(scripts), options.verdicts)}")
    print_stories(bots)
    if options.half == HALVES[1]:
        print(f"Annoyed: {user_turns.annoyed(reader := user_turns.reader_of(options.encoder))}", flush=True)
        if options.data:
            print(f"CLINC150's test queries: {user_turns.on_clinc(reader, options.data)}")


if __name__ == "__main__":
    try:
        main()
    except (CtxswapError, OSError) as error:
        sys.exit(str(error))
