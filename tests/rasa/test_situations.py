"""Conversations in trouble, through a real Rasa and a real action server: with the NLG class, and with the server."""

import json
import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from servers import NLG_CLASS, Chat, action_server, nlg_server, rasa_server, request, train

pytestmark = pytest.mark.slow
APOLOGY = re.compile("sorry|apolog|afraid", re.IGNORECASE)
DEFAULT = "Sorry, I didn't get that. Could you rephrase?"


@pytest.fixture(scope="module")
def troubled(tmp_path_factory):
    folder = shutil.copytree(Path(__file__).parent / "troubled_bot", tmp_path_factory.mktemp("situations") / "bot")
    train(folder)
    with action_server(folder) as actions:
        yield folder, actions


@pytest.fixture(scope="module", params=["class", "server"])
def server(request, troubled):
    folder, actions = troubled
    with ExitStack() as stack:
        nlg = stack.enter_context(nlg_server(folder)) if request.param == "server" else None
        yield stack.enter_context(rasa_server(folder, f"nlg:\n  url: {nlg.url}/nlg\n" if nlg else NLG_CLASS, actions))


@pytest.fixture
def chat(server):
    return Chat(server)


def situations(chat):
    records = [event["metadata"].get("ctxswap") for event in chat.bot_events()]
    return [(record["situation"], record["attempt"]) for record in records if record]


def inform(chat, **entities):
    return [message["text"] for message in chat.send(f"/inform{json.dumps(entities)}")]


@pytest.mark.parametrize("nonsense", ["/nlu_fallback", "blorp"], ids=["nlu", "core"])
def test_three_fallbacks_know_of_the_failures_before(chat, nonsense):
    first, second, third = chat.say(nonsense, 3)
    assert (first, "still" in second, "still" in third, second != third) == (DEFAULT, True, True, True)
    assert [len(APOLOGY.findall(text)) for text in (second, third)] == [1, 1]
    assert situations(chat) == [("not_understood", attempt) for attempt in (1, 2, 3)]


@pytest.mark.parametrize("nonsense", ["/nlu_fallback", "blorp"], ids=["nlu", "core"])
def test_a_question_that_is_understood_ends_the_streak(chat, nonsense):
    chat.say(nonsense)
    chat.say("/hours")
    assert "still" not in chat.say(nonsense)[0]
    assert situations(chat)[-1] == ("not_understood", 1)


def test_the_two_stage_fallback_counts_messages_and_not_clicks(chat):
    chat.set(fallback="staged")
    said = [chat.say(text)[0] for text in ("/nlu_fallback", "/out_of_scope", "/nlu_fallback", "/out_of_scope")]
    assert (said[1], "still" in said[3]) == ("Could you rephrase that?", True)
    assert situations(chat) == [("not_understood", 1), ("not_understood", 2)]


def test_a_silent_refusal_gets_a_lead_in_and_an_accepted_answer_none(chat):
    assert chat.say("/sign_up") == ["What is your name?"]
    assert inform(chat, name="R2D2") == ["Sorry, I didn't quite get that. Could you tell me your name again?"]
    assert "still" in inform(chat, name="C3PO")[0]
    assert inform(chat, name="Ana") == ["Great! And your postcode?"]
    assert situations(chat) == [(None, 1), ("asked_again", 2), ("asked_again", 3), (None, 1)]


def test_a_validators_apology_is_the_only_one(chat):
    chat.say("/sign_up")
    assert inform(chat, name="A") == ["Sorry, that is too short.", "Let's try that again. What is your name?"]


def test_stale_openers_are_gone(chat):
    chat.say("/sign_up")
    inform(chat, name="Ana")
    (again,) = inform(chat, postcode="dunno")
    assert "your postcode" in again and not re.search(r"(?i)\b(?:great|and)\b", again)


def test_a_categorical_slot_tells_what_would_work(chat):
    chat.say('/sign_up{"name": "Ana", "postcode": "123"}')
    assert inform(chat, size="huge")[0].endswith("Which shirt fits you? You can choose small, medium or large.")


def test_a_question_can_stay_silent_after_an_error_that_asks(chat):
    assert chat.say('/sign_up{"name": "Ana", "postcode": "123", "size": "small"}') == ["Which voucher do you have?"]
    for _ in range(2):
        (error,) = inform(chat, code="X")
        assert error.startswith("That voucher has expired.")
    assert situations(chat)[-1] == ("asked_again", 3)


