"""Prometheus metrics, summed over all workers. No label holds anything that a request supplied."""

from __future__ import annotations

import os
import re
from functools import lru_cache
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

from ctxswap.swapper import FAILED

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_UNCHANGED = {
    "locked": "locked",
    "no act recognised": "no_act",
    "not English": "language",
    "no wording fits": "context",
    "no other wording": "several_acts",
    "its act": "no_wording",
}
_NO_REFUSAL = ("not heard yet", "heard longest ago", "nearest", "the author's variations", "no words")


@lru_cache(maxsize=4096)
def _refusal_label(reason: str) -> str | None:
    if reason.startswith(_NO_REFUSAL):
        return None
    if guard := re.match(r"every wording is refused, such as by the (\w+) guard", reason):
        return f"guard_{guard[1]}"
    return next((label for start, label in _UNCHANGED.items() if reason.startswith(start)), "layout")


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self._swaps = Counter("ctxswap_swaps", "Messages that differ from the author's text", registry=registry)
        self._refusals = Counter("ctxswap_refusals", "Parts that could not vary", ["reason"], registry=registry)
        self._fallbacks = Counter("ctxswap_fallbacks", "Messages sent unvaried after a failure", registry=registry)
        self._rejected = Counter("ctxswap_rejected_requests", "Requests refused", ["status"], registry=registry)
        self._latency = Histogram(
            "ctxswap_latency_seconds", "From a body to its reply", buckets=_BUCKETS, registry=registry
        )

    def replied(self, record: dict[str, Any] | None, seconds: float) -> None:
        self._latency.observe(seconds)
        if record is None:
            return
        if record["chosen"] != record["original"]:
            self._swaps.inc()
        for part in record["parts"]:
            if part["reason"] == FAILED:
                self._fallbacks.inc()
            elif label := _refusal_label(part["reason"]):
                self._refusals.labels(label).inc()

    def rejected(self, status: int) -> None:
        self._rejected.labels(str(status)).inc()

    def exposition(self) -> bytes:
        return generate_latest(self._all_workers())

    def summary(self) -> dict[str, Any]:
        samples = [sample for metric in self._all_workers().collect() for sample in metric.samples]
        totals = {sample.name.removeprefix("ctxswap_"): sample.value for sample in samples if not sample.labels}
        replies = totals.get("latency_seconds_count", 0)
        return {
            "replies": int(replies),
            "swaps": int(totals.get("swaps_total", 0)),
            "fallbacks": int(totals.get("fallbacks_total", 0)),
            "refusals": {s.labels["reason"]: int(s.value) for s in samples if s.name == "ctxswap_refusals_total"},
            "mean_latency_seconds": totals.get("latency_seconds_sum", 0) / max(replies, 1),
        }

    def _all_workers(self) -> CollectorRegistry:
        if FOLDER_VARIABLE not in os.environ:
            return self._registry
        multiprocess.MultiProcessCollector(registry := CollectorRegistry())
        return registry
