"""`ctxswap encoders`: what `encoder:` can be set to."""

from __future__ import annotations

import argparse
from typing import Any

from ctxswap.cli.output import styled
from ctxswap.encoders.registry import ENCODERS


def add_to(commands: Any) -> None:
    commands.add_parser("encoders", help="list the encoders", description=__doc__).set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    suffix = {"none": "", "own": "[:FOLDER]", "checkout": ":FOLDER"}
    rows = [(name + suffix[entry.weights], entry.about, entry.needs) for name, entry in ENCODERS.items()]
    rows += [
        ("st:NAME", "A sentence-transformers model, by its Hugging Face name or its folder.", "the models extra"),
        ("seq2seq:NAME", "An encoder-decoder from transformers, as a pair scorer.", "the models extra"),
        ("module:Class", "Your own class, with encode(texts) or score(pairs).", ""),
    ]
    width = max(len(name) for name, _, _ in rows)
    for name, about, needs in rows:
        print(f"{styled(name.ljust(width), 'bold')}  {about}" + (f" Needs {needs}." if needs else ""))
