"""Draws swaps for a judge, and counts the verdicts. Verdicts are stored by hash, since the bots' texts are not ours."""

from __future__ import annotations

import hashlib
import json
import math
import random
from collections.abc import Iterable
from pathlib import Path

from eval.swaps.ablation import Swap
from eval.swaps.bots import CORPORA

SAMPLE = 300
VERDICTS = CORPORA / "verdicts.json"
_Z = 1.96


def name_of(swap: Swap) -> str:
    return hashlib.sha256("\n".join(swap).encode()).hexdigest()[:10]


def draw(swaps: Iterable[Swap], seed: int) -> list[Swap]:
    population = sorted(swaps)
    return random.Random(seed).sample(population, min(SAMPLE, len(population)))


def write_sample(sample: list[Swap], path: Path) -> None:
    lines = (json.dumps({"id": name_of(swap), **swap._asdict()}, ensure_ascii=False) for swap in sample)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def wilson_interval(right: int, total: int) -> tuple[float, float]:
    centre = (right + _Z**2 / 2) / (total + _Z**2)
    half = _Z * math.sqrt(right * (total - right) / total + _Z**2 / 4) / (total + _Z**2)
    return centre - half, centre + half


def report(swaps: set[Swap], path: Path) -> str:
    stored = json.loads(path.read_text(encoding="utf-8"))
    verdicts, names = stored["verdicts"], [name_of(swap) for swap in draw(swaps, stored["seed"])]
    if unjudged := [name for name in names if name not in verdicts]:
        return f"The swaps have changed: {len(unjudged)} of the sample have no verdict. Judge a new one, from --draw."
    right = sum(verdicts[name] is True for name in names)
    low, high = wilson_interval(right, len(names))
    return (
        f"{right} of {len(names)} right ({right / len(names):.1%}; 95% interval {low:.1%} to {high:.1%}), "
        f"drawn from {len(swaps)} swaps. The verdicts are model-labelled."
    )
