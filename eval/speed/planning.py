"""Encoding beside MiniLM, and planning as texts grow."""

from __future__ import annotations

import time

from ctxswap import Swapper, load_encoder
from ctxswap.training.act_corpus import ActCorpus
from eval.speed.timing import compare

_LONG_TEXTS = {
    "sentences": "Thanks! Would you like to book seat {n}? We fly at 9. ",
    "no sentence end": "please tell me what number {n} is and ",
    "brackets and quotes": '("[*_<b> {n} ',
    "lines": "- item {n}\n\n",
}


def encoding() -> None:
    texts = sorted({text for wordings in ActCorpus.load().wordings.values() for text in wordings})
    ours, minilm = load_encoder("infersent"), load_encoder("st:sentence-transformers/all-MiniLM-L6-v2")
    compare(
        "encode one sentence",
        lambda i: ours.encode([texts[i]]),
        lambda i: minilm.encode([texts[i]]),
        "MiniLM",
        len(texts),
    )


def long_texts() -> None:
    swapper, first = Swapper({}), 0
    swapper.warm_up()
    for label, piece in _LONG_TEXTS.items():
        seconds = []
        for size in (10_000, 100_000):
            text = "".join(piece.format(n=first + n) for n in range(size // len(piece)))
            first += size  # new sentences each time, so that no cache helps the longer text
            start = time.perf_counter()
            swapper.plan_text(text)
            seconds.append(time.perf_counter() - start)
        print(f"plan {label}: 10 kB {seconds[0]:.3f} s, 100 kB {seconds[1]:.3f} s; ratio {seconds[1] / seconds[0]:.1f}")
