"""Finds the act of a sentence that is not in the pool, by its nearest wording."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from ctxswap.encoders.distance import Ruler
from ctxswap.planning.guards import against_recognition, stems
from ctxswap.planning.lexicon import FUNCTION_WORDS
from ctxswap.planning.plan import Refusal
from ctxswap.planning.traits import traits_of
from ctxswap.pool.acts import Act, Pool, Wording
from ctxswap.tokens import words

_MAX_ACTS = 40
_MAX_ENCODED = 8
_RIVAL_ACTS = 4
_WORTH_NAMING = 0.6  # the share of words that makes a refused wording an explanation
_COMMON = 2000  # a word in more acts than this singles out none


@dataclass(frozen=True)
class Recognition:
    wording: Wording | None = None
    refusal: Refusal | None = None


class Recogniser:
    """Encodes only wordings that share words with the sentence: the content guard would refuse all others."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._stemmed: dict[Act, list[tuple[Wording, frozenset[str]]]] = {}

    @cached_property
    def _acts_with(self) -> dict[str, list[Act]]:
        forms = defaultdict(list)
        for form, listings in self._pool.by_normal_form.items():
            for act, _ in listings:
                forms[act].append(form)
        acts_with = defaultdict(list)
        for act, own in forms.items():
            for stem in stems(" ".join(own).replace("?", "").split()):
                acts_with[stem].append(act)
        return dict(acts_with)

    def _entries(self, act: Act) -> list[tuple[Wording, frozenset[str]]]:
        if act not in self._stemmed:
            self._stemmed[act] = [
                (wording, stems(words(wording.text))) for wording in act.wordings if wording.recognised
            ]
        return self._stemmed[act]

    def warm_up(self) -> None:
        _ = self._acts_with

    def recognise(self, text: str, ruler: Ruler, english: bool, off: frozenset[str] = frozenset()) -> Recognition:
        """`off` names guards to leave out, for measuring what each one stops."""
        if ruler.threshold is None or not (english or ruler.multilingual):
            return Recognition()
        own = stems(words(text))
        candidates = self._candidates(own)
        if not candidates:
            return Recognition()
        part = traits_of(text)

        def objection(act: Act, wording: Wording) -> Refusal | None:
            same_register = (
                its for other, its in self._entries(act) if other.register in (wording.register, "neutral")
            )
            objections = against_recognition(part, traits_of(wording.text), frozenset().union(*same_register), english)
            return next((Refusal(wording.text, *found) for found in objections if found[0] not in off), None)

        objections = [objection(act, wording) for act, wording, _ in candidates]
        if all(objections):
            return Recognition(refusal=objections[0] if candidates[0][2] >= _WORTH_NAMING else None)
        distances = ruler.measure(text, [wording.text for _, wording, _ in candidates])
        order = sorted(range(len(candidates)), key=distances.__getitem__)
        nearest_act, nearest, _ = candidates[order[0]]
        for index in order:
            if candidates[index][0] is nearest_act and distances[index] <= ruler.threshold and not objections[index]:
                return Recognition(candidates[index][1])
        too_far = Refusal(nearest.text, "distance", f"{distances[order[0]]:.2f} is beyond {ruler.threshold:.2f}")
        return Recognition(refusal=objections[order[0]] or too_far)

    def _candidates(self, own: frozenset[str]) -> list[tuple[Act, Wording, float]]:
        """The wordings most like the sentence by their words, the likest first."""
        acts_with = self._acts_with
        content = sorted(own - FUNCTION_WORDS or own)
        postings = sorted((acts_with[stem] for stem in content if stem in acts_with), key=len)
        if 2 * len(postings) < len(content):
            return []
        shared: Counter[Act] = Counter()
        for acts in [acts for acts in postings if len(acts) <= _COMMON] or [acts[:_COMMON] for acts in postings]:
            shared.update(acts)
        ranked = shared.most_common(_MAX_ACTS)
        likest = [act for rank, (act, count) in enumerate(ranked) if count == ranked[0][1] or rank < _RIVAL_ACTS]
        scored = (
            (act, wording, len(own & its) / len(own | its)) for act in likest for wording, its in self._entries(act)
        )
        return heapq.nlargest(_MAX_ENCODED, scored, key=lambda candidate: candidate[2])
