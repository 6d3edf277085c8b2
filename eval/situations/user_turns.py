"""`annoyed` and `user_said` on messages that they were not fitted to."""

from __future__ import annotations

import gzip
import json
from collections import defaultdict
from pathlib import Path

from ctxswap import load_encoder
from ctxswap.encoders.distance import TextDistance
from ctxswap.languages.loader import builtin_languages
from ctxswap.picking.user_turn import UserTurnReader
from eval.swaps.bots import CORPORA
from eval.swaps.correctness import wilson_interval

_EXAMPLES = 3


def reader_of(encoder: str) -> UserTurnReader:
    return UserTurnReader(TextDistance(load_encoder(encoder), "euclidean"), builtin_languages().default)


def annoyed(reader: UserTurnReader) -> str:
    """Messages that equal a built-in example are left out."""
    language = builtin_languages().default
    form = language.tokenizer.spelled_out
    known = {form(text) for listed in language.user_messages.values() for text in listed}
    rows = (line.split("\t") for line in (CORPORA / "user_messages/test.tsv").read_text("utf-8").splitlines()[1:])
    read = [(label == "annoyed", reader.is_annoyed(text)) for label, text in rows if form(text) not in known]
    hits, flagged, annoyed = sum(map(all, read)), sum(found for _, found in read), sum(label for label, _ in read)
    low, high = wilson_interval(hits, flagged)
    return (
        f"precision {hits} of {flagged} ({hits / flagged:.2f}; {low:.2f} to {high:.2f}), "
        f"recall {hits} of {annoyed} ({hits / annoyed:.2f}), among {len(read)} messages"
    )


def on_clinc(reader: UserTurnReader, data: Path) -> str:
    """Each test intent's first three queries are the examples of a `user_said` that has no rival."""
    queries = defaultdict(list)
    for text, intent in json.loads(gzip.decompress((data / "clinc150/data_full.json.gz").read_bytes()))["test"]:
        queries[intent].append(text)
    groups = {intent: tuple(texts[:_EXAMPLES]) for intent, texts in queries.items()}
    held: dict[bool, list[bool]] = {True: [], False: []}
    flagged = []
    for intent, texts in queries.items():
        for text in texts[_EXAMPLES:]:
            flagged.append(reader.is_annoyed(text))
            for other, group in groups.items():
                held[other == intent].append(bool(reader.nearest(text, [group])))
    own, others = (sum(held[same]) / len(held[same]) for same in (True, False))
    return (
        f"user_said holds for {own:.1%} of its intent's queries, and for {others:.1%} of the others'; "
        f"{sum(flagged)} of {len(flagged):,} queries are read as annoyed"
    )
