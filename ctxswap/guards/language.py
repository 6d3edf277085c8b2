"""A wording is in the language of the author's text."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap
from ctxswap.languages.detection import is_in
from ctxswap.languages.loader import builtin_languages


@Rule
def same_language(swap: Swap) -> str | None:
    """Built-in wordings pass by design, as the planner takes them from the pool of the text's language."""
    languages = builtin_languages()
    if swap.language is languages.other:
        differs = any(is_in(known, swap.wording) for known in languages.known)
    else:
        differs = is_in(swap.language, swap.wording) is False
    return "it is in another language" if differs else None
