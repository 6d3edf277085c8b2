"""Loading pretrained torch models from a folder or from Hugging Face."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from typing import Any

from ctxswap.errors import CtxswapError


def load_pretrained(load: Callable[..., Any], source: str, *, one_thread: bool = True, **options: Any) -> Any:
    """`load` is the library's own call, which downloads, caches and honours HF_HUB_OFFLINE."""
    import torch

    if one_thread:
        torch.set_num_threads(1)  # on a busy machine, more threads are many times slower
    try:
        return load(source, **options)
    except (OSError, ValueError) as error:
        reason = str(error).strip().partition("\n")[0]
        raise CtxswapError(f"Cannot load {source} ({reason}).", "Give a Hugging Face name or a folder.") from error


def weights_digest(model: Any, settings: str) -> str:
    digest = hashlib.sha256(settings.encode())
    for parameter in model.parameters():
        digest.update(parameter.detach().flatten()[-256:].float().numpy().tobytes())
    return digest.hexdigest()
