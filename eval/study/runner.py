"""Runs every experiment with every model, and keeps each finished cell so that a run can resume."""

from __future__ import annotations

import hashlib
import json
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ctxswap.errors import CtxswapError
from ctxswap.training.corpora import MissingCorpusError
from eval import manifest
from eval.study.experiments import Experiment, Protocol, Row
from eval.study.models import Subject

# Raise this when a procedure changes, so that stored cells are computed again.
PROCEDURE_VERSION = 1


@dataclass
class Outcome:
    results: list[Row] = field(default_factory=list)
    models: list[dict[str, Any]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def write_json(path: Path, content: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".tmp")
    unfinished.write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")
    unfinished.replace(path)


def load_inputs(
    experiments: Sequence[Experiment], protocol: Protocol, outcome: Outcome
) -> list[tuple[Experiment, Any]]:
    pinned = {(source.corpus, source.name): source for source in manifest.sources()}
    loaded = []
    for experiment in experiments:
        try:
            for file in experiment.files:
                manifest.verify(pinned[file], protocol.data)
            loaded.append((experiment, experiment.load(protocol)))
        except MissingCorpusError as error:
            outcome.left_out.append(f"{experiment.task} on {experiment.corpus}: {error}")
        except CtxswapError as error:
            outcome.errors.append(f"{experiment.task} on {experiment.corpus}: {error}")
    return loaded


def run_cell(experiment: Experiment, inputs: Any, subject: Subject, protocol: Protocol, out: Path) -> list[Row]:
    identity = repr((PROCEDURE_VERSION, subject.fingerprint, protocol.runs, inputs))
    path = (
        out
        / "cells"
        / f"{experiment.task}-{experiment.corpus}-{hashlib.sha256(identity.encode()).hexdigest()[:20]}.json"
    )
    try:
        rows = json.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        started = time.monotonic()
        rows = experiment.run(inputs, subject, protocol)
        write_json(path, rows)
        print(
            f"{subject.name}: {experiment.task} on {experiment.corpus}, {time.monotonic() - started:.0f} s",
            file=sys.stderr,
        )
    return [{"task": experiment.task, "corpus": experiment.corpus, "model": subject.name, **row} for row in rows]
