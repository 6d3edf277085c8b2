"""A text is recognised as a wording only if it says all that the wording says, and nothing that its act does not."""

from __future__ import annotations

from ctxswap.errors import quote
from ctxswap.guards.protocol import Rule, Swap


@Rule
def loses_nothing(swap: Swap) -> str | None:
    original = swap.traits[0]
    lost = swap.language.stems(original.words) - swap.act_stems
    if original.asks:
        lost -= swap.language.words.question_auxiliaries
    return f"it would lose {quote(min(lost))}" if lost else None


@Rule
def adds_nothing(swap: Swap) -> str | None:
    (original, wording), lists = swap.traits, swap.language.words
    meaningful = lists.meaningful_function_words | lists.final_particles.intersection(wording.words[-1:])
    if not wording.asks:
        meaningful |= lists.opening_verbs.intersection(wording.words[:1])
    new = swap.language.stems(wording.words) - swap.language.stems(original.words)
    added = [stem for stem in new if stem in meaningful or stem not in lists.function_words]
    return f"it would add {quote(min(added))}" if added else None
