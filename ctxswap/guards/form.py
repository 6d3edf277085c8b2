"""A draft is one printable line of about the author's length."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap
from ctxswap.text.sentences import cut


@Rule
def same_shape(swap: Swap) -> str | None:
    original, wording = (len(cut(text, swap.language.tokenizer)) for text in (swap.original, swap.wording))
    grown = wording > original or len(swap.wording) > 2 * len(swap.original) + 30
    return "it is much longer, or holds a control character" if grown or not swap.wording.isprintable() else None
