import json
import logging
from itertools import pairwise

import pytest
from helpers import all_messages, say

from ctxswap import Conversation

POOL = """
encoder: helpers:ByLength
acts:
  wait: [aaaa, bbbbbbb, ccccc, dddddddddd]
responses:
  utter_wait: wait
"""
LUNCH = """
acts:
  decline:
    - I don't have time today.
    - {text: I ate a lot already., after: [invite_lunch]}
    - Maybe another day.
  small:
    - A small one, please.
    - I ate a lot already.
    - I'm not very hungry.
responses: {utter_decline: decline}
"""


def test_the_nearest_wording_comes_first_then_the_authors_then_the_rest(load):
    said = say(load(POOL, utter_wait="aaaa"), "utter_wait", 6)
    assert said == ["ccccc", "aaaa", "bbbbbbb", "dddddddddd", "ccccc", "aaaa"]


def test_keep_first_starts_with_the_authors_text(load):
    assert say(load(POOL + "keep_first: true", utter_wait="aaaa"), "utter_wait", 2) == ["aaaa", "ccccc"]


def test_the_nearest_strategy_ignores_the_history(load):
    assert say(load(POOL + "strategy: nearest", utter_wait="aaaa"), "utter_wait", 3) == ["ccccc"] * 3


def test_the_two_distances_order_wordings_differently(load):
    config = "encoder: helpers:ByLength\nacts: {x: [aaaaaaaaaa, bbbbb, cccccccccccccccc]}\ndistance: "
    assert say(load(config + "euclidean", utter_x="aaaaaaaaaa"), "utter_x", 1) == ["bbbbb"]
    assert say(load(config + "cosine", utter_x="aaaaaaaaaa"), "utter_x", 1) == ["cccccccccccccccc"]


def test_a_pair_scorer_orders_wordings(load):
    swapper = load("encoder: helpers:SharedLetters\nacts: {x: [abc, xyz, abd]}", utter_x="abc")
    assert say(swapper, "utter_x", 3) == ["abd", "abc", "xyz"]


def test_memory_limits_what_counts_as_heard(load):
    assert say(load(POOL + "memory: 1", utter_wait="aaaa"), "utter_wait", 4) == ["ccccc", "aaaa"] * 2


def test_a_wording_is_heard_whichever_response_or_action_said_it(load):
    swapper, conversation = load(POOL, utter_wait="aaaa", utter_other="aaaa"), Conversation()
    conversation.add({"text": "Ccccc."})
    assert say(swapper, "utter_other", 1, conversation) == ["aaaa"]
    assert say(swapper, "utter_wait", 1, conversation) == ["bbbbbbb"]


@pytest.mark.parametrize("text", ["A1. B1.", "A1. Fixed text. B1.", "A1. B1. C1."])
def test_a_message_comes_again_only_after_every_combination(load, text):
    swapper = load("acts: {a: [A1., A2., A3.], b: [B1., B2., B3.], c: [C1., C2.]}", utter_x=text)
    messages = all_messages(swapper.plans("utter_x")[0])
    said = say(swapper, "utter_x", 2 * len(messages))
    assert len(messages) >= 9
    assert set(said[: len(messages)]) == set(said[len(messages) :]) == messages


def test_all_variations_are_used_before_any_built_in_wording(load):
    own = ["Hi!", "Good to have you here.", "Hello!"]
    said = say(load(utter_greet=own), "utter_greet", 9)
    assert sorted(said[:3]) == sorted(own)
    assert set(said) > set(own)
    assert all(first != second for first, second in pairwise(said))


def test_ties_follow_the_sender_and_nothing_else(load):
    first = [
        [say(load(utter_x=["a", "b", "c"]), "utter_x", 1, Conversation(f"user{n}"))[0] for n in range(20)] for _ in "12"
    ]
    assert first[0] == first[1]
    assert set(first[0]) == {"a", "b", "c"}


def test_after_needs_the_last_intent(load):
    swapper = load(LUNCH, utter_decline="I don't have time today.")
    assert "I ate a lot already." in say(swapper, "utter_decline", 3, Conversation(intents=("invite_lunch",)))
    assert "I ate a lot already." not in say(swapper, "utter_decline", 6, Conversation(intents=("invite_film",)))


def test_after_accepts_the_act_of_the_bots_last_message(load):
    swapper = load(
        "acts: {x: [Plain., {text: As I greeted you., after: builtin/greet}]}", utter_x="Plain.", utter_hi="Hi!"
    )
    conversation = Conversation()
    assert say(swapper, "utter_x", 1, conversation) == ["Plain."]
    say(swapper, "utter_hi", 1, conversation)
    assert say(swapper, "utter_x", 1, conversation) == ["As I greeted you."]


def test_an_untagged_text_of_several_acts_takes_only_wordings_that_have_them_all(load):
    assert set(say(load(LUNCH, utter_x="I ate a lot already."), "utter_x", 4)) == {"I ate a lot already."}
    tagged = load(LUNCH, utter_x={"text": "I ate a lot already.", "metadata": {"act": "small"}})
    assert set(say(tagged, "utter_x", 3)) == {"A small one, please.", "I ate a lot already.", "I'm not very hungry."}


