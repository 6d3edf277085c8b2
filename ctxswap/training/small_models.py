"""What the recipes of the small word-level models share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file

from ctxswap.encoders.study.small_models import RESERVED, Vocabulary, simple_words
from ctxswap.training import loop

PADDING = -100


def build_vocabulary(texts: Iterable[str], size: int) -> Vocabulary:
    counts = Counter(word for text in texts for word in simple_words(text))
    return Vocabulary([*RESERVED, *sorted(counts, key=lambda word: (-counts[word], word))[: size - len(RESERVED)]])


def padded(rows: Sequence[Sequence[int]]) -> torch.Tensor:
    longest = max(map(len, rows))
    return torch.tensor([[*row, *[PADDING] * (longest - len(row))] for row in rows], device=loop.device())


def save(model: torch.nn.Module, vocabulary: Vocabulary, out: Path, prefixes: tuple[str, ...] = ("",)) -> None:
    """The tensors that inference needs, in half precision."""
    out.mkdir(parents=True, exist_ok=True)
    kept = {
        name: tensor.cpu().half().clone() for name, tensor in model.state_dict().items() if name.startswith(prefixes)
    }
    save_file(kept, out / "weights.safetensors")
    (out / "vocab.txt").write_text("\n".join(vocabulary.words) + "\n", encoding="utf-8")
