"""A `when` that can never hold."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from ctxswap.bot import tags
from ctxswap.bot.outline import Outline
from ctxswap.bot.slots import Domain
from ctxswap.errors import Problems, quote, suggest
from ctxswap.picking.user_turn import is_readable
from ctxswap.pool.conditions import ANNOYED, ASKED_AGAIN, RESUMED, SAID_AGAIN, UNSET, Attempts, When, is_value
from ctxswap.swapper import Swapper

_Fault = tuple[str, str]  # why it never holds, and the remedy
_NUMBER_OR_UNSET = re.compile(rf"-?[0-9.]+|{UNSET}")
_FOR_NO_RESPONSE = {
    ASKED_AGAIN: "asks nothing",
    RESUMED: "is not named utter_ask_..., and asks nothing",
    SAID_AGAIN: "is a question, a fallback, a courtesy or news, and no answer",
}


def check(swapper: Swapper, outline: Outline, domain: Domain, maybe: set[str]) -> Problems:
    """`maybe` has the words of files that could not be parsed."""
    config, problems = swapper.config, Problems()
    sent = {*swapper.responses, *outline.actions, *maybe, *config.pool.names(), *config.languages.default.pool.names()}
    for wording in config.wordings():
        if when := wording.when:
            for why, remedy in (*_alone(when, swapper, sent), *_of_slots(when, {*outline.slots, *maybe}, domain)):
                problems.warn(wording.place, f"This `when` can never hold: {why}.", remedy)
    for name, messages in config.amendments.messages.items():
        if name not in swapper.responses:
            remedy = suggest(name, swapper.responses, "Remove them.")
            problems.warn(
                messages[0].wording.place, f"Messages are added to {quote(name)}, which is no response.", remedy
            )
    for name in swapper.responses:
        listed = (*config.amendments.added.get(name, ()), *config.amendments.messages.get(name, ()))
        for wording in (each.wording for each in listed):
            for why, remedy in _of_response(wording.when, name, swapper) if wording.when else ():
                problems.warn(wording.place, f"This `when` can never hold: {why}.", remedy)
    for pattern, place in config.no_lead_ins.items():
        if not any(fnmatchcase(name, pattern) for name in swapper.responses):
            problems.warn(
                place, f"{quote(pattern)} names no response.", suggest(pattern, swapper.responses, "Remove it.")
            )
    return problems


def _alone(when: When, swapper: Swapper, sent: set[str]) -> Iterator[_Fault]:
    if when.attempt == Attempts(1) and when.situation and set(when.situation) <= {ASKED_AGAIN, SAID_AGAIN}:
        yield f"{when.situation[0]} begins with the second attempt", "Write `attempt: 2`, or leave it out."
    if when.situation == (ANNOYED,) and not swapper.distance.has_vectors:
        yield "annoyed needs an encoder, and this model only scores pairs", "Choose another `encoder`."
    if when.follows and sent.isdisjoint(when.follows):
        name = when.follows[0]
        yield f"{quote(name)} is no response and no act", suggest(name, sent, "Name one that goes out before it.")
    if when.user_said and not any(map(is_readable, when.user_said)):
        yield "user_said reads words, and not a button's payload", "Give sentences, or name the intent under `after`."


def _of_slots(when: When, known: set[str], domain: Domain) -> Iterator[_Fault]:
    for slot, values in when.slots:
        declared = domain["slots"].get(slot) if isinstance(domain["slots"].get(slot), dict) else {}
        allowed = {"bool": [True, False], "categorical": declared.get("values")}.get(str(declared.get("type")))
        if slot not in known and UNSET not in values:
            yield f"{quote(slot)} is no slot", suggest(slot, known, "Add it to the domain.")
        elif declared.get("type") == "float" and not any(_NUMBER_OR_UNSET.fullmatch(value) for value in values):
            yield f"{slot} holds a number, and not {quote(values[0])}", "Name a number."
        elif isinstance(allowed, list) and not any(is_value(a, value) for a in (*allowed, None) for value in values):
            remedy = suggest(values[0], map(str, allowed), f"Its values are: {', '.join(map(str, allowed))}.")
            yield f"{slot} has no value {quote(values[0])}", remedy


def _of_response(when: When, name: str, swapper: Swapper) -> Iterator[_Fault]:
    variations = swapper.responses[name]
    if all(tags.is_locked(name, variation, swapper.config) for variation in variations):
        yield f"{name} is locked", "Unlock it, or remove the wording."
    elif when.situation and not set(when.situation) & swapper.possible_situations(name):
        yield f"{name} {_FOR_NO_RESPONSE[when.situation[0]]}", "Name another situation, or only an `attempt`."
    channels = {variation.get("channel") for variation in variations}
    if when.channel and None not in channels and channels.isdisjoint(when.channel) and "rest" not in when.channel:
        yield f"{name} has no variation for {quote(when.channel[0])}", "Add one, or name another channel."
