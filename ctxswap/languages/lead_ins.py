"""What a language says when a message comes again, and how it tells what kind of message that is."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from re import Pattern

from ctxswap.errors import Problems
from ctxswap.files.yaml_tree import Node
from ctxswap.files.yaml_values import known_entries, names
from ctxswap.languages.vocabulary import read_entries, read_pattern
from ctxswap.pool.acts import REGISTERS
from ctxswap.pool.conditions import Attempts
from ctxswap.text.tokens import NEVER

# Each is also a cue, which tells the messages that its wordings fit. The first that matches wins.
HINTS = (
    "wants_yes_or_no",
    "wants_if_any",
    "wants_description",
    "wants_email",
    "wants_number",
    "wants_amount",
    "wants_name",
    "wants_thing",
)
KINDS_OF_ANSWER = ("declines", "recaps", "gives_link", "gives_steps", "gives_list")
PURPOSES = (
    "not_understood", "no_answer", "rephrase", "patience", "still", "refused", "ask_anew", "detail", "detail_to_enter",
    "named_buttons", "buttons", "choices", "last_choice", "quoted", "other_words",
    "resumed", "said_again", "at_length", "if_misread",
    "if_incomplete", "plain",
    *HINTS, *KINDS_OF_ANSWER,
)  # fmt: skip
_FRAGMENT = re.compile(r"<<(\w+)>>")
Stages = Mapping[Attempts, Mapping[str, list[str]]]  # the wordings by attempt and register


@dataclass(frozen=True, eq=False)
class Cues:
    """Regular expressions over a text as written, in any letter case. The examples are English."""

    # At the start of a message, with what follows them up to the next word
    cheer: Pattern[str] = NEVER  # "Great!"
    pleasantry: Pattern[str] = NEVER  # fits only the first time: "Hello!", "Good question."
    stale_opener: Pattern[str] = NEVER  # the same before a question: "Thanks!", "And", "I can help with that."
    apology_opener: Pattern[str] = NEVER  # "Sorry,"
    sentence_start: Pattern[str] = NEVER  # tells "Good, what is it?" from "Good, fair or poor?"
    acknowledgement: Pattern[str] = NEVER  # "Noted."

    # A clause anywhere, which a wording for the attempt can replace without loss
    not_understood: Pattern[str] = NEVER  # "Sorry, I didn't get that."
    no_answer: Pattern[str] = NEVER  # "I can't help with that."
    rephrase: Pattern[str] = NEVER  # "Could you rephrase?"

    # A whole sentence
    detail: Pattern[str] = NEVER  # "What is your name?", whose group `detail` is "your name"
    detail_to_enter: Pattern[str] = NEVER  # the same for "Please enter your name."
    preamble: Pattern[str] = NEVER  # need not come again before a question: "I can sign you up."
    uninformative: Pattern[str] = NEVER  # "Glad to help!"

    # Anywhere
    admits_failure: Pattern[str] = NEVER
    asks_for_other_words: Pattern[str] = NEVER
    before_still: Pattern[str] = NEVER  # the word "still" can follow it
    urgent_or_fatal: Pattern[str] = NEVER  # nothing may stand before such a message
    offers_more: Pattern[str] = NEVER  # "Anything else?"
    requests: Pattern[str] = NEVER  # asks for an answer without a question
    tells_how_to_answer: Pattern[str] = NEVER  # "Click a button."
    invites: Pattern[str] = NEVER  # "Let me know if you need more."
    retry: Pattern[str] = NEVER  # "Try again."
    way_back: Pattern[str] = NEVER  # "Let's continue."
    assent: Pattern[str] = NEVER  # "Sure,"
    regret: Pattern[str] = NEVER  # as good as an apology: "I'm afraid"
    refers_back: Pattern[str] = NEVER  # "Is that right?" needs the sentence before it
    formal: Pattern[str] = NEVER
    casual: Pattern[str] = NEVER

    # What a question wants, and what an answer does
    wants_yes_or_no: Pattern[str] = NEVER
    wants_if_any: Pattern[str] = NEVER  # "Do you have any questions?"
    wants_description: Pattern[str] = NEVER
    wants_email: Pattern[str] = NEVER
    wants_number: Pattern[str] = NEVER
    wants_amount: Pattern[str] = NEVER
    wants_name: Pattern[str] = NEVER
    wants_thing: Pattern[str] = NEVER  # its group `detail` is the "colour" of "Which colour would you like?"
    wants_much: Pattern[str] = NEVER  # a short answer would not do
    declines: Pattern[str] = NEVER
    recaps: Pattern[str] = NEVER  # tells what was done, or what comes next
    gives_link: Pattern[str] = NEVER
    gives_steps: Pattern[str] = NEVER
    gives_list: Pattern[str] = NEVER

    # In a button's title, a slot's value or a question
    leaves: Pattern[str] = NEVER  # "Cancel" is no answer
    internal_value: Pattern[str] = NEVER  # no user would type it
    alternatives: Pattern[str] = NEVER  # "Inside or outside?" takes no yes

    # In the name of a response or an intent
    fallback_name: Pattern[str] = NEVER
    social_name: Pattern[str] = NEVER
    chat_name: Pattern[str] = NEVER
    reply_name: Pattern[str] = NEVER  # of an intent that only answers the bot


@dataclass(frozen=True, eq=False)
class LeadIns:
    cues: Cues = field(default_factory=Cues)
    by_purpose: Mapping[str, Stages] = field(default_factory=dict)

    def stages(self, purpose: str, register: str) -> Iterator[tuple[Attempts, list[str]]]:
        """Neutral wordings stand in where the register has none."""
        for attempts, wordings in self.by_purpose.get(purpose, {}).items():
            yield attempts, wordings.get(register) or wordings.get("neutral", [])


def read_lead_ins(folder: Path) -> LeadIns:
    """From lead_ins.yml and cues.yml. Raises ProjectError with every mistake in them."""
    problems = Problems()
    purposes = read_entries(folder / "lead_ins.yml", PURPOSES, problems)
    cues = read_entries(folder / "cues.yml", ("fragments", *(cue.name for cue in fields(Cues))), problems)
    fragments: dict[str, str] = {}

    def expanded(node: Node) -> str:
        for name in set(_FRAGMENT.findall(node.text or "")) - fragments.keys():
            problems.error(node.place, f"There is no fragment {name!r}.", "Define it further up, under `fragments`.")
        return _FRAGMENT.sub(lambda found: f"(?:{fragments.get(found[1], '')})", node.text or "")

    for name, _, node in cues.pop("fragments", Node("", 0)).entries():
        fragments[name] = expanded(node)

    def pattern(node: Node) -> Pattern[str]:
        source = expanded(node)
        return read_pattern(Node(node.file, node.line, source.replace("'", "['’]")), problems, re.IGNORECASE)

    lead_ins = LeadIns(
        Cues(**{name: pattern(node) for name, node in cues.items()}),
        {purpose: _stages(node, problems) for purpose, node in purposes.items()},
    )
    problems.raise_errors()
    return lead_ins


def _stages(node: Node, problems: Problems) -> Stages:
    stages = {}
    for name, key, value in node.entries():
        if attempts := Attempts.parse(name):
            lists = dict(known_entries(value, REGISTERS, problems)) if value.pairs else {"neutral": value}
            stages[attempts] = {register: names(listed, problems) for register, listed in lists.items()}
        else:
            problems.error(key.place, "Expected an attempt.", "Write a number such as 2, or 3+.")
    return stages
