"""Finds the wordings that lie nearer to another act than to their own."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from ctxswap.config import Config
from ctxswap.encoders.cache import CachedEncoder
from ctxswap.encoders.protocols import Encoder, Model
from ctxswap.encoders.registry import load_encoder
from ctxswap.errors import Place, Problems, quote

MAX_WORDINGS = 20_000
MARGIN = 0.9  # an indirect wording is far from all, so the other act must be clearly nearer
_ROWS_AT_ONCE = 500


def check_neighbours(config: Config, model: Model, tagged: Mapping[str, Sequence[str]]) -> Problems:
    """`tagged` has the domain's texts of each act. A text that is listed under both acts is meant so."""
    problems, acts = Problems(), config.pool.acts
    listed: list[tuple[str, str, Place | None]] = [
        (name, w.text, w.place) for name in acts for w in acts[name].wordings
    ]
    listed += [(name, text, None) for name, texts in tagged.items() for text in texts]
    if len(acts) < 2 or not listed:
        return problems
    if len(listed) > MAX_WORDINGS:
        message = f"Only the first {MAX_WORDINGS:,} wordings were compared with other acts."
        problems.warn(listed[MAX_WORDINGS][2] or Place(str(config.path)), message, "Check the pool's files in parts.")
        del listed[MAX_WORDINGS:]
    try:
        encoder = CachedEncoder(model if isinstance(model, Encoder) else load_encoder("infersent"))
        vectors = encoder.encode([text for _, text, _ in listed])
    except Exception as error:  # the user's own encoder may raise anything
        problems.warn(
            config.encoder_place, f"The encoder fails ({error!r}), so nothing will vary.", "Mend or change it."
        )
        return problems
    if config.distance == "cosine":
        vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    forms, of_act, of_form = (
        [config.pool.tokenizer.normal_form(text) for _, text, _ in listed],
        defaultdict(list),
        defaultdict(list),
    )
    for index, (name, _, _) in enumerate(listed):
        of_act[name].append(index)
        of_form[forms[index]].append(index)
    lengths = (vectors**2).sum(axis=1)
    for start in range(0, len(listed), _ROWS_AT_ONCE):
        block = slice(start, start + _ROWS_AT_ONCE)
        squares = np.maximum(lengths[block, None] + lengths - 2 * vectors[block] @ vectors.T, 0)
        for index, row in enumerate(squares, start):
            (name, text, place), same = listed[index], of_form[forms[index]]
            if not place or any(listed[other][0] != name for other in same):
                continue
            row[same] = np.inf
            own = row[of_act[name]].min()
            row[of_act[name]] = np.inf
            if row.min() < MARGIN**2 * own < np.inf:
                rival, nearest, _ = listed[row.argmin()]
                message = f"{quote(text)} lies nearer to {quote(nearest)} of {rival} than to any wording of {name}."
                problems.warn(place, message, f"Move it to {rival}, or list it under both if it fits both.")
    return problems
