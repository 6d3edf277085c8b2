"""What commit b489fc1 wrote still opens, and what it offered is still there. That commit made all of version_1/."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import all_messages

from ctxswap import Conversation, Swapper
from ctxswap.bot.tracker_log import read_log
from ctxswap.smalltalk import Topic, read_lexicon
from ctxswap.workbench.workspace import Workspace

RELEASE = Path(__file__).parent / "version_1"
TRACKER = json.loads((RELEASE / "tracker.json").read_text())


@pytest.fixture
def swapper():
    return Swapper.from_project(RELEASE / "bot")


def can_say(swapper, response):
    return all_messages(swapper.plans(response)[0])


def test_the_settings_and_pools_open_whole(swapper):
    assert (swapper.config.memory, [warning.place.line for warning in swapper.warnings]) == (20, [7])
    assert {option.text: option.condition for option in swapper.plans("utter_decline")[0].parts[0].wordings} == {
        "I ate a lot already.": "after invite_lunch",
        "My calendar is packed.": "",
        "Maybe after the film.": "after invite_film",
    }
    assert "Kites are our trade. We carry red ones." in can_say(swapper, "utter_kites")
    assert can_say(swapper, "utter_size") == {"A small one, please.", "Just a small one."}
    assert [(w.register, w.spoken, w.recognised) for w in swapper.config.pool.acts["small"].wordings[1:]] == [
        ("casual", True, False),
        ("neutral", False, True),
    ]
    assert len(can_say(swapper, "utter_terms")) == 1
    assert [veto[:2] for veto in swapper.config.amendments.vetoed] == [("utter_greet", "Hello!"), ("*", "My pleasure!")]
    assert "Hello!" in all_messages(swapper.plan_text("Hi!")) - can_say(swapper, "utter_greet")


def test_the_drafts_and_the_lexicon_open_whole():
    drafts, lexicon = Workspace.open(RELEASE / "bot").drafts, read_lexicon(RELEASE / "bot/talk.yml")
    assert drafts.waiting == {"utter_kites": [("We deal in kites.", "We sell kites.", "a-model")]}
    assert drafts.rejected == {"utter_kites": [("We love kites.", "We sell kites.", "")]}
    assert lexicon.topics == [
        Topic("cats", ["Do you like cats?", "Are cats your thing?"], ["Very much.", "I adore them."])
    ]
    assert lexicon.off_topic == ["Do you sell cat food?"]


def test_the_sheet_counts_as_unedited_and_an_edit_of_it_applies(run, write, tmp_path):
    shutil.copytree(RELEASE / "bot", tmp_path, dirs_exist_ok=True)
    status, printed = run("import", RELEASE / "sheet.csv")
    assert (status, printed.endswith("No changes.\n")) == (0, True)
    write("sheet.csv", (RELEASE / "sheet.csv").read_bytes().replace(b"My calendar is packed.", b"My diary is full."))
    assert run("import", "sheet.csv")[0] == 0
    assert {"My diary is full.", "My calendar is packed."} & can_say(Swapper.from_project("."), "utter_decline") == {
        "My diary is full."
    }


def test_a_conversation_goes_on_from_its_stored_history(swapper):
    """With the texts blanked, only the field `heard` tells what was said."""
    events = [event | {"text": ""} for event in TRACKER["events"]]
    said = [event["text"] for event in TRACKER["events"] if event["event"] == "bot"]
    conversation = Conversation.from_tracker_state(TRACKER | {"events": events})
    for _ in range(2):
        conversation.add(message := swapper.respond("utter_kites", conversation))
        said.append(message["text"])
    assert sorted(text for text in said if "red ones" in text) == sorted(can_say(swapper, "utter_kites"))
    assert conversation.context() == {"ask_kites", "added", "stock"}


def test_the_tracker_opens_as_a_log():
    (story,) = read_log(RELEASE / "tracker.json")
    assert [turn.name for turn in story.turns if turn.kind == "action"] == ["utter_decline", "utter_kites"] * 2


def test_every_public_name_argument_flag_route_and_metric_is_still_there():
    pytest.importorskip("rasa")
    from surface import surface

    released, now = set((RELEASE / "surface.txt").read_text().splitlines()), surface()
    assert sorted(released - now) == []
    # A new argument of a released function needs a default.
    functions = {line.partition("(")[0] for line in released if line.startswith("argument")}
    assert [line for line in now - released if line.partition("(")[0] in functions and line.endswith("required")] == []
