"""Prometheus metrics, summed over all workers. No label holds anything that a request supplied."""

from __future__ import annotations

import os
from collections import defaultdict
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

from ctxswap.bot.replying import Reply
from ctxswap.picking.picker import CONDITION, LEAD_IN, NEAREST, OLDEST, UNHEARD, VARIATIONS_FIRST
from ctxswap.picking.record import METADATA_KEY
from ctxswap.planning.reasons import FAILED, NO_WORDS
from ctxswap.pool.conditions import ANNOYED

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_LATE_ATTEMPT = 4
_NO_REFUSALS = frozenset(
    reason.code for reason in (UNHEARD, OLDEST, NEAREST, VARIATIONS_FIRST, CONDITION, LEAD_IN, NO_WORDS)
)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self._swaps = Counter("ctxswap_swaps", "Messages that differ from the author's text", registry=registry)
        self._refusals = Counter("ctxswap_refusals", "Parts that could not vary", ["reason"], registry=registry)
        self._fallbacks = Counter("ctxswap_fallbacks", "Messages sent unvaried after a failure", registry=registry)
        self._situations = Counter(
            "ctxswap_situations", "Messages sent in a situation", ["situation", "attempt"], registry=registry
        )
        self._rejected = Counter("ctxswap_rejected_requests", "Requests refused", ["status"], registry=registry)
        self._latency = Histogram(
            "ctxswap_latency_seconds", "From a body to its reply", buckets=_BUCKETS, registry=registry
        )

    def replied(self, reply: Reply | None, seconds: float) -> None:
        self._latency.observe(seconds)
        if reply is None:
            return
        record = reply.message[METADATA_KEY]
        if record["chosen"] != record["original"]:
            self._swaps.inc()
        attempt = str(record["attempt"]) if record["attempt"] < _LATE_ATTEMPT else f"{_LATE_ATTEMPT}+"
        for situation in filter(None, (record["situation"], record.get("annoyed") and ANNOYED)):
            self._situations.labels(situation, attempt).inc()
        for _, reason in reply.picks:
            if reason.code == FAILED.code:
                self._fallbacks.inc()
            elif reason.code not in _NO_REFUSALS:
                self._refusals.labels(reason.code).inc()

    def rejected(self, status: int) -> None:
        self._rejected.labels(str(status)).inc()

    def exposition(self) -> bytes:
        return generate_latest(self._all_workers())

    def summary(self) -> dict[str, Any]:
        samples = [sample for metric in self._all_workers().collect() for sample in metric.samples]
        totals = {sample.name.removeprefix("ctxswap_"): sample.value for sample in samples if not sample.labels}
        replies = totals.get("latency_seconds_count", 0)
        situations: dict[str, float] = defaultdict(float)
        for sample in (sample for sample in samples if sample.name == "ctxswap_situations_total"):
            situations[sample.labels["situation"]] += sample.value
        return {
            "replies": int(replies),
            "swaps": int(totals.get("swaps_total", 0)),
            "fallbacks": int(totals.get("fallbacks_total", 0)),
            "refusals": {s.labels["reason"]: int(s.value) for s in samples if s.name == "ctxswap_refusals_total"},
            "situations": {name: int(count) for name, count in situations.items()},
            "mean_latency_seconds": totals.get("latency_seconds_sum", 0) / max(replies, 1),
        }

    def _all_workers(self) -> CollectorRegistry:
        if FOLDER_VARIABLE not in os.environ:
            return self._registry
        multiprocess.MultiProcessCollector(registry := CollectorRegistry())
        return registry
