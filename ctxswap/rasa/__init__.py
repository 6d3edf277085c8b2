"""The only package that imports Rasa."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from ctxswap.errors import require_extra

if TYPE_CHECKING:
    from ctxswap.rasa.actions import VariedResponseAction, utter
    from ctxswap.rasa.generator import ContextualParaphraser
    from ctxswap.rasa.small_talk import SmallTalk

__all__ = ["ContextualParaphraser", "SmallTalk", "VariedResponseAction", "utter"]
_MODULES = {
    "ContextualParaphraser": "generator",
    "SmallTalk": "small_talk",
    "VariedResponseAction": "actions",
    "utter": "actions",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, since an action server has rasa-sdk but no Rasa.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require_extra("rasa", name, "rasa_sdk" if _MODULES[name] == "actions" else "rasa")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
