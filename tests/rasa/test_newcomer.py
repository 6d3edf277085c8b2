"""The README's steps on someone else's bot: init, review, check, talk."""

import json
import re

import pytest
import yaml
from helpers import eventually
from servers import Chat, rasa_server, request, serving, train

from ctxswap.bot.tracker_log import read_log

pytestmark = pytest.mark.slow


def test_from_init_to_a_reviewed_checked_and_talking_bot(copy_of, run, browser):
    folder = copy_of("retail-demo")
    # Its own pipeline needs Duckling and minutes of training, and neither bears on what it says.
    policies = [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}]
    (folder / "config.yml").write_text(
        yaml.safe_dump({"language": "en", "pipeline": [{"name": "WhitespaceTokenizer"}], "policies": policies})
    )
    (folder / "credentials.yml").write_text("rest:\n")
    assert run("init", folder)[0] == 0
    assert run("check", folder)[0] == 0
    train(folder)
    with (
        rasa_server(folder, (folder / "endpoints.yml").read_text()) as rasa,
        serving(folder, ["ctxswap", "review"], "/") as review,
    ):
        assert Chat(rasa).say("/greet")[0].startswith("Hi there! I'm a demo bot")  # `init` writes keep_first
        settings = folder / "ctxswap.yml"
        settings.write_text(settings.read_text().replace("keep_first: true", "keep_first: false"))
        eventually(lambda: not Chat(rasa).say("/greet")[0].startswith("Hi there!"))
        greeting = re.match(r".*?!", Chat(rasa).say("/greet")[0]).group()
        page = browser.new_page()
        page.goto(review.url)
        page.get_by_label(f"Veto: {greeting}", exact=True).first.click()
        eventually(lambda: not Chat(rasa).say("/greet")[0].startswith(greeting))
        page.get_by_label("Add a wording: I'm a demo bot").click()
        page.get_by_role("textbox").fill("Shoes are my trade.")
        page.keyboard.press("Enter")
        eventually(lambda: "Shoes are my trade." in Chat(rasa).say("/greet")[0])
        chat = Chat(rasa)
        chat.say("/greet", 3)
        said = [event["metadata"]["utter_action"] for event in chat.bot_events()]
        tracker = request(f"{rasa.url}/conversations/{chat.sender}/tracker")[1]
    (folder / "log.json").write_text(json.dumps(tracker))
    (story,) = read_log(folder / "log.json")
    assert [turn.name for turn in story.turns if turn.kind == "action"] == said
    assert run("check", folder)[0] == 0