def test_a_list_gets_no_lead_in_but_a_refused_item_does_in_an_action(chat):
    chat.say("/shop")
    for item in ("tea", "milk", "jam"):
        inform(chat, item=item)
    assert situations(chat) == [(None, 1)] * 4
    assert inform(chat, item="???")[0] == "Sorry, I didn't quite get that. What goes into the basket?"


def test_a_digression_leads_back_and_neither_counts_nor_resets(chat):
    chat.say("/sign_up")
    inform(chat, name="R2D2")
    answer, question = (message["text"] for message in chat.send("/hours"))
    assert (answer, question) == ("We are open from 9 to 5.", "Now, back to where we were. What is your name?")
    inform(chat, name="C3PO")
    assert situations(chat)[1:] == [("asked_again", 2), (None, 1), ("resumed", 2), ("asked_again", 3)]


def test_nonsense_in_a_form_makes_a_fallback_and_then_a_question_asked_again(chat):
    chat.say("/sign_up")
    turns = chat.say("/nlu_fallback", 2)
    assert [len(APOLOGY.findall(turn)) for turn in turns] == [1, 1]
    assert situations(chat)[1:] == [
        ("not_understood", 1),
        ("asked_again", 2),
        ("not_understood", 2),
        ("asked_again", 3),
    ]


def test_an_answer_keeps_its_facts_and_anything_else_only_varies(chat):
    turns = [[message["text"] for message in chat.send("/prices")] for _ in range(3)]
    prices, offers = zip(*turns, strict=True)
    assert all(later.endswith(f" {prices[0]}") for later in prices[1:]) and len(set(prices)) == 3
    assert len(set(offers)) == 3 and situations(chat)[1::2] == [(None, 1)] * 3


def test_a_lead_in_stands_above_markdown(chat):
    chat.say("/menu", 2)
    first, second = (event["text"] for event in chat.bot_events())
    assert f".\n\n{first}\n\n" in f"{second}\n\n"


@pytest.mark.parametrize("message", ["/pay", "/thank"])
def test_a_new_event_and_a_courtesy_are_no_repeats(chat, message):
    said = chat.say(message, 3)
    assert situations(chat) == [(None, 1)] * 3 and len(set(said)) == (3 if message == "/thank" else 1)


def test_nothing_stands_before_a_fatal_error_or_an_emergency(chat):
    chat.set(fallback="fatal")
    assert chat.say("/nlu_fallback", 3) == ["A fault occurred. Close this window."] * 3
    assert chat.say("/emergency", 2) == ["Call an ambulance now and stay on the line."] * 2


def test_an_annoyed_user_hears_no_cheer(server):
    assert Chat(server).say("this bot is useless") == ["Noted."]
    assert Chat(server).say("this bot is useful") == ["Great! Noted."]


def test_the_users_words_choose_the_excuse(chat):
    assert chat.say("join me for lunch?") == ["I ate a lot already."]
    assert chat.say("how about a movie?") == ["My calendar is packed."]


def test_the_third_attempt_is_the_authors_with_its_buttons(chat):
    chat.set(fallback="own")
    *_, second, third = (chat.send("/nlu_fallback")[0] for _ in range(3))
    assert (second["text"], "buttons" in second) == ("Sorry, I'm still not following. Try the menu.", False)
    assert (third["text"], third["buttons"][0]["payload"]) == ("I'm stuck. Shall I fetch a colleague?", "/human")


def test_a_returning_user_does_not_always_hear_the_same_variation(chat):
    firsts = set()
    for _ in range(20):  # all alike by chance once in a billion
        chat.send("/session_start")
        firsts.update(chat.say("/greet"))
    assert len(firsts) > 1


def test_two_messages_of_a_turn_do_not_open_alike(chat):
    for _ in range(4):
        first, second = (message["text"].split(".")[0] for message in chat.send("/okay"))
        assert first != second


def test_a_cut_tracker_gives_no_situation(chat):
    chat.say("/nlu_fallback", 2)
    url = f"{chat.server.url}/conversations/{chat.sender}/tracker"
    assert request(f"{url}/events", request(url)[1]["events"][-2:], "PUT")[0] == 200
    assert "still" not in chat.say("/nlu_fallback")[0]
