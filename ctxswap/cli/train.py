"""`ctxswap train`: train a model. Run it again with the same --out to resume."""

from __future__ import annotations

import argparse
import importlib
import os
from pathlib import Path
from typing import Any

from ctxswap.errors import CtxswapError, require_extra

RECIPES = {
    "infersent": "infersent:train",
    "infersent-nli": "infersent_nli:train",
    "skip-thought": "skip_thought:train",
    "dvm": "dialogue_vectors:train",
    "word-average": "averages:train",
    "lstm-average": "averages:train_lstm",
    "nmt": "nmt:train",
    "nmt-no-attention": "nmt:train_without_attention",
}


def add_to(commands: Any) -> None:
    parser = commands.add_parser("train", help="train a model", description=__doc__)
    parser.add_argument("model", choices=RECIPES)
    parser.add_argument("--data", type=Path, default=os.environ.get("CTXSWAP_DATA"), help="the corpora's folder")
    parser.add_argument("--out", type=Path, help="the folder for weights and checkpoints (default: out/MODEL)")
    parser.add_argument("--scale", type=_positive, default=1.0, help="shrink or stretch the run; 0.01 is a trial")
    parser.set_defaults(run=run)


def _positive(text: str) -> float:
    if not 0 < float(text) <= 1000:
        raise argparse.ArgumentTypeError("give a number above 0, and at most 1000")
    return float(text)


def run(options: argparse.Namespace) -> None:
    require_extra("models", "Training", "torch", "sentence_transformers", "onnx")
    if options.model != "dvm" and not (options.data and options.data.is_dir()):
        raise CtxswapError(
            "Training needs the corpora.",
            "Fetch them with `python -m eval.download --training`, and name their folder with --data or CTXSWAP_DATA.",
        )
    out = options.out or Path("out", options.model)
    module, _, function = RECIPES[options.model].partition(":")
    getattr(importlib.import_module(f"ctxswap.training.{module}"), function)(options.data, out, scale=options.scale)
    print(f"The weights are in {out}. To use them, write `encoder: {options.model}:{out}` in ctxswap.yml.")
