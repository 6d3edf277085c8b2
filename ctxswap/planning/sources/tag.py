"""The author has named the text's act."""

from __future__ import annotations

from dataclasses import replace

from ctxswap.guards.content import loses_nothing
from ctxswap.languages.language import Language
from ctxswap.planning.plan import Refusal
from ctxswap.planning.sources.encoder import EncoderSource
from ctxswap.planning.sources.exact import ExactSource
from ctxswap.planning.sources.guard_lists import ANY_WORDING, BUILTIN_ACT
from ctxswap.planning.sources.protocol import Match, Setup, candidates_of, first_match
from ctxswap.pool.acts import Act, Pool


class TagSource:
    name = "tag"
    project_guards = ANY_WORDING
    builtin_guards = BUILTIN_ACT

    def __init__(self, act: Act, language: Language) -> None:
        self._act, self._language = act, language

    def find(self, text: str, setup: Setup) -> Match:
        act = self._act
        if not act.builtin:
            return Match((act,), self, candidates_of(act))
        # The author did not write a built-in act, so the text must still say nothing that the act does not.
        pool = Pool({act.name: act}, tokenizer=self._language.tokenizer)
        found = first_match((ExactSource(pool), EncoderSource(pool, self._language)), text, setup)
        if isinstance(found, Match):
            return replace(found, source=self)
        refusal = found or Refusal(
            act.wordings[0].text, loses_nothing.name, "the text says more or other than this act"
        )
        return Match((act,), self, [], refused=(refusal,))
