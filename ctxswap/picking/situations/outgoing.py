"""The message that is about to go out, and the situation found for it."""

from __future__ import annotations

from typing import NamedTuple

from ctxswap.languages.lead_ins import Cues
from ctxswap.picking.turns import Said
from ctxswap.planning.retelling.role import ASK_PREFIX, Role

DEFAULT_RESPONSE = "utter_default"
# Rasa sends these only after a failure. utter_default may also be a bot's ordinary response.
FAILURE_RESPONSES = frozenset({"utter_ask_rephrase", "utter_cannot_handle", "utter_no_relevant_answer_found"})


class Situation(NamedTuple):
    name: str | None = None
    attempt: int = 1
    wants_lead_in: bool = True  # false if the turn has spoken of it already
    goes_on: bool = False  # last time, another message followed it


NO_SITUATION = Situation()


class Outgoing:
    __slots__ = ("cues", "is_rasas_fallback", "may_ask", "response", "role", "variations")

    def __init__(self, response: str, variations: frozenset[str], role: Role, cues: Cues) -> None:
        """`variations` has the digests of all the response's. `cues` are the default language's."""
        self.response, self.variations = response, variations
        self.role, self.cues = role, cues
        self.is_rasas_fallback = response == DEFAULT_RESPONSE or response in FAILURE_RESPONSES
        self.may_ask = (role.asks or response.startswith(ASK_PREFIX)) and not self.is_rasas_fallback

    def is_same_as(self, said: Said) -> bool:
        return said.response == self.response if said.response and self.response else said.variation in self.variations
