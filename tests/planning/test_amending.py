"""Added wordings and vetoes, as the bot speaks them."""

import pytest
from helpers import all_messages, say

from ctxswap import Conversation
from ctxswap.errors import ProjectError


def added(response, replaces, *texts):
    return f"added:\n  {response}:\n" + "".join(f'    - {{text: "{t}", replaces: "{replaces}"}}\n' for t in texts)


def messages(swapper, response):
    return all_messages(swapper.plans(response)[0])


def test_a_veto_takes_out_one_wording_of_one_response(load):
    before = messages(load(utter_a="Hi!"), "utter_a")
    swapper = load("vetoed: {utter_a: [hello]}", utter_a="Hi!", utter_b="Hi!")
    assert messages(swapper, "utter_a") == before - {"Hello!"} != before
    assert messages(swapper, "utter_b") == before
    assert "Hello!" not in say(swapper, "utter_a", 20)


def test_a_veto_for_all_covers_actions_texts_and_small_talk(load):
    swapper = load('vetoed: {"*": [Hello!]}', utter_small_talk="Hm.")
    conversation, said = Conversation(small_talk={"answers": ["Hi!"]}), []
    said += say(swapper, "utter_small_talk", 10, conversation)
    for _ in range(10):
        conversation.add(message := swapper.vary("Hi!", conversation))
        said.append(message["text"])
    assert len(set(said)) > 2
    assert "Hello!" not in said


def test_no_veto_lets_another_wording_in(load):
    text = "I didn't understand that. Could you rephrase? Please try again."
    plan = load(utter_a=text).plans("utter_a")[0]
    for part in plan.parts:
        vetoes = ", ".join(f'"{option.text}"' for option in part.wordings)
        assert messages(load(f"vetoed: {{utter_a: [{vetoes}]}}", utter_a=text), "utter_a") < all_messages(plan)


@pytest.mark.parametrize("vetoed", ["Okay, I have cancelled the order.", "Okay, I have cancelled the order. Goodbye!"])
def test_a_veto_may_name_what_several_parts_make_up(load, vetoed):
    text = "Alright, I have cancelled the order. Goodbye!"
    before = messages(load(utter_a=text), "utter_a")
    after = messages(load(f'vetoed: {{utter_a: ["{vetoed}"]}}', utter_a=text), "utter_a")
    assert any(vetoed in message for message in before)
    assert not any(vetoed in message for message in after)
    assert after < before and any(message.startswith("Okay,") for message in after)


def test_a_locked_response_from_the_pool_says_its_first_wording_that_is_not_vetoed(load):
    swapper = load("acts: {no: [Nope., Never., No way.]}\nresponses: {u: no}\nvetoed: {u: [Nope.]}\nlocked: [u]")
    assert say(swapper, "u", 2) == ["Never.", "Never."]


@pytest.mark.parametrize(
    ("text", "replaces", "message"),
    [
        ("Hi! I sell kites.", "I sell kites.", "Hi! Kites are my trade."),
        ("Hi! I sell kites.", "Hi! I sell kites.", "Kites are my trade."),
        ("Alright, I have cancelled the order.", "Alright, I've cancelled the order", "Kites are my trade."),
    ],
)
def test_an_addition_keeps_all_that_could_be_said_before(load, text, replaces, message):
    before = messages(load(utter_a=text), "utter_a")
    swapper = load(added("utter_a", replaces, "Kites are my trade."), utter_a=text, utter_b=text)
    assert len(before) > 3
    assert before | {message} <= messages(swapper, "utter_a")
    assert "Kites are my trade." in say(swapper, "utter_a", 1)[0]
    assert messages(swapper, "utter_b") == before


def test_an_addition_lapses_with_the_text_and_under_a_lock(load):
    config = added("utter_a", "We are open.", "Our doors are open.")
    assert say(load(config, utter_a="We are shut."), "utter_a", 2) == ["We are shut."] * 2
    assert say(load(config + "locked: [utter_a]", utter_a="We are open."), "utter_a", 2) == ["We are open."] * 2


def test_an_addition_stays_with_its_condition_and_its_buttons(load):
    is_open = {"text": "We are open.", "condition": [{"name": "open", "value": True}], "buttons": [{"title": "Go"}]}
    swapper = load(added("utter_a", "We are open.", "Come on in."), utter_a=[is_open, "We are shut."])
    message = swapper.respond("utter_a", Conversation(slots={"open": True}))
    assert (message["text"], message["buttons"]) == ("Come on in.", [{"title": "Go"}])
    assert set(say(swapper, "utter_a", 4)) == {"We are shut."}


def test_no_built_in_wording_comes_before_the_authors_variations(load):
    swapper = load(added("utter_a", "Hi!", "Ahoy!"), utter_a=["Hi!", "Good to see you."])
    assert set(say(swapper, "utter_a", 2)) == {"Ahoy!", "Good to see you."}


def test_a_built_in_wording_does_not_apologise_beside_an_added_apology(load):
    text = "Unfortunately, the shop is shut. That kite is gone."
    assert any("orry" in message for message in messages(load(utter_a=text), "utter_a"))
    swapper = load(added("utter_a", "That kite is gone.", "Sorry, no kite is left."), utter_a=text)
    assert max(message.lower().count("sorry") for message in messages(swapper, "utter_a")) == 1


def test_an_addition_without_the_placeholder_is_skipped_with_a_warning(load):
    swapper = load(added("utter_a", "That is {km} km.", "That is far."), utter_a="That is {km} km.")
    assert [(warning.place.line, "lacks {km}" in warning.message) for warning in swapper.warnings] == [(3, True)]
    assert messages(swapper, "utter_a") == {"That is {km} km."}


@pytest.mark.parametrize("config", ["added: [x]", "added: {u: [x]}", "added: {u: [{text: x}]}", "vetoed: [x]"])
def test_a_malformed_section_is_an_error(load, config):
    with pytest.raises(ProjectError, match=r"ctxswap\.yml:1: error"):
        load(config, u="Hi!")


def test_no_built_in_wording_comes_early_among_parts_that_a_veto_has_merged(load):
    config = added("utter_a", "We sell kites.", "Kites, and kites alone, have been our trade for many years.")
    config += 'vetoed: {utter_a: ["Hello! We sell kites."]}'
    swapper = load(config, utter_a=["Hi! We sell kites.", "We are open."])
    assert len(swapper.plans("utter_a")[0].parts) == 1
    assert {text.split("!")[0] for text in say(swapper, "utter_a", 2)} == {"Hi", "We are open."}
