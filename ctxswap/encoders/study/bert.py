"""BERT's features, with no fine-tuning. The paper does not state its pooling, so there are three."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ctxswap.encoders.hub import load_pretrained, weights_digest
from ctxswap.encoders.protocols import require_texts
from ctxswap.errors import require_extra

DEFAULT = "google-bert/bert-base-uncased"
_MAX_TOKENS = 128
_BATCH = 32


class Bert:
    """The mean over the tokens of the last four layers, which the authors' feature extractor returns."""

    layers, first_token_only = 4, False

    def __init__(self, folder: Path | None = None) -> None:
        require_extra("models", "The encoder bert", "torch", "transformers")
        import transformers

        source = str(folder or DEFAULT)
        transformers.logging.set_verbosity_error()
        self._tokenizer = load_pretrained(transformers.AutoTokenizer.from_pretrained, source)
        self._model = load_pretrained(transformers.AutoModel.from_pretrained, source).eval()
        self.fingerprint = weights_digest(self._model, f"{self.layers}/{self.first_token_only}")
        self.size = sum(parameter.nbytes for parameter in self._model.parameters())
        self._tokenizer([""], truncation=True, max_length=_MAX_TOKENS)  # its first call is not thread-safe

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        import torch

        require_texts(texts)
        vectors = np.empty((len(texts), self._model.config.hidden_size), dtype=np.float32)
        ids = self._tokenizer(list(texts), truncation=True, max_length=_MAX_TOKENS)["input_ids"] if texts else []
        by_length = defaultdict(list)  # no padding, so no vector depends on its batch
        for row, own in enumerate(ids):
            by_length[len(own)].append(row)
        for rows in by_length.values():
            for batch in (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)):
                with torch.inference_mode():
                    output = self._model(torch.tensor([ids[row] for row in batch]), output_hidden_states=True)
                    states = torch.stack(output.hidden_states[-self.layers :]).mean(dim=0)
                    vectors[batch] = (states[:, 0] if self.first_token_only else states.mean(dim=1)).numpy()
        return vectors


class BertLastLayer(Bert):
    layers = 1


class BertCls(Bert):
    layers, first_token_only = 1, True
