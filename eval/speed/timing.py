"""Timing two things in turns, and a process's resident size."""

from __future__ import annotations

import os
import subprocess
import time
from collections.abc import Callable

import numpy as np


def compare(
    label: str, ours: Callable[[int], object], peer: Callable[[int], object], peer_name: str, runs: int
) -> None:
    seconds = np.empty((runs, 2))
    for run in range(runs):
        for side, function in enumerate((ours, peer)):
            start = time.perf_counter()
            function(run)
            seconds[run, side] = time.perf_counter() - start
    (median, peer_median), (tail, peer_tail) = np.percentile(seconds[runs // 10 :] * 1e6, [50, 99], axis=0)
    print(
        f"{label}: {median:,.0f} µs (p99 {tail:,.0f}); {peer_name} {peer_median:,.0f} µs (p99 {peer_tail:,.0f}); "
        f"ratio {median / peer_median:.3f}",
        flush=True,
    )


def resident_megabytes(pid: int | None = None) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid or os.getpid())])) / 1024
