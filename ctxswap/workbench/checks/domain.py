"""Responses that load, but will not do what their author expects."""

from __future__ import annotations

import ast
import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ctxswap.bot.outline import Outline
from ctxswap.bot.project import Project
from ctxswap.bot.variations import Variation, has_buttons, left_to_rasa, text_of
from ctxswap.config import Config
from ctxswap.errors import Place, Problems, ProjectError, quote, suggest
from ctxswap.files.text import read_text
from ctxswap.swapper import SMALL_TALK_RESPONSE
from ctxswap.text.placeholders import has_lone_brace, placeholders
from ctxswap.text.tokens import Tokenizer

_SLOT_NAME = re.compile(r"[\w.-]+")
# Rasa asks for these by itself.
_ASKED_FOR = ("utter_default", "utter_restart", "utter_back", "utter_ask_rephrase", SMALL_TALK_RESPONSE)


def check_variations(project: Project, tokenizer: Tokenizer) -> Problems:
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
            _check_rivals(name, listed, tokenizer, problems)
    return problems


def _check_rivals(
    name: str, listed: Sequence[tuple[Variation, Place]], tokenizer: Tokenizer, problems: Problems
) -> None:
    bare = [place for variation, place in listed if not has_buttons(variation)]
    if 0 < len(bare) < len(listed):
        message = f"Only {len(listed) - len(bare)} of the {len(listed)} variations of {name} come with buttons."
        problems.warn(bare[0], message, "Give this one the buttons too, or users see them only now and then.")
    seen: dict[str, Place] = {}
    for variation, place in listed:
        form = json.dumps({**variation, "text": tokenizer.normal_form(text_of(variation))}, sort_keys=True)
        if form in seen:
            message = f"{quote(text_of(variation))} is a near duplicate of the variation at {seen[form]}."
            problems.warn(place, message, "Reword or remove one.")
        seen.setdefault(form, place)


def check_placeholders(project: Project, config: Config, slots: Collection[str], maybe: set[str]) -> Problems:
    problems, known = Problems(), {*slots, *maybe, *_passed_by_actions(project.folder)}
    in_domain = [
        (name, place, set(_placeholders_of(variation)) - known)
        for name, variations in project.responses.items()
        if not left_to_rasa(variations)
        for variation, place in zip(variations, project.places[name], strict=True)
    ]
    known = known.union(*(unknown for _, _, unknown in in_domain))  # a wording has to repeat those
    in_pool = ((quote(w.text), w.place, set(placeholders(w.text) - known)) for w in config.wordings())
    for subject, place, unknown in (*in_domain, *in_pool):
        for name in sorted(unknown):
            remedy = f"{suggest(name, slots, '')} Add the slot, unless a custom action passes the value."
            problems.warn(place, f"{{{name}}} in {subject} is no slot.", remedy.strip())
    return problems


def _passed_by_actions(folder: Path) -> Iterator[str]:
    """The keyword arguments and dictionary keys in the bot's custom actions."""
    for path in [*folder.glob("actions.py"), *folder.glob("actions/**/*.py")]:
        with suppress(ProjectError, SyntaxError, ValueError, RecursionError):
            for node in ast.walk(ast.parse(read_text(path))):
                if isinstance(node, ast.keyword) and node.arg:
                    yield node.arg
                elif isinstance(node, ast.Dict):
                    yield from (str(key.value) for key in node.keys if isinstance(key, ast.Constant))


def _placeholders_of(variation: Variation) -> Iterator[str]:
    """A payload's JSON has braces too, so only what looks like a name counts."""
    texts = [text_of(variation), variation.get("image")]
    for button in buttons if isinstance(buttons := variation.get("buttons"), list) else ():
        texts += [button.get("title"), button.get("payload")] if isinstance(button, dict) else []
    for text in texts:
        if isinstance(text, str):
            found = placeholders(re.sub(r"\{\{[\w.-]+\}\}", "", text))
            yield from (name for name in found if _SLOT_NAME.fullmatch(name.strip()))


def check_tags(project: Project, config: Config, outline: Outline, maybe: set[str]) -> Problems:
    problems, known = Problems(), {*project.responses, *maybe, *outline.actions, *_ASKED_FOR}
    for name, (_, place) in config.tags.items():
        if name not in known and not any(name == f"utter_ask_{slot}" for slot in outline.slots):
            remedy = suggest(name, known, "Remove the tag, unless a custom action sends this response.")
            problems.warn(place, f"Neither the domain nor a story names the tagged {quote(name)}.", remedy)
    return problems
