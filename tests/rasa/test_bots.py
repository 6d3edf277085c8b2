"""Whole bots, trained and talked to."""

import re
import shutil

import pytest
import yaml
from helpers import ROOT
from servers import NLG_CLASS, Chat, action_server, rasa_server, train

from ctxswap.smalltalk import read_lexicon

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo") / "bot"
    shutil.copytree(ROOT / "rasa_project", folder, ignore=shutil.ignore_patterns("models", ".rasa"))
    train(folder)
    with action_server(folder) as actions, rasa_server(folder, NLG_CLASS, actions) as server:
        yield server


def test_only_lunch_is_declined_for_having_eaten(demo):
    assert set(Chat(demo).say("Would you join me for lunch?", 2)) == {
        "I ate a lot already.",
        "No room for food, thanks!",
    }
    others = Chat(demo).say("want to watch a movie with me?", 6)
    assert len(set(others[:3])) == 3
    assert not re.search("ate a lot|full", " ".join(others))


def test_the_readmes_transcript_is_the_demos(demo):
    chat, rows = Chat(demo), re.findall(r"(?m)^\| (.+) \| .+ \| (.+) \|$", (ROOT / "README.md").read_text())[1:]
    assert len(rows) > 5
    assert [chat.say(typed)[0] for typed, _ in rows] == [said for _, said in rows]


def test_the_form_asks_with_buttons_and_the_action_places_the_order(demo):
    chat = Chat(demo)
    assert len(chat.send("I'd like a pizza please")[0]["buttons"]) == 3
    assert "pepperoni" in chat.say('/inform{"size": "large"}')[0]
    assert re.search(r"large ham pizza.*\$14.*free for large", chat.say("ham")[0])
    assert re.search(r"small cheese pizza.*\$10.*\$2 for delivery", chat.say("a small cheese pizza")[0])


def test_an_order_can_be_interrupted_and_dropped(demo):
    chat = Chat(demo)
    chat.say("pizza")
    assert "11 am to 10 pm" in chat.say("what time do you open?")[0]
    assert "cancelled the order" in chat.say("never mind")[0]


def test_a_retrieval_answer_varies_and_a_locked_text_does_not(demo):
    chat = Chat(demo)
    assert len(set(chat.say("when do you close?", 3))) == 3
    assert len(set(chat.say("I am allergic to nuts", 3))) == 1


def test_small_talk_is_answered_and_varies(demo):
    answers = next(topic.answers for topic in read_lexicon().topics if topic.name == "tell_joke")
    assert set(Chat(demo).say("Tell me a joke", len(answers))) == set(answers)


def test_small_talk_leaves_a_forms_turn_alone(demo):
    chat = Chat(demo)
    chat.say("pizza")
    chat.send("Tell me a joke")
    assert "utter_small_talk" not in [event["metadata"]["utter_action"] for event in chat.bot_events()]
    assert "pepperoni" in chat.say("small")[0]


@pytest.mark.parametrize(
    ("typed", "response"),
    [
        ("Hello!", "utter_greet"),
        ("thank you very much", "utter_welcome"),
        ("Bye!", "utter_goodbye"),
        ("what can you help with?", "utter_abilities"),
        ("fancy some lunch?", "utter_decline"),
        ("What size do you want?", "utter_own_size"),
        ("who built you?", "utter_small_talk"),
        ("qwrtz xkcd", "utter_default"),
        ("translate volcano into Finnish", "utter_default"),
    ],
)
def test_the_demo_understands_a_newcomer(demo, typed, response):
    chat = Chat(demo)
    chat.send(typed)
    assert chat.bot_events()[0]["metadata"]["utter_action"] == response


def test_someone_elses_bot_varies_with_two_lines(copy_of):
    folder = copy_of("helpdesk-assistant")
    # Its own pipeline needs Duckling and minutes of training, and neither bears on what it says.
    config = {"language": "en", "pipeline": [{"name": "WhitespaceTokenizer"}], "policies": [{"name": "RulePolicy"}]}
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    (folder / "credentials.yml").write_text("rest:\n")
    train(folder)
    with rasa_server(folder, NLG_CLASS) as server:
        chat = Chat(server)
        assert len(set(chat.say("/nlu_fallback", 4))) == 4
        said = chat.say("/bot_challenge", 3)
    assert len(set(said)) == 3
    assert all("by Rasa" in text for text in said)
