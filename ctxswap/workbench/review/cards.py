"""What the page shows of one response. templates/card.html lays it out."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ctxswap.bot import tags
from ctxswap.bot.variations import Variation, button_titles
from ctxswap.planning.amending import VETO
from ctxswap.planning.coverage import ways
from ctxswap.planning.plan import Part, Plan, Refusal
from ctxswap.planning.reasons import NO_WORDS
from ctxswap.planning.retelling.reteller import Retelling, Retellings
from ctxswap.pool.amendments import EVERYWHERE, WholeMessage
from ctxswap.pool.conditions import ANNOYED, ASKED_AGAIN, NOT_UNDERSTOOD, RESUMED, SAID_AGAIN
from ctxswap.smalltalk.lexicon import Topic
from ctxswap.swapper import SMALL_TALK_RESPONSE
from ctxswap.text.digests import digest_of
from ctxswap.workbench.drafts import Draft
from ctxswap.workbench.segments import Segment, sentences_of
from ctxswap.workbench.sensitive import Sensitivity, sensitivity
from ctxswap.workbench.workspace import Workspace

_TITLES = {
    NOT_UNDERSTOOD: "Not understood",
    ASKED_AGAIN: "Asked again",
    RESUMED: "After a digression",
    SAID_AGAIN: "Said again",
    ANNOYED: "To an annoyed user",
}


class ShownWording(NamedTuple):
    text: str
    condition: str
    is_added: bool
    of_own_act: bool
    when: str


class Vetoed(NamedTuple):
    text: str
    scope: str  # empty if the veto is for this response alone


class Editor(NamedTuple):
    """The button that adds a wording to a segment, with the segment's drafts."""

    label: str
    replaces: str
    act: str | None
    drafts: list[Draft]
    rejected: list[Draft]


class Row(NamedTuple):
    text: str
    note: str  # its acts, or why it cannot vary
    replaces: str
    wordings: list[ShownWording]
    vetoed: list[Vetoed]
    refused: list[Refusal]
    editors: list[Editor] | None  # only the last row of a segment has them


class ShownSituation(NamedTuple):
    title: str
    retellings: list[Retelling]


class ShownVariation(NamedTuple):
    conditions: list[str]
    heading: str
    segments: list[list[Row]]
    buttons: list[str]
    attachments: dict[str, str]
    situations: list[ShownSituation]
    vetoed: list[Vetoed]  # of the situations


@dataclass(frozen=True)
class Card:
    id: str
    response: str
    title: str
    plans: Sequence[Plan]
    variations: list[ShownVariation]
    ways: int
    ways_in_turn: int = 0  # 0 if it can take no wording
    takes_wordings: bool = False
    locked: bool = False
    locked_by_settings: bool = False  # and not only in the domain
    sensitivity: Sensitivity | None = None
    question: str = ""  # of a small-talk topic
    messages: Sequence[WholeMessage] = ()
    vetoed_messages: Sequence[Vetoed] = ()
    takes_messages: bool = False

    @property
    def filters(self) -> list[str]:
        """Those that find the card."""
        rows = [row for variation in self.variations for rows in variation.segments for row in rows]
        holds = {
            "chosen": any(row.vetoed or any(wording.is_added for wording in row.wordings) for row in rows)
            or any((self.messages, self.vetoed_messages, *(variation.vetoed for variation in self.variations))),
            "drafts": any(editor.drafts for row in rows for editor in row.editors or ()),
            "locked": self.locked,
            "sensitive": self.sensitivity,
            "single": self.ways <= 1 and self.takes_wordings,
            "varies": self.ways > 1,
        }
        return [name for name, found in holds.items() if found]


def card_id(name: str) -> str:
    return "r" + hashlib.sha256(name.encode(errors="replace")).hexdigest()[:12]


def response_card(workspace: Workspace, name: str) -> Card:
    variations, plans, editable = (
        workspace.swapper.responses[name],
        workspace.swapper.plans(name),
        workspace.segments(name),
    )
    locked = bool(variations) and all(tags.is_locked(name, variation, workspace.config) for variation in variations)
    rows, messages = _Rows(workspace, name, editable), workspace.swapper.whole_messages(name)
    shown = list(map(rows.variation, plans, variations, workspace.retellings(name)))
    added = workspace.config.amendments.messages.get(name, ()) if workspace.is_open(name) else ()
    return Card(
        card_id(name),
        name,
        name,
        plans,
        shown,
        workspace.ways(name),
        ways_in_turn=workspace.ways_in_turn(name) if editable else 0,
        takes_wordings=bool(editable),
        locked=locked,
        locked_by_settings=workspace.config.is_locked(name),
        sensitivity=None if locked else sensitivity(name, variations),
        messages=messages,
        vetoed_messages=rows.vetoed(message.wording.text for message in added if message not in messages),
        takes_messages=workspace.is_open(name),
    )


