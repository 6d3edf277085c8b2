import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher
from servers import action_server, request

from ctxswap.rasa import VariedResponseAction, utter

STATE = {"sender_id": "a", "slots": {"secret": "swordfish"}, "events": [{"event": "user", "input_channel": "rest"}]}
DOMAIN = {
    "responses": {
        "utter_where": [
            {"text": "REST.", "channel": "collector"},
            {"text": "Slack.", "channel": "slack", "custom": {"a": 1}},
        ],
        "utter_terms": [{"text": "Thank you!", "metadata": {"rephrase": False}}],
        "utter_pro": [{"text": "Hi!", "condition": "slots.a > 1"}],
    }
}


@pytest.fixture
def say(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def say(*arguments, **options):
        utter(dispatcher := CollectingDispatcher(), Tracker.from_dict(STATE), *arguments, **options)
        return dispatcher.messages[0]

    return say


def test_a_text_is_filled_by_values_and_never_by_slots(say):
    assert say("You typed {secret}")["text"] == "You typed {secret}"
    message = say("Okay. {typed}", values={"typed": "Thanks! {secret}"}, buttons=[{"title": "t"}])
    assert message["text"].endswith(". Thanks! {secret}")
    assert (message["text"].startswith("Okay"), message["buttons"]) == (False, [{"title": "t"}])


def test_the_channel_is_guessed_or_given(say):
    class OnSlack(VariedResponseAction):
        response, channel = "utter_where", "slack"

    assert say(response="utter_where", domain=DOMAIN)["text"] == "REST."
    asyncio.run(OnSlack().run(dispatcher := CollectingDispatcher(), Tracker.from_dict(STATE), DOMAIN))
    assert (OnSlack().name(), dispatcher.messages[0]["text"], dispatcher.messages[0]["custom"]) == (
        "action_where",
        "Slack.",
        {"a": 1},
    )


def test_a_locked_text_and_a_pro_response_are_left_alone(say):
    assert say("Thank you!", domain=DOMAIN)["text"] == "Thank you!"
    assert say(response="utter_pro", domain=DOMAIN)["response"] == "utter_pro"


def test_a_broken_configuration_loses_no_message(say, write, caplog):
    write("ctxswap.yml", "memory: lots")
    assert [say("Hi {name}!", values={"name": "Ana"})["text"] for _ in "12"] == ["Hi Ana!"] * 2
    assert caplog.text.count("ctxswap.yml:1: error") == 1


@pytest.mark.slow
@pytest.mark.parametrize("sdk", ["rasa-sdk==3.6.2", "rasa-sdk>=3.14"])
def test_an_action_server_needs_only_rasa_sdk(tmp_path, sdk):
    uv, python = shutil.which("uv", path=Path(sys.executable).parent), tmp_path / "env/bin/python"
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    install = [uv, "pip", "install", "--python", python] if uv else [python, "-m", "pip", "install"]
    subprocess.run([*install, "-q", sdk, ROOT], check=True)
    assert subprocess.run([python, "-c", "import rasa"], cwd=tmp_path, capture_output=True).returncode == 1
    shutil.copy(Path(__file__).parent / "bot/actions.py", tmp_path)
    domain = {"responses": {"utter_anything_else": [{"text": "What else can I help you with?"}]}}
    with action_server(tmp_path, python=python) as server:
        thanks, offer = (
            request(
                f"{server.url}/webhook", {"next_action": name, "tracker": STATE, "domain": domain, "version": "3.6.21"}
            )[1]["responses"]
            for name in ("action_thank_twice", "action_anything_else")
        )
    assert len({message["text"] for message in thanks}) == 2
    assert offer[0]["ctxswap"]["parts"][0]["act"] == "builtin/offer_more_help"
