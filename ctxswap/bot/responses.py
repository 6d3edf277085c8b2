"""One response with its variations, each planned once."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from ctxswap.bot import tags
from ctxswap.bot.variations import Variation, button_titles, has_braces, has_buttons, left_to_rasa, text_of
from ctxswap.bot.voice import Voice
from ctxswap.config import Config
from ctxswap.picking.picker import Picker
from ctxswap.picking.situations.outgoing import Outgoing
from ctxswap.planning import reasons
from ctxswap.planning.amending import with_vetoes
from ctxswap.planning.plan import Option, Part, Plan
from ctxswap.planning.planner import Planner
from ctxswap.planning.retelling.material import Answers, Source
from ctxswap.planning.retelling.role import ASK_PREFIX, Role, role_of
from ctxswap.pool.acts import Wording
from ctxswap.pool.amendments import WholeMessage
from ctxswap.text.digests import digest_of, variation_digest
from ctxswap.text.placeholders import has_only_plain_placeholders, placeholders


class Surroundings(NamedTuple):
    """What all of a bot's responses share."""

    config: Config
    planner: Planner
    answers: Callable[[], Mapping[str, Answers]]  # by response


class Response:
    def __init__(self, name: str, variations: Sequence[Variation], bot: Surroundings, stands_for: str = "") -> None:
        """One with no name takes the vetoes of the response that it `stands_for`, and has no situations."""
        self._stands_for, self._answers = stands_for, bot.answers
        self.from_pool = tags.is_from_pool(name, variations, bot.config)
        self.variations, self.left_to_rasa = variations, left_to_rasa(variations)
        self.name, self._config, self._planner = name, bot.config, bot.planner
        self._voices: dict[int, Voice] = {}
        self.has_placeholders = bot.config.has_placeholders or has_braces(variations)
        self._planning = threading.Lock()
        by_text = [variation_digest(text_of(variation)) for variation in variations]
        # Variations with one text may still differ in their buttons or their image.
        self.digests = [
            digest
            if by_text.count(digest) == 1
            else variation_digest(json.dumps(variation, default=str).encode().hex())
            for digest, variation in zip(by_text, variations, strict=True)
        ]

    def plans(self) -> list[Plan]:
        return [voice.picker.plan for voice in self.voices()]

    def voices(self) -> list[Voice]:
        return list(map(self.voice, range(len(self.variations))))

    def voice(self, index: int) -> Voice:
        if voice := self._voices.get(index):
            return voice
        with self._planning:  # the background thread may be at it already
            if index not in self._voices:
                self._voices[index] = self._voice(index)
        return self._voices[index]

    @cached_property
    def whole_messages(self) -> list[tuple[Option, WholeMessage]]:
        """The project's, less the vetoed ones."""
        normal_form = self._config.pool.tokenizer.normal_form
        vetoed, listed = set(map(normal_form, self._vetoed())), self._config.amendments.messages.get(self.name, ())
        return [(_option(each.wording), each) for each in listed if normal_form(each.wording.text) not in vetoed]

    @cached_property
    def has_conditions(self) -> bool:
        if self.whole_messages:
            return True
        return self._config.has_conditions and any(voice.situated for voice in self.voices())

    def _voice(self, index: int) -> Voice:
        variation, config = self.variations[index], self._config
        plan = self._plan_from_pool() if self.from_pool else self._plan(variation)
        nearest = config.strategy == "nearest"
        picker = Picker(
            plan,
            keep_first=config.keep_first,
            nearest=nearest,
            has_own_text=not self.from_pool,
            variation=self.digests[index],
        )
        text = plan.template or next((option.text for option in plan.parts[0].wordings), "")
        language, names = self._planner.language_of(text), config.languages.default.lead_ins.cues
        role = (
            Role()
            if self._stands_for
            else role_of(self.name, text, has_buttons(variation), picker.has_projects_wordings, language, names)
        )
        outgoing = Outgoing(self.name, frozenset(self.digests), role, names)
        is_open = not (tags.is_locked(self.name, variation, config) or self.left_to_rasa)
        source = None
        has_lead_ins = language.lead_ins.by_purpose and config.has_lead_ins(self.name) and not self._stands_for
        if is_open and has_lead_ins and has_only_plain_placeholders(text):
            answers = partial(self._answers_to, variation)
            source = Source(plan, language, answers, self._vetoed(), config.keep_first)
        return Voice(picker, outgoing, language, source, is_open)

    def _answers_to(self, variation: Variation) -> Answers:
        known = self._answers().get(self.name) if self.name.startswith(ASK_PREFIX) else None
        return (known or Answers())._replace(buttons=tuple(button_titles(variation)))

    def _plan(self, variation: Variation) -> Plan:
        text, tag = text_of(variation), tags.tag_of(self.name, variation, self._config)
        act = tags.find_act(tag, self._config) if tag else None
        if tags.is_locked(self.name, variation, self._config):
            return Plan.unchanged(text, reasons.LOCKED, (act.name,) if act else ())
        if self.left_to_rasa:
            return Plan.unchanged(text, reasons.layout(f"left to Rasa, as the response has {self.left_to_rasa}"))
        if tag and not act:
            return Plan.unchanged(text, reasons.UNKNOWN_TAG)
        return self._planner.plan(
            text,
            tag=act,
            other_variations=[text_of(other) for other in self.variations if text_of(other) not in ("", text)],
            has_buttons=has_buttons(variation),
            added=self._config.amendments.added.get(self.name, ()),
            vetoed=self._vetoed(),
        )

    def _vetoed(self) -> list[str]:
        return [veto.text for veto in self._config.amendments.vetoes_of(self.name or self._stands_for)]

    def _plan_from_pool(self) -> Plan:
        """A response that is missing from the domain has its act's wordings, in the order of the file."""
        act = tags.find_act(self._config.tags[self.name][0], self._config)
        wordings = [w for w in act.wordings if w.spoken and (w.register == "neutral" or not act.builtin)] if act else []
        part = Part("", "", (act.name,) if act else (), "tag", tuple(map(_option, wordings)))
        plan = Plan("", (part if wordings else part.because(reasons.EMPTY_ACT),), "", self._config.pool.tokenizer)
        (part,) = with_vetoes(plan, self._vetoed()).with_situated_apart().parts
        if self._config.is_locked(self.name):
            part = replace(part, wordings=part.wordings[:1], situated=())
        return replace(plan, parts=(part,))


def _option(wording: Wording) -> Option:
    text, after = wording.text, (wording.after,) if wording.after else ()
    return Option(text, digest_of(text), after=after, slots=placeholders(text), when=wording.when)