def test_a_response_missing_from_the_domain_is_spoken_from_the_pool(load):
    assert say(load(LUNCH, utter_x="x"), "utter_decline", 3) == [
        "I don't have time today.",
        "Maybe another day.",
        "I don't have time today.",
    ]


def test_a_wording_holds_every_placeholder_and_extra_ones_need_values(load):
    swapper = load('acts: {x: ["{km} km", "{km} km, {name}", Far]}\nresponses: {utter_x: x}', utter_x="It is {km} km")
    assert set(say(swapper, "utter_x", 5, Conversation(slots={"km": 3, "name": None}))) == {"3 km", "It is 3 km"}
    assert "0 km, Ana" in say(swapper, "utter_x", 3, Conversation(slots={"km": 3, "name": "Ana"}), values={"km": 0})
    assert "lacks {km}" in swapper.warnings[0].message


def test_a_response_tag_spares_conditional_and_channel_variations(load):
    closed = {"text": "Closed.", "condition": [{"type": "slot", "name": "open", "value": False}]}
    swapper = load(POOL, utter_wait=["aaaa", closed, {"text": "On Slack.", "channel": "slack"}])
    assert set(say(swapper, "utter_wait", 4, Conversation(slots={"open": False}))) == {"Closed."}
    assert set(say(swapper, "utter_wait", 4, channel="slack")) == {"On Slack."}


def test_a_domain_text_never_becomes_another_variations_wording(load):
    with_buttons = {"text": "ccccc", "buttons": [{"title": "t", "payload": "/p"}]}
    swapper, conversation = load(POOL, utter_wait=["aaaa", with_buttons]), Conversation()
    for _ in range(12):
        conversation.add(message := swapper.respond("utter_wait", conversation))
        assert message["text"] not in ("aaaa", "ccccc") or ("buttons" in message) == (message["text"] == "ccccc")


@pytest.mark.parametrize(
    ("config", "variation"),
    [
        ("locked: [utter_*]", "Hello!"),
        ("builtin: false", "Hello!"),
        ("", {"text": "Hello!", "metadata": {"rephrase": False}}),
    ],
)
def test_a_locked_text_never_changes(load, config, variation):
    assert set(say(load(config, utter_x=variation), "utter_x", 5)) == {"Hello!"}


def test_a_built_in_tag_cannot_lose_the_texts_content(load):
    swapper = load(
        "responses: {utter_a: builtin/greet, utter_b: builtin/greet}", utter_a="Hi!", utter_b="Hi from Acme!"
    )
    assert len(set(say(swapper, "utter_a", 3))) == 3
    assert set(say(swapper, "utter_b", 3)) == {"Hi from Acme!"}


def test_the_record_is_plain_json_with_the_reason(load):
    message = load(POOL, utter_wait="aaaa").respond("utter_wait")
    record = json.loads(json.dumps(message))["ctxswap"]
    assert (record["original"], record["chosen"]) == ("aaaa", "ccccc")
    assert record["parts"] == [{"text": "ccccc", "act": "wait", "distance": 1.0, "reason": "not heard yet"}]


def test_a_stored_record_of_version_1_still_counts_as_heard(load):
    record = {"version": 1, "original": "aaaa", "chosen": "ccccc", "parts": [], "heard": "#Nf9LVH| rGcCYn;"}
    state = {"events": [{"event": "bot", "text": "changed by a channel", "metadata": {"ctxswap": record}}]}
    assert load(POOL, utter_wait="aaaa").respond("utter_wait", Conversation.from_tracker_state(state))["text"] == "aaaa"


@pytest.mark.parametrize("foreign", [None, 7, "x", [], {"heard": 3}, {"parts": [1, None]}, {"parts": [{"act": {}}]}])
def test_foreign_metadata_falls_back_on_the_text(load, foreign):
    swapper = load(LUNCH, utter_decline="I don't have time today.")
    state = {"events": [{"event": "bot", "text": "Maybe another day.", "metadata": {"ctxswap": foreign}}]}
    message = swapper.respond("utter_decline", Conversation.from_tracker_state(state))
    assert (message["text"], message["ctxswap"]["parts"][0]["reason"]) == ("I don't have time today.", "not heard yet")


def test_a_restart_clears_the_history(load):
    state = {"events": [{"event": "bot", "text": "ccccc"}, {"event": "restart"}]}
    assert (
        load(POOL, utter_wait="aaaa").respond("utter_wait", Conversation.from_tracker_state(state))["text"] == "ccccc"
    )


def test_a_failing_encoder_sends_the_authors_text_and_warns_once(load, caplog):
    swapper = load("encoder: helpers:Broken", utter_greet="Hello {name}!")
    with caplog.at_level(logging.WARNING):
        assert say(swapper, "utter_greet", 3, Conversation(slots={"name": "Ana"})) == ["Hello Ana!"] * 3
    assert ["out of order" in record.message for record in caplog.records] == [True]


def test_changing_a_reply_does_not_change_the_next(load):
    swapper = load(utter_x={"text": "x", "buttons": [{"title": "t", "payload": "/p"}], "elements": [{"a": 1}]})
    first = swapper.respond("utter_x", values={"a": 1})
    first["buttons"][0]["title"] = first["elements"][0]["a"] = "changed"
    second = swapper.respond("utter_x")
    assert (second["buttons"][0]["title"], second["elements"][0]["a"]) == ("t", 1)
