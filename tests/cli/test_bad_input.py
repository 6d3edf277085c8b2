"""No command shows a traceback, whatever a bot's files hold."""

import json
import random

import pytest

COMMANDS = [
    ["check"],
    ["init", "--lock"],
    ["swap", "Hi!"],
    ["review", "--export"],
    ["export", "-o", "all.csv"],
    ["import", "all.csv"],
]
ODD = [
    None,
    "",
    " ",
    7,
    True,
    [],
    {},
    [[]],
    [None],
    {"x": None},
    [{"x": [1]}],
    "Hi {",
    "{a} Hi!",
    "=1",
    "😀",
    "a\n\nb",
    "*",
]
BOT = {
    "domain.yml": {
        "slots": {"a": {"initial_value": "x"}},
        "forms": {"f": {"required_slots": ["a"]}},
        "actions": ["action_x"],
        "responses": {
            "utter_a": [
                {"text": "Hi! I sell kites.", "buttons": [{"title": "Go", "payload": "/go"}], "image": "x"},
                {"text": "No.", "condition": [{"name": "a", "value": "x"}], "channel": "c", "metadata": {"act": "no"}},
            ],
            "utter_ask_a": [{"text": "What is your name?", "custom": {"x": 1}}],
        },
    },
    "data/stories.yml": {
        "stories": [
            {
                "story": "s",
                "steps": [
                    {"or": [{"intent": "i", "user": "hi", "entities": [{"a": "x"}]}]},
                    {"slot_was_set": [{"a": "y"}]},
                    {"action": "utter_a"},
                    {"action": "f"},
                    {"active_loop": "f"},
                    {"action": "utter_no"},
                ],
            }
        ],
        "flows": {"w": {"steps": [{"collect": "a"}]}},
    },
    "ctxswap.yml": {
        "acts": {"no": ["Never.", {"text": "Nope.", "after": ["i"]}], "yes": ["Yes."]},
        "frames": {"stock": ["We stock <noun>.", "We have <noun>."]},
        "responses": {"utter_no": "no"},
        "added": {"utter_a": [{"text": "Kites!", "replaces": "I sell kites."}]},
        "vetoed": {"utter_a": ["Hello!"]},
        "locked": ["utter_x"],
    },
    "ctxswap.drafts.yml": {"drafts": {"utter_a": [{"text": "Kites here.", "replaces": "I sell kites."}]}},
    "endpoints.yml": {"nlg": {"type": "ctxswap.rasa.ContextualParaphraser"}},
    "config.yml": {"pipeline": [{"name": "x"}]},
}


def damaged(value, rng):
    if rng.random() < 0.02:
        return rng.choice(ODD)
    if isinstance(value, dict):
        return {key: damaged(item, rng) for key, item in value.items()}
    return [damaged(item, rng) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("seed", range(40))
def test_values_of_the_wrong_kind_get_a_message_or_are_passed_over(run, write, seed):
    rng = random.Random(seed)
    for name, content in BOT.items():
        write(name, json.dumps(damaged(content, rng)).encode())
    for command in COMMANDS:
        status, printed = run(*command)
        assert (status in (0, 1), bool(printed)) == (True, True)
        if command[0] == "import" and not status:
            assert printed.endswith("No changes.\n")


@pytest.mark.parametrize("command", [*COMMANDS[1:5], ["preview"]], ids=" ".join)
def test_an_encoder_that_raises_is_named(run, load, command):
    load("encoder: helpers:Broken", utter_a="Hi!")
    status, printed = run(*command)
    assert (status, "The encoder failed with RuntimeError('out of order')" in printed) == (1, True)
