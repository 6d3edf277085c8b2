"""All that a reply needs of one variation."""

from __future__ import annotations

from collections.abc import Collection

from ctxswap.languages.language import Language
from ctxswap.languages.marks import opener_of
from ctxswap.languages.traits import courtesies_of
from ctxswap.picking.picker import Picker
from ctxswap.picking.situations.outgoing import Outgoing
from ctxswap.planning.plan import Plan
from ctxswap.planning.retelling.material import Source
from ctxswap.planning.retelling.reteller import Retelling, Retellings, retell
from ctxswap.planning.retelling.role import ASK_PREFIX
from ctxswap.pool.conditions import ANNOYED, ASKED_AGAIN, NOT_UNDERSTOOD, RESUMED, SAID_AGAIN

_LATE_ATTEMPT = 20  # no language tells later ones apart
_NONE = Retellings([], [])


class Voice:
    __slots__ = (
        "_by_attempt",
        "_retellings",
        "_source",
        "bringers",
        "cheers",
        "is_open",
        "language",
        "outgoing",
        "picker",
        "situated",
    )

    def __init__(
        self,
        picker: Picker,
        outgoing: Outgoing,
        language: Language,
        source: Source | None,
        is_open: bool,
    ) -> None:
        """`source` is None where lead-ins are off. One that is not open always goes out as written."""
        self.picker, self.outgoing, self.language, self.is_open = picker, outgoing, language, is_open
        self._source, self._retellings = source, dict[str, Retellings]()
        self._by_attempt: dict[tuple[str, int], list[Retelling]] = {}
        self.situated = [option for part in picker.plan.parts for option in part.situated]
        self.bringers = _bringers(picker.plan, language)
        cheers = language.lead_ins.cues.cheer.match(f"{picker.plan.template.strip()}.")
        self.cheers = bool(cheers and self.retellings(ANNOYED).usable)

    def retellings(self, situation: str) -> Retellings:
        """Written at the first need, which takes about a millisecond."""
        if self._source and situation not in self._retellings:
            self._retellings[situation] = retell(self._source, situation)
        return self._retellings.get(situation, _NONE)

    def at_attempt(self, situation: str, attempt: int) -> list[Retelling]:
        if (found := self._by_attempt.get(key := (situation, min(attempt, _LATE_ATTEMPT)))) is None:
            usable = self.retellings(situation).usable
            found = [each for each in usable if not each.when.attempt or each.when.attempt.cover(attempt)]
            self._by_attempt[key] = found
        return found

    def possible_situations(self) -> list[str]:
        """Any response may serve as a fallback, and meet an annoyed user."""
        questions = [ASKED_AGAIN, RESUMED] * self.outgoing.may_ask
        return [NOT_UNDERSTOOD, *questions, *[SAID_AGAIN] * self.outgoing.role.informs, ANNOYED]

    def listing(self, situations: Collection[str]) -> dict[str, Retellings]:
        """In those of the situations that are possible, and in the likely ones."""
        role, is_forms = self.outgoing.role, self.outgoing.response.startswith(ASK_PREFIX)
        is_fallback = role.looks_like_fallback or self.outgoing.is_rasas_fallback
        asks = not (is_fallback or role.informs or role.offers_more)
        likely = {NOT_UNDERSTOOD: is_fallback, ASKED_AGAIN: asks, RESUMED: asks and is_forms}
        names = (name for name in self.possible_situations() if name in situations or likely.get(name, True))
        return {name: retold for name in names if any(retold := self.retellings(name))}


def _bringers(plan: Plan, language: Language) -> dict[str, set[str]]:
    """For each mark, the digests of the built-in wordings that would bring it into the message."""
    found: dict[str, set[str]] = {}
    for index, part in enumerate(plan.parts):
        for option in (option for option in part.wordings if option.builtin):
            marks = courtesies_of(option.text, language) - courtesies_of(part.text, language)
            for mark in marks if index else marks | opener_of(option.text):
                found.setdefault(mark, set()).add(option.digest)
    return found
