"""What a draft must pass before a person is asked to read it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from ctxswap.placeholders import PLACEHOLDER, has_only_plain_placeholders
from ctxswap.planning.language import language_of
from ctxswap.planning.lexicon import is_english
from ctxswap.planning.sentences import cut
from ctxswap.planning.traits import Traits, traits_of
from ctxswap.tokens import words
from ctxswap.workbench.facts import differing_numbers, is_negated

MIN_ENTAILMENT = 0.9
_SEEMING = re.compile(r"\b(?:seems?|appears?|apparently|looks (?:like|as))\b")


class Checker(Protocol):
    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each pair, how likely the second text follows from the first."""


def objection(sentence: str, draft: str, english: bool = True) -> str | None:
    """The first rule that the draft breaks."""
    own, other = traits_of(sentence), traits_of(draft)
    same_slots = Counter(PLACEHOLDER.findall(sentence)) == Counter(PLACEHOLDER.findall(draft))
    if not same_slots or not has_only_plain_placeholders(draft):
        return "placeholders"
    if differing_numbers(sentence, draft):
        return "numbers"
    # A first word's capital proves nothing, so a name only has to be there.
    if any(item not in draft for item in own.verbatim) or any(item not in sentence for item in other.verbatim):
        return "names"
    if _opens_with_name(sentence, english) and words(sentence)[0] not in other.words:
        return "names"
    if is_negated(sentence, english) != is_negated(draft, english):
        return "polarity"
    if own.asks != other.asks or (english and {own.reply, other.reply} == {"yes/no", "open"}):
        return "expected reply"
    if english and (found := _shift(own, other)):
        return found
    if not draft.isprintable() or len(cut(draft)) > len(cut(sentence)) or len(draft) > 2 * len(sentence) + 30:
        return "form"
    if language_of(draft) == ("other" if english else "english"):
        return "language"
    return None


def entailed(checker: Checker, sentence: str, drafts: Sequence[str]) -> list[bool]:
    """Does each draft follow from the sentence, and the sentence from it?"""
    if not drafts:
        return []
    scores = checker.entailment([pair for draft in drafts for pair in ((sentence, draft), (draft, sentence))])
    return [min(both) >= MIN_ENTAILMENT for both in zip(scores[::2], scores[1::2], strict=True)]


def _opens_with_name(sentence: str, english: bool) -> bool:
    first = next(iter(words(sentence)), "")
    return english and sentence[:1].isupper() and first.isalpha() and not is_english(first)


def _shift(own: Traits, other: Traits) -> str | None:
    """What entailment models let through."""
    speakers, others = _speakers(own), _speakers(other)
    if speakers - others and others - speakers:
        return "speaker"
    if _is_hedged(own) != _is_hedged(other) or (not own.asks and ("future" in own.tense) != ("future" in other.tense)):
        return "firmness"
    if own.courtesies != other.courtesies or (other.claims_history and not own.implies_history):
        return "tone"
    return None


def _is_hedged(traits: Traits) -> bool:
    return traits.hedged or bool(_SEEMING.search(" ".join(traits.words)))


def _speakers(traits: Traits) -> set[str]:
    return {"I" if role in ("I", "me", "my") else "you" if role.startswith("you") else "we" for role in traits.roles}
