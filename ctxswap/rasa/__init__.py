"""The only package that imports Rasa."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from ctxswap.errors import require_extra

if TYPE_CHECKING:
    from ctxswap.rasa.generator import ContextualParaphraser
    from ctxswap.rasa.small_talk import SmallTalk

__all__ = ["ContextualParaphraser", "SmallTalk"]
_MODULES = {"ContextualParaphraser": "generator", "SmallTalk": "small_talk"}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that each pays only for its own part of Rasa.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require_extra("rasa", name, "rasa")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
