"""From an encoder's name to the loaded model, once a process."""

from __future__ import annotations

import importlib
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ctxswap.encoders.protocols import Encoder, PairScorer
from ctxswap.errors import CtxswapError, quote, suggest


@dataclass(frozen=True)
class Entry:
    about: str
    target: str
    takes_folder: bool = False
    needs: str = "nothing"


ENCODERS = {
    "infersent": Entry(
        "The default: a compact BiLSTM with max pooling, trained by this project. English.",
        "ctxswap.encoders.infersent:InferSent",
        takes_folder=True,
    ),
    "ngrams": Entry(
        "Hashed character n-grams. Orders wordings in any language; recognises nothing.",
        "ctxswap.encoders.ngrams:CharacterNgrams",
    ),
}


def load_encoder(name: str, folder: Path | str = ".") -> Any:
    """The Encoder or PairScorer of that name. Relative paths and modules are looked for in `folder`."""
    folder = Path(folder).resolve()
    kind, colon, rest = name.partition(":")
    if kind == "st" and rest:
        source = str(folder / rest) if (folder / rest).is_dir() else rest
        return _build("ctxswap.encoders.sentence_transformer:SentenceTransformerEncoder", source)
    if entry := ENCODERS.get(kind):
        if colon and not entry.takes_folder:
            raise CtxswapError(f"The encoder {kind} has no weights. Write `{kind}` alone.")
        return _build(entry.target, folder / Path(rest).expanduser()) if rest else _build(entry.target)
    if rest.isidentifier() and all(part.isidentifier() for part in kind.split(".")):
        return _build_custom(name, folder)
    raise CtxswapError(f"Unknown encoder {quote(name)}. {suggest(kind, ENCODERS, '`ctxswap encoders` lists them.')}")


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
            f"Cannot load the encoder {target} ({type(error).__name__}: {error}). "
            "Name an importable class that needs no arguments, as module:Class."
        ) from error
    if not isinstance(model, Encoder | PairScorer):
        raise CtxswapError(f"{target} is no encoder. Give it the method encode(texts) or score(pairs).")
    return model
