"""Pairs of conversations for a blind judge, and the count of its verdicts."""

from __future__ import annotations

import hashlib
import json
import random
import statistics
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

from ctxswap.workbench.troubles import ANSWER, FALLBACK, QUESTION
from eval.situations.scripts import Script
from eval.swaps.bots import CORPORA
from eval.swaps.correctness import wilson_interval

VERDICTS = CORPORA / "conversation_verdicts.json"
PER_KIND = 30
_USER = {
    FALLBACK: ["(writes something that the bot does not understand)", *["(tries again, and is not understood)"] * 2],
    QUESTION: ["(starts a task)", *["(gives an answer that the bot cannot use)"] * 2],
    ANSWER: ["(asks what the next message answers)", "(asks the same again)"],
}


def draw(scripts: Sequence[Script]) -> list[Script]:
    """Of each kind, evenly from the bots."""
    rng, drawn = random.Random(0), []
    scripts = list({id_of(script): script for script in scripts}.values())  # bots share stock phrases
    for kind in _USER:
        by_bot = defaultdict[str, list[Script]](list)
        for script in rng.sample(scripts, len(scripts)):
            by_bot[script.bot] += [script] if script.kind == kind else []
        drawn += list(filter(None, chain.from_iterable(zip_longest(*by_bot.values()))))[:PER_KIND]
    return rng.sample(drawn, len(drawn))


def write_pairs(scripts: Sequence[Script], path: Path) -> None:
    blocks = []
    for script in scripts:
        lines = [f"=== {id_of(script)}"]
        for side, said in zip("AB", (script.ours, script.plain)[:: 1 if _our_side(script) == "A" else -1], strict=True):
            lines.append(f"--- {side}")
            buttons = f"   [buttons: {' | '.join(script.buttons)}]" if script.buttons else ""
            for user, bot in zip(_USER[script.kind], said, strict=True):
                lines += [f"user: {user}", f"bot: {bot.strip()}{buttons}"]
        blocks.append("\n".join(lines))
    path.write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


def report(scripts: Sequence[Script], path: Path) -> str:
    """The file maps each id to `prefer` (A, B or neither) and to the grades `A` and `B`."""
    verdicts = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    judged = [(verdicts[id_of(script)], _our_side(script)) for script in scripts if id_of(script) in verdicts]
    if len(judged) < len(scripts) or not judged:
        return f"{len(scripts) - len(judged)} of {len(scripts)} conversations have no verdict; --draw writes them"
    other = {"A": "B", "B": "A"}
    ours, plain = sum(v["prefer"] == side for v, side in judged), sum(v["prefer"] == other[side] for v, side in judged)
    shares = (
        "{} ({:.0%}; {:.0%} to {:.0%})".format(count, count / len(judged), *wilson_interval(count, len(judged)))
        for count in (ours, plain)
    )
    grades = [verdict[side] for verdict, side in judged]
    margin = 1.96 * statistics.stdev(grades) / len(grades) ** 0.5
    return (
        "of {}, ours preferred in {}, plain Rasa in {}; ".format(len(judged), *shares)
        + f"grade {statistics.mean(grades):.2f} ± {margin:.2f}, "
        + f"plain Rasa {statistics.mean(verdict[other[side]] for verdict, side in judged):.2f}"
    )


def id_of(script: Script) -> str:
    """A verdict lapses when either conversation changes."""
    return hashlib.sha256(json.dumps([script.kind, script.plain, script.ours]).encode()).hexdigest()[:10]


def _our_side(script: Script) -> str:
    return "AB"[hashlib.sha256(id_of(script).encode()).digest()[0] % 2]
