"""The text itself is in the pool, whatever its letter case, punctuation and contractions."""

from __future__ import annotations

from collections import defaultdict

from ctxswap.planning.sources.guard_lists import ANY_WORDING, BUILTIN_ACT
from ctxswap.planning.sources.protocol import Candidate, Match, Setup, candidates_of
from ctxswap.pool.acts import Act, Pool


class ExactSource:
    name = "pool"
    project_guards = ANY_WORDING
    builtin_guards = BUILTIN_ACT

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def find(self, text: str, setup: Setup) -> Match | None:
        listings = [(act, wording) for act, wording in self._pool.listings(text) if wording.recognised]
        if not listings:
            return None
        acts, registers = tuple(dict.fromkeys(act for act, _ in listings)), [w.register for _, w in listings]
        return Match(acts, self, self._shared_by(acts), "neutral" if "neutral" in registers else registers[0])

    def _shared_by(self, acts: tuple[Act, ...]) -> list[Candidate]:
        """The wordings that perform all of these acts, each under every act's `after` and at most one `when`."""
        shared, normal_form = candidates_of(acts[0]), self._pool.tokenizer.normal_form
        for act in acts[1:]:
            listed = defaultdict(list)
            for other in candidates_of(act):
                listed[normal_form(other.text)].append(other)
            shared = [
                own._replace(after=own.after + other.after, when=own.when or other.when)
                for own in shared
                for other in listed[normal_form(own.text)]
                if not (own.when and other.when and own.when != other.when)
            ]
        return shared
