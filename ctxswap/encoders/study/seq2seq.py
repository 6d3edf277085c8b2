"""`seq2seq:<hub name or folder>`: a pretrained encoder-decoder from transformers, as a translation scorer."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ctxswap.encoders.hub import load_pretrained, weights_digest
from ctxswap.encoders.study.prefix_tree import TranslationScorer
from ctxswap.errors import require_extra

# T5 models need to be told their task.
_T5_PROMPT = "Paraphrase this sentence: "
_MAX_TOKENS = 128


class _State(NamedTuple):
    memory: Any
    prefixes: np.ndarray


class Seq2Seq(TranslationScorer):
    """Decodes each prefix anew, since the layout of transformers' caches changes between its releases."""

    def __init__(self, source: str) -> None:
        require_extra("models", f"The scorer seq2seq:{source}", "torch", "transformers")
        import transformers

        self._tokenizer = load_pretrained(transformers.AutoTokenizer.from_pretrained, source)
        self._model = load_pretrained(transformers.AutoModelForSeq2SeqLM.from_pretrained, source).eval()
        self._model.requires_grad_(False)
        self._is_t5 = "t5" in self._model.config.model_type
        self.fingerprint = weights_digest(self._model, _T5_PROMPT)
        self.size = sum(parameter.nbytes for parameter in self._model.parameters())

    def tokens(self, text: str) -> list[int]:
        return self._tokenizer(text_target=text, truncation=True, max_length=_MAX_TOKENS)["input_ids"]

    def start(self, query: str) -> _State:
        inputs = self._tokenizer(
            _T5_PROMPT * self._is_t5 + query, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt"
        )
        memory = self._model.get_encoder()(input_ids=inputs["input_ids"]).last_hidden_state
        return _State(memory, np.array([[self._model.config.decoder_start_token_id]]))

    def advance(self, state: _State, rows: np.ndarray, tokens: np.ndarray) -> _State:
        return _State(state.memory, np.column_stack([state.prefixes[rows], tokens]))

    def output_layer(self, words: np.ndarray | None) -> np.ndarray | slice:
        return slice(None) if words is None else words

    def logits(self, state: _State, layer: np.ndarray | slice) -> np.ndarray:
        import torch

        # Only the last position needs the output layer, which is the largest.
        hook = self._model.get_output_embeddings().register_forward_pre_hook(lambda _, inputs: inputs[0][:, -1:])
        try:
            output = self._model(
                encoder_outputs=(state.memory.expand(len(state.prefixes), -1, -1),),
                decoder_input_ids=torch.from_numpy(state.prefixes),
                use_cache=False,
            )
        finally:
            hook.remove()
        return output.logits[:, -1].float().numpy()[:, layer]
