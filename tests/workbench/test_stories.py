"""Stories and logs, the ranking, and replays."""

import csv
import json
import random

import pytest
from helpers import say

from ctxswap.bot.outline import Story, Turn, read_outline
from ctxswap.bot.project import read_project
from ctxswap.bot.tracker_log import read_log
from ctxswap.errors import ProjectError
from ctxswap.workbench.ranking import Need, rank
from ctxswap.workbench.replay import replay
from ctxswap.workbench.workspace import Workspace

EVENTS = [
    {"event": "user", "text": "when?", "parse_data": {"intent": {"name": "faq"}}},
    {"event": "action", "name": "utter_faq"},
    {"event": "bot", "text": "At 9.", "metadata": {"utter_action": "utter_faq/hours"}},
    {"event": "action", "name": "order_form"},
    {"event": "bot", "text": "Size?", "metadata": {"utter_action": "utter_ask_size"}},
    {"event": "action", "name": "utter_bye"},
    {"event": "bot", "text": "Bye."},
    {"event": "session_started"},
    {"event": "bot", "text": "Hi.", "metadata": {"template_name": "utter_greet"}},
]
FLAT = [{**event, "sender_id": "ana"} for event in EVENTS]


def actions(story):
    return [turn.name for turn in story.turns if turn.kind == "action"]


def story(*names):
    return Story("s", "story", [Turn("action", name) for name in names])


def test_forms_retrieval_intents_and_flows_become_their_responses(write, tmp_path):
    write("domain.yml", "forms: {f: {required_slots: [size, colour]}}\nresponses: {utter_ask_f_colour: [{text: x}]}")
    write(
        "data/all.yml",
        """
        stories:
          - story: interrupted
            steps:
              - action: f
              - active_loop: f
              - or: [{intent: faq/hours}, {intent: other}]
              - action: utter_faq
              - action: f
              - intent: inform
              - action: f
              - active_loop: null
              - action: action_default_fallback
        flows:
          pay: {steps: [{collect: sum, next: [{if: x, then: [{action: utter_no}]}]}, {collect: y, utter: utter_why}]}
        """,
    )
    told, flow = read_outline(read_project(tmp_path)).stories
    assert actions(told) == [
        "utter_ask_size",
        "utter_faq/hours",
        "utter_ask_size",
        "utter_ask_f_colour",
        "utter_default",
    ]
    assert actions(flow) == ["utter_ask_sum", "utter_no", "utter_why"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"sender_id": "ana", "events": EVENTS}, indent=2),
        json.dumps([{"sender_id": "ana", "events": EVENTS}]),
        json.dumps(FLAT),
        "\r\n\r\n".join(map(json.dumps, FLAT)),
    ],
)
def test_each_form_of_a_log_gives_the_same_sessions(write, text):
    first, second = read_log(write("log.json", text.encode("utf-16")))
    assert (actions(first), actions(second)) == (["utter_faq/hours", "utter_ask_size", "utter_bye"], ["utter_greet"])
    assert (first.name, first.turns[0]) == ("ana", ("user", "faq", "when?"))


def test_the_sql_stores_table_is_a_log(write, tmp_path):
    with (tmp_path / "events.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["id", "sender_id", "data"], *([0, "ana", json.dumps(event)] for event in EVENTS)])
    assert read_log(tmp_path / "events.csv") == read_log(write("log.json", json.dumps(FLAT)))


@pytest.mark.parametrize(("text", "line"), [('{"a": 1}\n{"b": }', 2), ("[]", 1), ("[" * 100_000, 1)], ids=range(3))
def test_a_bad_log_names_its_line(write, text, line):
    with pytest.raises(ProjectError, match=f"log.json:{line}: error"):
        read_log(write("log.json", text))


def test_a_log_with_fields_of_any_type_is_read(write):
    rng, odd = random.Random(0), [None, 1, "x", [], [1], {}, {"intent": 1}, {"utter_action": []}]
    events = [{key: rng.choice([value, *odd]) for key, value in rng.choice(FLAT).items()} for _ in range(2000)]
    assert read_log(write("log.json", json.dumps([*events, *odd, *FLAT])))


def test_word_for_word_repeats_rank_first_and_the_well_supplied_not_at_all():
    stories = [story("often", "rich", "rich", "twice", "twice", "locked", "locked"), story(*["worn"] * 5, "often")]
    ways = {"unsaid": 1, "often": 1, "rich": 9, "twice": 2, "worn": 3, "locked": 0}
    ranked = rank(stories, ways)
    assert [need.response for need in ranked] == ["worn", "twice", "often", "unsaid"]
    assert ranked[0] == Need("worn", ways=3, said=5, repeated=4, word_for_word=2)


def test_the_poorest_variation_decides_when_a_response_repeats(load, tmp_path):
    swapper = load(utter_a=["Hi!", "I sell kites."])
    workspace = Workspace.open(tmp_path)
    assert (workspace.ways("utter_a") > 4, workspace.ways_in_turn("utter_a")) == (True, 2)
    assert say(swapper, "utter_a", 4).count("I sell kites.") == 2


def test_a_replay_follows_slots_and_marks_repeats(load):
    paid = {"text": "{name} owes {sum}.", "condition": [{"name": "due", "value": True}]}
    swapper = load(utter_hi="Hi!", utter_due=[paid, "Nothing is due."])
    turns = [Turn("slot", "due", True), Turn("slot", "name", "{sum}<b>"), *story("utter_due", "action_x").turns]
    due, other, *greetings = replay(swapper, Story("s", "story", turns + story("utter_hi", "utter_hi").turns))
    assert (due.plain, due.varied, other.speaker) == ("{sum}<b> owes {sum}.", "{sum}<b> owes {sum}.", "other")
    assert [(line.plain_repeats, line.varied_repeats) for line in greetings] == [(False, False), (True, False)]
