"""Numbers, names, addresses, quotations, commands and markup stay as they are written."""

from __future__ import annotations

from collections.abc import Callable

from ctxswap.errors import quote
from ctxswap.guards.protocol import Rule, Swap


@Rule
def same_items(swap: Swap) -> str | None:
    original, wording = swap.traits
    differing = original.verbatim ^ wording.verbatim
    return f"{quote(min(differing))} is in only one of them" if differing else None


@Rule
def keeps_items(swap: Swap) -> str | None:
    """Laxer: a word may gain or lose its capital by moving to the start, and a placeholder may be added."""
    return _lost_or_added(swap, lambda item: True)


@Rule
def keeps_digits(swap: Swap) -> str | None:
    """What is left of `keeps_items` in a language that skips it."""
    return _lost_or_added(swap, lambda item: any(map(str.isdigit, item)))


@Rule
def contains_items(swap: Swap) -> str | None:
    """For a free paraphrase, in which an item only has to be somewhere."""
    original, wording = swap.traits
    lost = [item for item in original.verbatim if item not in swap.wording]
    return _reason(lost, [item for item in wording.verbatim if item not in swap.original])


@Rule
def keeps_opening_name(swap: Swap) -> str | None:
    """A first word's capital proves nothing, so it counts as a name only if the dictionary lacks it."""
    original, wording = swap.traits
    first = next(iter(original.words), "")
    is_name = swap.original[:1].isupper() and first.isalpha() and not swap.language.has_word(first)
    return _reason([first], []) if is_name and first not in wording.words else None


def _lost_or_added(swap: Swap, counts: Callable[[str], bool]) -> str | None:
    original, wording = swap.traits
    lost, added = (
        filter(counts, original.verbatim - wording.verbatim),
        filter(counts, wording.verbatim - original.verbatim),
    )
    return _reason(
        [item for item in lost if item.lower() not in wording.words[:1] or item.isupper()],
        [item for item in added if item.lower() not in original.words and item[0] != "{"],
    )


def _reason(lost: list[str], added: list[str]) -> str | None:
    return f"it would {'lose' if lost else 'add'} {quote(min(lost or added))}" if lost or added else None
