"""Narrows a pool down to the few wordings that share most words with a sentence."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from typing import NamedTuple

from ctxswap.languages.language import Language
from ctxswap.pool.acts import Act, Pool, Wording

_MAX_ACTS = 40
_MAX_WORDINGS = 8
_RIVAL_ACTS = 4
_COMMON = 2000  # a word in more acts than this singles out none


class Similar(NamedTuple):
    act: Act
    wording: Wording
    overlap: float  # the share of words that it has in common with the sentence


class WordIndex:
    def __init__(self, pool: Pool, language: Language) -> None:
        self._language = language
        self._stemmed: dict[Act, list[tuple[Wording, frozenset[str]]]] = {}
        forms = defaultdict(list)
        for form, listings in pool.by_normal_form.items():
            for act, _ in listings:
                forms[act].append(form)
        self._acts_with: dict[str, list[Act]] = defaultdict(list)
        for act, own in forms.items():
            for stem in language.stems(" ".join(own).replace("?", "").split()):
                self._acts_with[stem].append(act)

    def similar(self, text: str) -> list[Similar]:
        """The likest first."""
        own = self._stems(text)
        content = sorted(own - self._language.words.function_words or own)
        postings = sorted((self._acts_with[stem] for stem in content if stem in self._acts_with), key=len)
        if 2 * len(postings) < len(content):
            return []
        shared: Counter[Act] = Counter()
        for acts in [acts for acts in postings if len(acts) <= _COMMON] or [acts[:_COMMON] for acts in postings]:
            shared.update(acts)
        ranked = shared.most_common(_MAX_ACTS)
        likest = [act for rank, (act, count) in enumerate(ranked) if count == ranked[0][1] or rank < _RIVAL_ACTS]
        scored = (
            Similar(act, wording, len(own & its) / len(own | its)) for act in likest for wording, its in self._of(act)
        )
        return heapq.nlargest(_MAX_WORDINGS, scored, key=lambda similar: similar.overlap)

    def act_stems(self, act: Act, register: str) -> frozenset[str]:
        """All that the act's wordings say, in that register or the neutral one."""
        return frozenset[str]().union(
            *(its for wording, its in self._of(act) if wording.register in (register, "neutral"))
        )

    def _of(self, act: Act) -> list[tuple[Wording, frozenset[str]]]:
        if act not in self._stemmed:
            self._stemmed[act] = [
                (wording, self._stems(wording.text)) for wording in act.wordings if wording.recognised
            ]
        return self._stemmed[act]

    def _stems(self, text: str) -> frozenset[str]:
        return self._language.stems(self._language.tokenizer.words(text))
