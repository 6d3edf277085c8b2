"""Responses that load, but will not do what their author expects."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ctxswap.bot.eligibility import Variation
from ctxswap.bot.outline import Outline
from ctxswap.bot.project import Project
from ctxswap.errors import Place, Problems, quote, suggest
from ctxswap.placeholders import has_lone_brace, placeholders
from ctxswap.pool.config import Config
from ctxswap.responses import left_to_rasa, text_of
from ctxswap.swapper import SMALL_TALK_RESPONSE
from ctxswap.tokens import normal_form

_SLOT_NAME = re.compile(r"[\w.-]+")
# Rasa asks for these by itself.
_ASKED_FOR = ("utter_default", "utter_restart", "utter_back", "utter_ask_rephrase", SMALL_TALK_RESPONSE)


def check_variations(project: Project) -> Problems:
    problems = Problems()
    for name, variations in project.responses.items():
        rivals = defaultdict(list)  # those that Rasa picks among
        for variation, place in zip(variations, project.places[name], strict=True):
            rivals[json.dumps([variation.get("channel"), variation.get("condition")])].append((variation, place))
            if variation.get("channel") == "rest":
                message = f"This variation of {name} is never used: no reply goes out on a channel named `rest`."
                problems.warn(place, message, "Write `channel: collector`, which is what REST replies go through.")
            if has_lone_brace(text_of(variation)) and not left_to_rasa(variations):
                message = f"{name} has a lone brace, so its slots stay unfilled, and plain Rasa loses the message."
                problems.warn(place, message, "Close it, as in {name}, or remove it.")
        for listed in rivals.values():
            _check_rivals(name, listed, problems)
    return problems


def _check_rivals(name: str, listed: Sequence[tuple[Variation, Place]], problems: Problems) -> None:
    bare = [place for variation, place in listed if not (variation.get("buttons") or variation.get("quick_replies"))]
    if 0 < len(bare) < len(listed):
        message = f"Only {len(listed) - len(bare)} of the {len(listed)} variations of {name} come with buttons."
        problems.warn(bare[0], message, "Give this one the buttons too, or users see them only now and then.")
    seen: dict[str, Place] = {}
    for variation, place in listed:
        form = json.dumps({**variation, "text": normal_form(text_of(variation))}, sort_keys=True)
        if form in seen:
            message = f"{quote(text_of(variation))} is a near duplicate of the variation at {seen[form]}."
            problems.warn(place, message, "Reword or remove one.")
        seen.setdefault(form, place)


def check_placeholders(project: Project, config: Config, outline: Outline) -> Problems:
    problems, reported = Problems(), set[str]()
    remedy = "Add the slot, unless a custom action passes the value."
    for name, variations in project.responses.items():
        for variation, place in (
            zip(variations, project.places[name], strict=True) if not left_to_rasa(variations) else ()
        ):
            for unknown in sorted(set(_placeholders_of(variation)) - outline.slots.keys()):
                reported.add(unknown)
                problems.warn(place, f"{{{unknown}}} in {name} is no slot.", suggest(unknown, outline.slots, remedy))
    own = [wording for act in (*config.pool.acts.values(), *config.pool.frames.values()) for wording in act.wordings]
    own += [addition.wording for additions in config.amendments.added.values() for addition in additions]
    for wording in own:
        for unknown in sorted(placeholders(wording.text) - outline.slots.keys() - reported):
            message = f"{{{unknown}}} in {quote(wording.text)} is no slot."
            problems.warn(wording.place, message, suggest(unknown, outline.slots, remedy))
    return problems


def _placeholders_of(variation: Variation) -> Iterator[str]:
    """A payload's JSON has braces too, so only what looks like a name counts."""
    texts = [text_of(variation), variation.get("image")]
    for button in buttons if isinstance(buttons := variation.get("buttons"), list) else ():
        texts += [button.get("title"), button.get("payload")] if isinstance(button, dict) else []
    for text in texts:
        if isinstance(text, str):
            found = placeholders(re.sub(r"\{\{[\w.-]+\}\}", "", text))
            yield from (name for name in found if _SLOT_NAME.fullmatch(name.strip()))


def check_tags(project: Project, config: Config, outline: Outline) -> Problems:
    problems, known = Problems(), {*project.responses, *outline.actions, *_ASKED_FOR}
    for name, (_, place) in config.tags.items():
        if name not in known and not any(name == f"utter_ask_{slot}" for slot in outline.slots):
            remedy = suggest(name, known, "Remove the tag, unless a custom action sends this response.")
            problems.warn(place, f"Neither the domain nor a story names the tagged {quote(name)}.", remedy)
    return problems
