"""What a bot's files say beside its responses: slots, forms, and the conversations in stories, rules and flows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from ctxswap.bot.project import Project, yaml_under
from ctxswap.errors import Problems, ProjectError
from ctxswap.files.text import read_text
from ctxswap.files.yaml_tree import Node, read_yaml
from ctxswap.picking.situations.fallbacks import NLU_FALLBACK
from ctxswap.picking.turns import REQUESTED_SLOT
from ctxswap.pool.conditions import NOT_UNDERSTOOD

_DEFAULT_SLOTS = (REQUESTED_SLOT, "session_started_metadata")
_ACTIONS_THAT_SAY = {"action_default_fallback": "utter_default"}


class Turn(NamedTuple):
    kind: str  # user, action, slot, or event for one that a replay records but does not show
    name: str  # the intent, the action or response, the slot, or the event's kind
    # What the user typed, the other action that sends the response, the slot's value, or the event's name.
    value: Any = None


@dataclass
class Story:
    name: str
    kind: str  # story, rule, flow, log or trouble
    turns: list[Turn]


@dataclass
class Outline:
    slots: dict[str, Any] = field(default_factory=lambda: dict.fromkeys(_DEFAULT_SLOTS))  # with their initial values
    actions: set[str] = field(default_factory=set)  # listed in the domain, or named in any story
    stories: list[Story] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)

    def situations_of(self, response: str) -> tuple[str, ...]:
        """Those that only the stories and rules tell."""
        return (NOT_UNDERSTOOD,) if response in self._fallbacks else ()

    @cached_property
    def _fallbacks(self) -> set[str]:
        """The actions that come first after nlu_fallback."""
        pairs = (pair for story in self.stories for pair in pairwise(t for t in story.turns if t.kind != "slot"))
        return {turn.name for user, turn in pairs if user[:2] == ("user", NLU_FALLBACK) and turn.kind == "action"}


def outline_files(project: Project) -> list[Path]:
    """A lone domain file may leave its slots to the files beside it."""
    files = list(project.files)
    if len(files) == 1 and files[0].name not in ("domain.yml", "domain.yaml"):
        files += sorted(files[0].parent.glob("domain*.y*ml"))
    tests = (path for path in yaml_under(project.folder / "tests") if path.name.startswith("test_"))
    return list(dict.fromkeys([*files, *yaml_under(project.folder / "data"), *tests]))


def read_outline(project: Project, containing: str = "") -> Outline:
    """Of the files that contain that text."""
    outline, roots = Outline(), []
    for path in outline_files(project):
        try:
            roots += [read_yaml(path)] if not containing or containing in read_text(path) else []
        except ProjectError as error:
            outline.problems += error.problems
    forms = {name: _required_slots(form) for root in roots for name, _, form in _section(root, "forms").entries()}
    for root in roots:
        outline.slots |= {
            name: _value(slot.get("initial_value")) for name, _, slot in _section(root, "slots").entries()
        }
        outline.actions |= {item.text for item in _section(root, "actions").members() if item.text}
        for section, kind in (("stories", "story"), ("rules", "rule")):
            for story in _section(root, section).items or ():
                steps = [*_section(story, "condition").members(), *_section(story, "steps").members()]
                turns = _Walk(project, forms).turns(steps)
                outline.stories.append(Story(_section(story, kind).text or f"line {story.line}", kind, turns))
        for name, _, flow in _section(root, "flows").entries():
            outline.stories.append(Story(name, "flow", list(_flow_turns(_section(flow, "steps")))))
    outline.actions |= {turn.name for story in outline.stories for turn in story.turns if turn.kind == "action"}
    return outline


def read_fallback_rules(project: Project) -> Outline:
    """Enough for `situations_of`, and quick even beside much training data."""
    return read_outline(project, f"intent: {NLU_FALLBACK}")


def _section(node: Node, name: str) -> Node:
    return node.get(name) or Node(node.file, node.line, "", plain=True)


def _value(node: Node | None) -> Any:
    try:
        return node.value() if node else None
    except ProjectError:
        return None


def _required_slots(form: Node) -> list[str]:
    required = form.get("required_slots") or form
    return [item.text for item in required.items or () if item.text] + [name for name, _, _ in required.entries()]


class _Walk:
    """Stories leave out a form's questions and a retrieval intent's answer, so they are put back."""

    def __init__(self, project: Project, forms: dict[str, list[str]]) -> None:
        self._responses, self._forms = project.responses, forms
        self._intent, self._filled, self._asking = "", set[str](), dict[str, str]()
        self._interrupted = False  # another action has run since a form last asked

    def turns(self, steps: list[Node]) -> list[Turn]:
        steps = [(_section(step, "or").members() or [step])[0] for step in steps]
        return [turn for index, step in enumerate(steps) for turn in self._turns(step, steps[index + 1 : index + 4])]

    def _turns(self, step: Node, following: list[Node]) -> Iterator[Turn]:
        if (intent := _section(step, "intent").text) or step.get("user"):
            self._intent = intent or ""
            yield Turn("user", self._intent, (_section(step, "user").text or "").strip())
        for listed in ("entities", "slot_was_set"):
            for item in _section(step, listed).members():
                self._filled |= {item.text or "", *(name for name, _, value in item.entries() if not value.is_null)}
                yield from (Turn("slot", name, _value(value)) for name, _, value in item.entries())
        if (form := _section(step, "active_loop").text or "") in self._forms and self._forms[form]:
            self._asking.setdefault(form, self._forms[form][0])  # a rule may begin in the middle of a form
        if action := _section(step, "action").text:
            if action in self._forms:
                yield from self._questions(action, following)
                return
            self._interrupted = True
            if self._intent.startswith(f"{action.removeprefix('utter_')}/"):
                yield Turn("action", f"utter_{self._intent}")
            else:
                yield Turn("action", _ACTIONS_THAT_SAY.get(action, action))

    def _questions(self, form: str, following: list[Node]) -> Iterator[Turn]:
        """A form that goes on asks for its first empty slot. One that ends has asked for the others too."""
        ends = False
        for step in takewhile(lambda step: not (step.get("action") or step.get("intent")), following):
            ends |= (loop := step.get("active_loop")) is not None and loop.is_null
        empty = [slot for slot in self._forms[form] if slot not in self._filled]
        answered = self._asking.pop(form, None)
        if not ends and empty:
            self._asking[form] = empty[0]
        yield Turn("event", "action", form)
        if not self._interrupted:  # stories leave out the slots that a user fills, so this was no refusal
            yield Turn("slot", REQUESTED_SLOT, None)
        self._interrupted = False
        for slot in [slot for slot in empty if slot != answered] if ends else empty[:1]:
            own = f"utter_ask_{form}_{slot}"
            yield Turn("slot", REQUESTED_SLOT, slot)
            yield Turn("action", own if own in self._responses else f"utter_ask_{slot}", form)
        if ends:
            yield Turn("slot", REQUESTED_SLOT, None)


def _flow_turns(node: Node) -> Iterator[Turn]:
    """A flow's branches follow one another."""
    for child in node.items or ():
        yield from _flow_turns(child)
    for name, _, value in node.entries():
        if name == "action" and value.text:
            yield Turn("action", value.text)
        elif name == "collect" and value.text:
            yield Turn("action", _section(node, "utter").text or f"utter_ask_{value.text}")
        else:
            yield from _flow_turns(value)
