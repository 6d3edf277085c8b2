"""transformers models that write drafts and check entailment. They need the models extra."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ctxswap.encoders.hub import load_pretrained
from ctxswap.errors import CtxswapError
from ctxswap.workbench.growing.prompt import Chat, as_plain_text

DEFAULT_WRITER = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
DEFAULT_CHECKER = "cross-encoder/nli-deberta-v3-small"
DEFAULT_CHECKER_LANGUAGE = "en"


def _load(kind: Any, source: str) -> Any:
    """Unlike a bot's encoder, these may use every core."""
    return load_pretrained(kind.from_pretrained, source, one_thread=False)


def _on_device(model: Any) -> Any:
    import torch

    # Most processors compute half precision many times slower than single.
    return (model.cuda() if torch.cuda.is_available() else model.float()).eval()


class LocalWriter:
    def __init__(self, source: str) -> None:
        import transformers

        self._seq2seq = _load(transformers.AutoConfig, source).is_encoder_decoder
        kind = transformers.AutoModelForSeq2SeqLM if self._seq2seq else transformers.AutoModelForCausalLM
        self._tokenizer = _load(transformers.AutoTokenizer, source)
        self._model = _on_device(_load(kind, source))

    def answers(self, chat: Chat, count: int, seed: int) -> list[str]:
        import torch

        tokenizer, chats = self._tokenizer, bool(self._tokenizer.chat_template)
        text = (
            tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True)
            if chats
            else as_plain_text(chat)
        )
        ids = tokenizer(text, return_tensors="pt", add_special_tokens=not chats).input_ids.to(self._model.device)
        torch.manual_seed(seed)
        with torch.inference_mode():
            written = self._model.generate(
                ids.repeat(count, 1),
                attention_mask=torch.ones_like(ids).repeat(count, 1),
                do_sample=True,
                temperature=1.0,
                top_p=0.95,
                max_new_tokens=16 + 2 * len(tokenizer(chat[-1]["content"]).input_ids),
                pad_token_id=tokenizer.pad_token_id if tokenizer.pad_token_id is not None else tokenizer.eos_token_id,
                **({} if self._seq2seq else self._read_once(ids, count)),
            )
        answers = tokenizer.batch_decode(
            written if self._seq2seq else written[:, ids.shape[1] :], skip_special_tokens=True
        )
        return answers if chats else [answer.strip().partition("\n")[0] for answer in answers]

    def _read_once(self, ids: Any, count: int) -> dict[str, Any]:
        """Reading the prompt is most of the work on a processor, so all the samples share one reading."""
        # The cache's name differs between releases of transformers.
        for name, cache in self._model(ids[:, :-1], use_cache=True).items():
            if hasattr(cache, "batch_repeat_interleave"):
                cache.batch_repeat_interleave(count)
                return {name: cache}
        return {}


class NliChecker:
    def __init__(self, source: str) -> None:
        import transformers

        labels = _load(transformers.AutoConfig, source).id2label
        found = [index for index, label in labels.items() if label.lower().startswith("entail")]
        if not found:
            raise CtxswapError(f"{source} has no label for entailment.", "Give --checker a model trained on NLI.")
        self._entailment = int(found[0])
        self._tokenizer = _load(transformers.AutoTokenizer, source)
        self._model = _on_device(_load(transformers.AutoModelForSequenceClassification, source))

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        import torch

        premises, hypotheses = map(list, zip(*pairs, strict=True))
        batch = self._tokenizer(
            premises, hypotheses, padding=True, truncation=True, max_length=512, return_tensors="pt"
        )
        with torch.inference_mode():
            return self._model(**batch.to(self._model.device)).logits.softmax(-1)[:, self._entailment].tolist()
