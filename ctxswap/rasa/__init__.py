"""The only package that imports Rasa."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ctxswap.errors import require_extra

if TYPE_CHECKING:
    from ctxswap.rasa.generator import ContextualParaphraser

__all__ = ["ContextualParaphraser"]


def __getattr__(name: str) -> Any:
    # Imported on first use, since an action server has rasa-sdk but no Rasa.
    if name == "ContextualParaphraser":
        require_extra("rasa", "ContextualParaphraser", "rasa")
        from ctxswap.rasa.generator import ContextualParaphraser

        return ContextualParaphraser
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