def small_talk_card(workspace: Workspace, topic: Topic) -> Card:
    plans, title = workspace.swapper.plan_answers(topic.answers), f"{SMALL_TALK_RESPONSE}: {topic.name}"
    rows, key = (
        _Rows(workspace, SMALL_TALK_RESPONSE, []),
        card_id("\n".join([title, *(plan.template for plan in plans)])),
    )
    shown = [rows.variation(plan, {}, {}) for plan in plans]
    return Card(key, SMALL_TALK_RESPONSE, title, plans, shown, sum(map(ways, plans)), question=topic.questions[0])


class _Rows:
    def __init__(self, workspace: Workspace, response: str, editable: list[Segment]) -> None:
        self._workspace, self._name, self._editable = workspace, response, editable
        amendments = workspace.config.amendments
        self._added = {digest_of(addition.wording.text) for addition in amendments.added.get(response, ())}
        self._scopes = {
            workspace.normal_form(veto.text): " everywhere" if veto.pattern == EVERYWHERE else f" for {veto.pattern}"
            for veto in amendments.vetoes_of(response)
            if veto.pattern != response
        }

    def variation(self, plan: Plan, variation: Variation, retold: Mapping[str, Retellings]) -> ShownVariation:
        sentences = [sentence for sentence in sentences_of(plan) if sentence.has_words or sentence.varies]
        heading, segments = "", []
        if any(sentence.varies or self._workspace.waiting(self._name, sentence) for sentence in sentences):
            heading = plan.template.strip() if len(plan.parts) > 1 else ""
            segments = [[self._row(part, sentence) for part in sentence.parts] for sentence in sentences]
        elif plan.template.strip():  # one row says it all
            segments = [[self._unvaried(Segment(plan.parts), sentences)]]
        features = button_titles(variation), _attachments(variation)
        vetoed = self.vetoed(text for retellings in retold.values() for text in retellings.vetoed)
        return ShownVariation(_conditions(variation), heading, segments, *features, _situations(retold), vetoed)

    def vetoed(self, texts: Iterable[str]) -> list[Vetoed]:
        return [Vetoed(text, self._scopes.get(self._workspace.normal_form(text), "")) for text in dict.fromkeys(texts)]

    def _row(self, part: Part, sentence: Segment) -> Row:
        wordings = [
            ShownWording(
                option.text,
                option.condition,
                option.digest in self._added,
                bool(sentence.own_act),
                str(option.when or ""),
            )
            for option in (*part.wordings, *part.situated)
        ]
        editors = self._editors([(sentence, "Add a wording")]) if part is sentence.parts[-1] else None
        note = ", ".join(part.acts) if wordings else part.why
        return Row(part.text, note, sentence.text, wordings, self._vetoed([part]), _refused([part]), editors)

    def _unvaried(self, whole: Segment, sentences: list[Segment]) -> Row:
        note = "; ".join(dict.fromkeys(part.why for part in whole.parts if part.why_code != NO_WORDS.code))
        labelled = [(sentence, "Add a wording") for sentence in sentences]
        if len(sentences) > 1:
            labelled = [
                (whole, "Add a wording of it all"),
                *((s, f"of sentence {n}") for n, s in enumerate(sentences, 1)),
            ]
        vetoed, refused = self._vetoed(whole.parts), _refused(whole.parts)
        return Row(whole.text, note, whole.text, [], vetoed, refused, self._editors(labelled))

    def _vetoed(self, parts: Sequence[Part]) -> list[Vetoed]:
        return self.vetoed(refusal.wording for part in parts for refusal in part.refused if refusal.guard == VETO)

    def _editors(self, labelled: list[tuple[Segment, str]]) -> list[Editor]:
        workspace, name = self._workspace, self._name
        return [
            Editor(
                label,
                segment.text,
                segment.own_act,
                workspace.waiting(name, segment),
                workspace.rejected(name, segment),
            )
            for segment, label in labelled
            if segment in self._editable
        ]


def _situations(retold: Mapping[str, Retellings]) -> list[ShownSituation]:
    by_title: dict[str, list[Retelling]] = {}
    for name, retellings in retold.items():
        for each in sorted(retellings.usable, key=lambda each: (not each.lead_in, each.when.attempt or (0,))):
            attempt = f", attempt {each.when.attempt}" if each.when.attempt else ""
            by_title.setdefault(_TITLES[name] + (attempt if each.lead_in else ", with no lead-in"), []).append(each)
    return [ShownSituation(*entry) for entry in by_title.items()]


def _refused(parts: Sequence[Part]) -> list[Refusal]:
    return [refusal for part in parts if part.acts for refusal in part.refused if refusal.guard != VETO]


def _conditions(variation: Variation) -> list[str]:
    terms = []
    if condition := variation.get("condition"):
        for each in condition if isinstance(condition, list) else [condition]:
            value = json.dumps(each.get("value"), ensure_ascii=False) if isinstance(each, dict) else ""
            terms.append(f"{each.get('name')} is {value}" if value else str(each))
    return terms + ([f"the channel is {variation['channel']}"] if variation.get("channel") else [])


def _attachments(variation: Variation) -> dict[str, str]:
    return {
        key: content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        for key in ("image", "attachment", "custom", "elements")
        if (content := variation.get(key))
    }
