"""A bot's responses, varied. The NLG class, the server and the actions all reply through `Swapper.respond`."""

from __future__ import annotations

import copy
import json
import logging
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ctxswap import picking
from ctxswap.bot import tags
from ctxswap.bot.conversation import METADATA_KEY, METADATA_VERSION, Conversation, join_marks
from ctxswap.bot.eligibility import Variation, eligible
from ctxswap.bot.project import read_endpoint, read_intents, read_project
from ctxswap.encoders.distance import Ruler
from ctxswap.encoders.protocols import Model
from ctxswap.encoders.registry import load_encoder
from ctxswap.errors import CtxswapError, Problem, Problems
from ctxswap.placeholders import fill, fill_text, placeholders
from ctxswap.planning.plan import Option, Part, Plan, mark_of, variation_mark
from ctxswap.planning.planner import Planner
from ctxswap.pool.config import Config, read_config

logger = logging.getLogger(__name__)
_FILLED_KEYS = ("image", "custom", "buttons", "attachment", "quick_replies")


@dataclass(slots=True)
class _Prepared:
    plan: Plan
    rotations: list[picking.Rotation]


def load_model(config: Config, problems: Problems) -> Model | None:
    try:
        return load_encoder(config.encoder, config.folder)
    except CtxswapError as error:
        message, _, remedy = str(error).rpartition(". ")
        problems.error(config.encoder_place, f"{message}.", remedy)
        return None


