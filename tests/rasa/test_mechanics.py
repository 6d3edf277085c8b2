"""What Rasa users report, through a real Rasa server over REST: with the NLG class, and with the NLG server."""

import json
from contextlib import ExitStack
from itertools import pairwise

import pytest
from servers import NLG_CLASS, Chat, nlg_server, rasa_server, run_rasa

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["class", "server"])
def server(request, bot, actions):
    with ExitStack() as stack:
        nlg = stack.enter_context(nlg_server(bot, "--token", "sesame")) if request.param == "server" else None
        endpoints = f"nlg:\n  url: {nlg.url}/nlg\n  token: sesame\n" if nlg else NLG_CLASS
        rasa = stack.enter_context(rasa_server(bot, endpoints, actions))
        rasa.nlg_log = (nlg or rasa).log
        yield rasa


@pytest.fixture
def chat(server):
    return Chat(server)


def test_three_fallbacks_are_three_messages(chat):
    variations = {text.rpartition(". ")[2] for text in chat.say("/nonsense", 3)}  # the later ones follow a lead-in
    assert variations == {"Pardon?", "Come again?", "That went over my head."}


def test_no_repeat_and_a_second_sender_is_unaffected(server, chat):
    said = chat.say("/anything_else", 6)
    assert len(set(said)) == 3
    assert all(first != second for first, second in pairwise(said))
    other = Chat(server)
    chat.say("/anything_else")
    assert other.say("/anything_else", 2) == said[:2]


def test_each_text_keeps_its_own_buttons(chat):
    messages = [chat.send("/buttons")[0] for _ in range(6)]
    assert {(m["text"], "buttons" in m) for m in messages} == {("One.", False), ("Two.", False), ("Three.", True)}


def test_a_locked_text_is_byte_identical(chat):
    chat.say("/consent", 4)
    assert [event["text"] for event in chat.bot_events()] == ["Do you agree to our terms?  "] * 4


def test_a_failing_encoder_sends_the_domains_text_with_one_warning(server, chat):
    assert chat.say("/greet", 3) == ["Hello! The encoder dislikes this."] * 3
    assert server.nlg_log.read_text().count("disliked") == 1


def test_only_the_last_messages_of_a_huge_tracker_count(server, chat):
    first = Chat(server).say("/anything_else")
    assert chat.say("/anything_else") == first
    chat.append(*[{"event": "bot", "text": "filler " * 150}] * 5000)
    assert chat.say("/anything_else") == first


def test_a_slot_is_in_every_paraphrase(chat):
    chat.set(name="Ana")
    said = chat.say("/hi", 4)
    assert "Hi Ana" in said
    assert len(set(said)) == 4
    assert all("Ana" in text for text in said)


def test_a_restart_is_silent_and_clears_the_history(chat):
    first = chat.say("/anything_else")
    assert chat.send("/restart") == []
    assert chat.say("/anything_else") == first


def test_the_event_has_the_record_and_the_reply_has_not(chat):
    (reply,) = chat.send("/anything_else")
    record = chat.bot_events()[-1]["metadata"]["ctxswap"]
    assert set(reply) == {"recipient_id", "text"}
    assert (record["original"], record["chosen"]) == ("Anything else?", reply["text"])
    assert record["parts"][0]["reason"] == "not heard yet"
    assert record["parts"][0]["distance"] > 0
    assert json.loads(json.dumps(record, allow_nan=False)) == record


def test_both_kinds_of_payload_arrive(chat):
    assert [button["payload"] for button in chat.send("/payloads")[0]["buttons"]] == ['/pick{"x":"a"}'] * 2


def test_a_wording_with_doubled_braces_is_refused_at_load(server, chat):
    chat.set(name="Ana")
    assert set(chat.say("/braces", 4)) == {"Set for Ana", "Ready for Ana"}
    assert "ctxswap.yml:7: warning" in server.nlg_log.read_text()


def test_an_actions_value_overrides_the_slot_in_every_wording(chat):
    chat.set(km=3)
    assert set(chat.say("/confirm", 6)) == {"That is 4 km.", "You will drive 4 km.", "It is 4 km away."}


@pytest.mark.parametrize(
    ("value", "texts"),
    [(True, {"We are open"}), (False, {"We are closed"}), ("true", {"See the door", "Look at the door"})],
)
def test_no_swap_crosses_conditions(chat, value, texts):
    chat.set(open=value)
    assert set(chat.say("/hours", 4)) == texts


def test_rest_gets_the_collector_variation(chat):
    assert set(chat.say("/channel", 3)) == {"For collector"}


def test_a_slot_value_stays_text(chat):
    chat.set(name="{secret} <b> =SUM(A1)")
    assert set(chat.say("/echo", 2)) == {"You said {secret} <b> =SUM(A1)", "I heard {secret} <b> =SUM(A1)"}


def test_scalars_stay_as_typed(chat):
    assert set(chat.say("/scalars", 12)) == {"yes", "007", "12:30", "no", "008", "12:45"}


def test_an_actions_own_text_varies_within_it_and_across_turns(chat):
    said = [message["text"] for _ in range(2) for message in chat.send("/thank_twice")]
    assert len(set(said)) == 4
    assert [event["metadata"]["ctxswap"]["original"] for event in chat.bot_events()] == ["Thank you!"] * 4


def test_the_ready_action_replies_as_the_nlg_does(server, chat):
    assert chat.say("/ready", 4) == Chat(server).say("/anything_else", 4)


def test_a_lone_brace_stops_rasa_with_file_and_line(bot, write):
    broken = write("broken.yml", "acts:\n  a:\n    - a { b\n")
    endpoints = write("endpoints.yml", f"{NLG_CLASS}  config: {broken}\n")
    result = run_rasa(bot, "run", "-i", "127.0.0.1", "--endpoints", str(endpoints))
    assert result.returncode != 0
    assert f"{broken}:3: error: 'a {{ b' has a lone brace." in result.stdout + result.stderr
