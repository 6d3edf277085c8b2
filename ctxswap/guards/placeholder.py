"""A wording fills the same slots."""

from __future__ import annotations

from collections import Counter

from ctxswap.guards.protocol import Rule, Swap
from ctxswap.text.placeholders import PLACEHOLDER, has_only_plain_placeholders, missing_placeholder


@Rule
def keeps_all(swap: Swap) -> str | None:
    missing = missing_placeholder(swap.original, swap.wording)
    return missing and f"it lacks {missing}"


@Rule
def same_braces(swap: Swap) -> str | None:
    same = Counter(PLACEHOLDER.findall(swap.original)) == Counter(PLACEHOLDER.findall(swap.wording))
    return None if same and has_only_plain_placeholders(swap.wording) else "it has other braces or placeholders"
