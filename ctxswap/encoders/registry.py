"""From an encoder's name to the loaded model, once a process."""

from __future__ import annotations

import importlib
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from ctxswap.encoders.protocols import Encoder, PairScorer
from ctxswap.errors import CtxswapError, quote, suggest

# Weights that only the study needs are in a checkout, not in the wheel.
CHECKOUT_MODELS = Path(__file__).parents[2] / "models"
_MODELS_EXTRA = "the models extra"


@dataclass(frozen=True)
class Entry:
    about: str
    target: str
    needs: str = ""
    weights: Literal["none", "own", "checkout"] = "own"


ENCODERS = {
    "infersent": Entry("The default: a compact BiLSTM with max pooling, trained by this project.", "infersent:load"),
    "ngrams": Entry("Hashed character n-grams, for any language.", "ngrams:CharacterNgrams", weights="none"),
    "infersent-nli": Entry("The same BiLSTM, trained by this project on NLI alone.", "infersent:load", "", "checkout"),
    "skip-thought": Entry(
        "A small GRU, trained by this project on novels.", "study.skip_thought:load", _MODELS_EXTRA, "checkout"
    ),
    "dvm": Entry(
        "Dialogue vectors, specific to this project's generated corpus.",
        "study.dialogue_vectors:DialogueVectors",
        _MODELS_EXTRA,
        "checkout",
    ),
    "word-average": Entry(
        "The small-talk whitepaper's mean of word vectors.", "study.averages:WordAverage", _MODELS_EXTRA, "checkout"
    ),
    "lstm-average": Entry("Its mean of a BiLSTM's states.", "study.averages:LstmAverage", _MODELS_EXTRA, "checkout"),
    "nmt": Entry("Its translation scorer with attention. A pair scorer.", "study.nmt:Nmt", _MODELS_EXTRA, "checkout"),
    "nmt-no-attention": Entry("The same without attention.", "study.nmt:Nmt", _MODELS_EXTRA, "checkout"),
    "bert": Entry("BERT base: the mean over tokens and the last four layers.", "study.bert:Bert", _MODELS_EXTRA),
    "bert-last": Entry("BERT base: the mean over the last layer's tokens.", "study.bert:BertLastLayer", _MODELS_EXTRA),
    "bert-cls": Entry("BERT base: the last layer's first token.", "study.bert:BertCls", _MODELS_EXTRA),
    "sncs": Entry("Li et al.'s pair scorer.", "study.sncs:Sncs", f"{_MODELS_EXTRA}, WordNet and the Brown corpus"),
}
_FROM_HUB = {"st": "sentence_transformer:SentenceTransformerEncoder", "seq2seq": "study.seq2seq:Seq2Seq"}


def load_encoder(name: str, folder: Path | str = ".") -> Any:
    """The Encoder or PairScorer of that name. Relative paths and modules are looked for in `folder`."""
    folder = Path(folder).resolve()
    kind, _, rest = name.partition(":")
    if kind in _FROM_HUB and rest:
        source = str(folder / rest) if (folder / rest).is_dir() else rest
        return _build(f"ctxswap.encoders.{_FROM_HUB[kind]}", source)
    if entry := ENCODERS.get(kind):
        return _build_listed(kind, entry, folder / Path(rest).expanduser() if rest else None)
    if rest.isidentifier() and all(part.isidentifier() for part in kind.split(".")):
        return _build_custom(name, folder)
    raise CtxswapError(f"Unknown encoder {quote(name)}.", suggest(kind, ENCODERS, "`ctxswap encoders` lists them."))


def _build_listed(name: str, entry: Entry, weights: Path | None) -> Any:
    if weights and entry.weights == "none":
        raise CtxswapError(f"The encoder {name} has no weights.", f"Write `{name}` alone.")
    if not weights and entry.weights == "checkout":
        weights = CHECKOUT_MODELS / name
        if not weights.is_dir():
            raise CtxswapError(
                f"The wheel has no weights for {name}.", f"Write {name}:FOLDER, with a checkout's models/{name}."
            )
    return _build(f"ctxswap.encoders.{entry.target}", *([weights] if weights else []))


@cache
def _build(target: str, *arguments: Any) -> Any:
    module, _, name = target.partition(":")
    return getattr(importlib.import_module(module), name)(*arguments)


def _build_custom(target: str, folder: Path) -> Any:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))  # as Rasa finds a bot's own components
    try:
        model = _build(target)
    except Exception as error:  # the user's code may raise anything
        raise CtxswapError(
            f"Cannot load the encoder {target} ({type(error).__name__}: {error}).",
            "Name an importable class that needs no arguments, as module:Class.",
        ) from error
    if not isinstance(model, Encoder | PairScorer):
        raise CtxswapError(f"{target} is no encoder.", "Give it the method encode(texts) or score(pairs).")
    return model