class Swapper:
    def __init__(
        self,
        responses: Mapping[str, Sequence[Variation]],
        config: Config | None = None,
        model: Model | None = None,
        *,
        guards_off: frozenset[str] = frozenset(),
    ) -> None:
        self.config = config or Config()
        self.warnings: list[Problem] = []
        self.ruler = Ruler(model or load_encoder(self.config.encoder, self.config.folder), self.config.distance)
        self.responses = dict(responses)
        self._from_pool = {name for name in self.config.tags if not responses.get(name)}
        self.responses |= {name: [{}] for name in sorted(self._from_pool)}
        self._planner = Planner(
            self.config.pool, self.ruler, builtin=self.config.builtin, bot_texts=self._texts, guards_off=guards_off
        )
        self._prepared: dict[tuple[str, int], _Prepared] = {}
        self._marks: dict[str, list[str]] = {}
        self._logged: set[type] = set()

    @classmethod
    def from_project(cls, path: str | os.PathLike[str]) -> Swapper:
        """Load a bot's folder or a domain file. Raises ProjectError with every error; warnings go to `warnings`."""
        project = read_project(Path(path))
        config = read_config(project.folder, read_endpoint(project.folder))
        problems = Problems([*project.problems, *config.problems])
        if not any(problem.severity == "error" for problem in problems):
            problems += tags.check_config(config, lambda: read_intents(project.files))
            problems += tags.check_responses(config, project.responses, project.places)
        model = load_model(config, problems)
        problems.raise_errors()
        swapper = cls(project.responses, config, model)
        swapper.warnings = list(dict.fromkeys(problems))
        return swapper

    def warm_up(self) -> None:
        self._planner.warm_up()

    def plans(self, response: str) -> list[Plan]:
        """All that a response can become: one plan for each of its variations."""
        return [self._prepare(response, index).plan for index in range(len(self.responses[response]))]

    def plan_text(self, text: str) -> Plan:
        """The plan of a text that is in no response."""
        return self._planner.plan(text)

    def respond(
        self,
        response: str,
        conversation: Conversation | None = None,
        channel: str = "collector",
        values: Mapping[str, Any] | None = None,
    ) -> dict[str, Any] | None:
        """The message to send, or None where Rasa would say nothing. `values` override the slots in placeholders."""
        conversation = conversation or Conversation()
        variations = self.responses.get(response)
        indexes = eligible(variations, channel, conversation.slots) if variations else None
        if not variations or not indexes:
            return None
        values = {**conversation.slots, **values} if values else conversation.slots
        history = "".join(conversation.heard[: self.config.memory])
        marks = self._marks.get(response) or self._mark_variations(response)
        index, builtin = indexes[0], True
        if len(indexes) > 1:
            index = indexes[picking.least_recent([marks[i] for i in indexes], history, conversation.sender_id)]
            builtin = marks[index] in history  # the author's variations all come first
        variation = variations[index]
        try:
            record = self._pick(
                self._prepared.get((response, index)) or self._prepare(response, index),
                conversation,
                values,
                history,
                builtin,
            )
        except Exception as error:  # whatever fails, the author's text still goes out
            self._log_once(response, error)
            record = self._pick(self._unchanged(variation, "failed"), conversation, values, history, builtin)
        if record is None or (response in self._from_pool and not record["chosen"]):
            return None
        record["heard"] = join_marks(marks[index], record["heard"])
        return _message(variation, record, values)

    def _pick(
        self, prepared: _Prepared, conversation: Conversation, values: Mapping[str, Any], history: str, builtin: bool
    ) -> dict[str, Any] | None:
        plan, nearest = prepared.plan, self.config.strategy == "nearest"
        rotations = [rotation.options(conversation, values, builtin or nearest) for rotation in prepared.rotations]
        if not all(rotations):
            return None
        chosen = [options[0] for options in rotations] if nearest else picking.freshest(rotations, history)
        parts, text, marks = [], plan.lead, ""
        for part, option, options in zip(plan.parts, chosen, rotations, strict=True):
            if len(options) == 1 and option is part.own:
                reason = part.why or (
                    "no wording fits the context" if builtin else "the author's variations come first"
                )
            else:
                reason = "nearest" if nearest else "heard longest ago" if option.mark in history else "not heard yet"
            entry: dict[str, Any] = {
                "text": option.text,
                "act": part.act,
                "distance": option.distance,
                "reason": reason,
            }
            if len(part.acts) > 1:
                entry["acts"] = list(part.acts)
            parts.append(entry)
            text += option.text + part.gap
            marks += option.mark
        return {"version": METADATA_VERSION, "original": plan.template, "chosen": text, "parts": parts, "heard": marks}

    def _prepare(self, response: str, index: int) -> _Prepared:
        if (response, index) not in self._prepared:
            from_pool = response in self._from_pool
            plan = self._plan_from_pool(response) if from_pool else self._plan_variation(response, index)
            keep_first = self.config.keep_first and self.config.strategy == "fresh"
            rotations = [picking.Rotation(part, keep_first, has_own_text=not from_pool) for part in plan.parts]
            self._prepared[response, index] = _Prepared(plan, rotations)
        return self._prepared[response, index]

    def _plan_variation(self, response: str, index: int) -> Plan:
        variations = self.responses[response]
        variation = variations[index]
        text, tag = _text(variation), tags.tag_of(response, variation, self.config)
        act = tags.find_act(tag, self.config) if tag else None
        if lock := tags.lock_of(response, variation, self.config):
            return Plan.unchanged(text, lock, (act.name,) if act else ())
        if tag and not act:
            return Plan.unchanged(text, "its tag names no act")
        siblings = [_text(other) for other in variations if _text(other) not in ("", text)]
        has_buttons = bool(variation.get("buttons") or variation.get("quick_replies"))
        return self._planner.plan(text, tag=act, siblings=siblings, has_buttons=has_buttons)

    def _plan_from_pool(self, response: str) -> Plan:
        """A response that is missing from the domain has its act's wordings, in the order of the file."""
        act = tags.find_act(self.config.tags[response][0], self.config)
        wordings = [w for w in act.wordings if w.spoken and (w.register == "neutral" or not act.builtin)] if act else []
        options = [
            Option(w.text, mark_of(w.text), after=(w.after,) if w.after else (), slots=placeholders(w.text))
            for w in wordings[: 1 if self.config.is_locked(response) else None]
        ]
        part = Part("", "", (act.name,) if act else (), "tag", tuple(options), "" if options else "its act is empty")
        return Plan("", (part,))

    def _unchanged(self, variation: Variation, why: str) -> _Prepared:
        plan = Plan.unchanged(_text(variation), why)
        return _Prepared(plan, [picking.Rotation(plan.parts[0], keep_first=True)])

    def _mark_variations(self, response: str) -> list[str]:
        variations = self.responses[response]
        marks = [variation_mark(_text(variation)) for variation in variations]
        self._marks[response] = [
            mark if marks.count(mark) == 1 else variation_mark(json.dumps(variation, default=str).encode().hex())
            for mark, variation in zip(marks, variations, strict=True)
        ]
        return self._marks[response]

    def _texts(self) -> list[str]:
        return [_text(variation) for variations in self.responses.values() for variation in variations]

    def _log_once(self, response: str, error: Exception) -> None:
        if type(error) not in self._logged:
            self._logged.add(type(error))
            logger.warning("ctxswap could not vary %r, so its own text goes out: %r", response, error)


def _text(variation: Variation) -> str:
    text = variation.get("text")
    return text if isinstance(text, str) else ""


def _message(variation: Variation, record: dict[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """A fresh copy, since Rasa changes what it is given. Like Rasa, fill nothing when there are no values."""
    message: dict[str, Any] = {}
    for key, content in variation.items():
        if key in _FILLED_KEYS and values:
            message[key] = fill(content, values)
        else:
            message[key] = content if type(content) is str else copy.deepcopy(content)
    if text := record["chosen"]:
        message["text"] = fill_text(text, values) if values else text
    message[METADATA_KEY] = record
    return message
