"""Coverage, correctness and repetition on real bots, and an ablation: `python -m eval.swaps --bots FOLDER`."""

from __future__ import annotations

import argparse
import os
import statistics
import sys
from pathlib import Path

from ctxswap import CtxswapError, Swapper
from ctxswap.planning.coverage import coverage
from eval.swaps import correctness, repetition
from eval.swaps.ablation import GUARDS, lookalikes, plans_of, swaps_of, without_frames, wrong_lookalikes
from eval.swaps.bots import CORPORA, ENGLISH_BOTS, OTHER_BOTS


def print_row(*cells: object) -> None:
    print(str(cells[0]).ljust(24) + "".join(str(cell).rjust(18) for cell in cells[1:]), flush=True)


def print_coverage(title: str, bots: dict[str, Swapper]) -> None:
    print(f"\nCoverage: {title}")
    print_row("bot", "one wording", "exact matches", "+ frames", "+ encoder", "parts by encoder")
    shares = []
    for name, bot in bots.items():
        framed, full = plans_of(bot, encoder=False), plans_of(bot)
        shares.append([coverage(plans).share for plans in (without_frames(framed), framed, full)])
        parts = [part for plans in full for plan in plans for part in plan.parts if part.wordings]
        recognised = f"{sum(part.found_by == 'encoder' for part in parts)} of {len(parts)}"
        print_row(name, coverage(full).total, *(f"{share:.1%}" for share in shares[-1]), recognised)
    print_row("median", "", *(f"{statistics.median(column):.1%}" for column in zip(*shares, strict=True)))


def print_guards(bots: list[Swapper]) -> None:
    print(
        f"\nGuards: swaps that get through without each, on all bots above; and wrong look-alikes of "
        f"{len(lookalikes())}"
    )
    print_row("without", "more swaps", "look-alikes")
    allowed = [swaps_of(plans_of(bot)) for bot in bots]
    for label, off in [("none", ()), *((guard, (guard,)) for guard in GUARDS), ("all", GUARDS)]:
        more = sum(len(swaps_of(plans_of(bot, guards_off=off)) - own) for bot, own in zip(bots, allowed, strict=True))
        print_row(
            label, more, len({swap.original for swap in wrong_lookalikes(Swapper({}, guards_off=frozenset(off)))})
        )


def print_repetition(folder: Path) -> None:
    print("\nRepetition: messages heard among the last 10; avoidable ones had as many ways as calls")
    print_row("bot", "messages", "plain Rasa", "ctxswap", "avoidable")
    for name, path in ENGLISH_BOTS.items():
        if (folder / path).is_dir() and (counts := repetition.measure(folder / path)).messages:
            shares = (f"{count / counts.messages:.1%}" for count in (counts.plain, counts.varied))
            print_row(name, counts.messages, *shares, counts.avoidable)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m eval.swaps", description=__doc__)
    parser.add_argument("--bots", type=Path, default=os.environ.get("CTXSWAP_BOTS"), help="default: CTXSWAP_BOTS")
    parser.add_argument("--draw", type=Path, metavar="FILE", help="only write a sample of swaps for a judge")
    parser.add_argument("--seed", type=int, default=0, help="of the sample that --draw writes")
    parser.add_argument(
        "--verdicts", type=Path, default=correctness.VERDICTS, help="a judge's verdicts, by seed and id"
    )
    options = parser.parse_args()
    if not options.bots:
        parser.error("name the real bots' folder with --bots or CTXSWAP_BOTS; docs/results.md lists the bots")
    english, others = (
        {n: Swapper.from_project(options.bots / p) for n, p in b.items()} for b in (ENGLISH_BOTS, OTHER_BOTS)
    )
    swaps = swaps_of(plans for bot in english.values() for plans in plans_of(bot))
    if options.draw:
        correctness.write_sample(correctness.draw(swaps, options.seed), options.draw)
        return
    written = {path.stem: Swapper.from_project(path) for path in sorted((CORPORA / "sample_bots").glob("*.yml"))}
    print_coverage("real English bots (development data)", english)
    print_coverage("model-written bots (development data)", written)
    print_coverage("other languages, where only a stray English message may vary", others)
    print(f"\nCorrectness: {correctness.report(swaps, options.verdicts)}")
    print_repetition(options.bots)
    print_guards([*english.values(), *written.values(), *others.values()])


if __name__ == "__main__":
    try:
        main()
    except (CtxswapError, OSError) as error:
        sys.exit(str(error))
