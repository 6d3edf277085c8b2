"""What a bot says in a situation can be read, vetoed and written with each tool."""

import csv
import json
import re
from pathlib import Path

import pytest
from dialogue import Dialogue

from ctxswap import Swapper
from ctxswap.bot.tracker_log import read_log
from ctxswap.workbench.replay import replay

CONFIG = """
    keep_first: true
    added:
      utter_default:
        - text: I am stuck.  # ours
          when: {attempt: 3+}
          buttons: [{title: Help, payload: /human}]
    """
SECOND = "Sorry, I didn't quite get that. Could you tell me your name again?"


@pytest.fixture
def bot(load):
    return load(CONFIG, utter_default="I didn't understand.", utter_ask_name="What is your name?", utter_bye="Bye!")


def asked(times=3):
    chat = Dialogue(Swapper.from_project("."))
    return [chat.ask("name") for _ in range(times)]


def test_preview_and_swap_show_the_later_attempts(bot, run):
    for command in (["preview"], ["swap", "What is your name?"]):
        assert all(text in run(*command)[1] for text in asked()[1:])
    assert "attempt: 3+: I am stuck." in run("preview")[1]
    default, question, _ = (each["variations"][0] for each in json.loads(run("preview", "--json")[1])["responses"])
    assert default["situations"][0] == {
        "when": {"attempt": "3+"},
        "text": "I am stuck.",
        "buttons": [{"title": "Help", "payload": "/human"}],
    }
    assert set(asked(12)[1:]) <= {entry["text"] for entry in question["situations"]}
    assert SECOND not in question["parts"][0]["wordings"]


def test_a_sheet_vetoes_corrects_and_adds_messages(bot, run):
    run("export", "-o", "all.csv")
    assert run("import", "all.csv") == (0, "No changes.\n")
    rows = list(csv.DictReader(Path("all.csv").read_text("utf-8-sig").splitlines()))
    by_text = {row["text"]: row for row in rows}
    by_text[SECOND]["status"], by_text["I am stuck."]["text"] = "vetoed", "I am lost."
    new = by_text[SECOND] | {"status": "", "act": ""}
    rows += [new | {"text": "Name, please.", "when": "attempt: 3"}, new | {"text": "(silent)", "when": "{attempt: 4}"}]
    rows.append(by_text["Bye!"] | {"status": "", "text": "Ciao!", "when": "channel: “slack”"})

    def imported():
        with Path("all.csv").open("w", newline="") as file:
            (writer := csv.DictWriter(file, rows[0])).writeheader()
            writer.writerows(rows)
        return run("import", "all.csv")

    rows[-1]["when"], right = "atempt: 2", rows[-1]["when"]
    assert f"all.csv:{len(rows) + 1}: error: Unknown key 'atempt'" in imported()[1]
    rows[-1]["when"] = right
    assert imported()[0] == 0
    _, second, *later = asked(4)
    assert (second != SECOND, second.startswith("Sorry"), later) == (True, True, ["Name, please.", None])
    chat = Dialogue(Swapper.from_project("."), "slack")
    assert ([chat.fallback() for _ in range(3)][2], chat.message["buttons"][0]["title"]) == ("I am lost.", "Help")
    assert chat.answer("utter_bye") == "Ciao!"
    assert run("check", "--strict")[0] == 0
    run("export", "-o", "all.csv", "--force")
    assert run("import", "all.csv") == (0, "No changes.\n")


def test_a_message_keeps_its_buttons_when_its_condition_is_edited(bot, run):
    run("export", "-o", "all.csv")
    Path("all.csv").write_bytes(re.sub(rb"(I am stuck.*attempt: )3", rb"\g<1>5", Path("all.csv").read_bytes()))
    run("import", "all.csv")
    ((wording, buttons),) = Swapper.from_project(".").whole_messages("utter_default")
    assert (str(wording.when), buttons[0]["payload"]) == ("attempt: 5+", "/human")


def test_a_csv_pool_has_conditions(load, write):
    write("pool.csv", 'act,text,when\nno,No.,\nno,Nope.,"slots: {mood: [odd, glad]}"\n')
    chat = Dialogue(load("include: pool.csv", utter_no="No."))
    assert [chat.answer("utter_no"), chat.set(mood="glad").answer("utter_no")] == ["No.", "Nope."]


@pytest.mark.parametrize(
    ("response", "when", "says"),
    [
        ("utter_ask_size", "attempt: 1, situation: asked_again", "begins with the second attempt"),
        ("utter_ask_size", "follows: utter_okk", "Did you mean 'utter_ok'"),
        ("utter_ask_size", "slots: {sise: small}", "Did you mean 'size'"),
        ("utter_ask_size", "slots: {size: huge}", "size has no value 'huge'"),
        ("utter_ask_size", "slots: {n: many}", "holds a number"),
        ("utter_ask_size", "user_said: /inform", "payload"),
        ("utter_ask_size", "situation: said_again", "no answer"),
        ("utter_ok", "situation: asked_again", "asks nothing"),
        ("utter_terms", "attempt: 2", "is locked"),
        ("utter_nothing", "attempt: 2", "is no response"),
        ("utter_ask_size", "attempt: 2, situation: resumed, follows: utter_ok, slots: {size: [Small, null]}", None),
    ],
)
def test_check_names_a_condition_that_can_never_hold(load, write, run, response, when, says):
    write("domain/slots.yml", "slots: {size: {type: categorical, values: [small, large]}, n: {type: float}}")
    config = f"locked: [utter_terms]\nadded:\n  {response}:\n    - {{text: Mine, when: {{{when}}}}}\n"
    load(config, utter_ask_size="Which size?", utter_ok="Okay.", utter_terms="Read the terms.")
    printed = run("check")[1]
    assert ("ctxswap.yml:4: warning" in printed and says in printed) if says else printed.startswith("No problems.\n")


def test_a_logged_conversation_replays_with_the_same_situations(load, write):
    swapper = load(
        utter_default="I didn't understand.",
        utter_ask_name="Your name?",
        utter_fact="A kite costs $3.",
        utter_no="No good.",
    )
    chat, live = Dialogue(swapper), []
    (
        chat.answer("utter_fact"),
        chat.answer("utter_fact"),
        chat.user("buy").action("action_buy"),
        chat.answer("utter_fact"),
    )
    chat.fallback(), chat.fallback(), chat.ask("name"), chat.ask("name", "utter_no")
    chat.user("ask").event("action_execution_rejected", name="form").bot("utter_fact")
    chat.action("form").bot("utter_ask_name", by=False)
    live = [
        (event["text"], event["metadata"]["ctxswap"]["situation"]) for event in chat.events if event["event"] == "bot"
    ]
    (story,) = read_log(write("log.json", json.dumps({"sender_id": "ana", "events": chat.events})))
    assert [(line.varied, line.situation) for line in replay(swapper, story) if line.speaker == "bot"] == live
    assert {situation for _, situation in live} == {None, "said_again", "not_understood", "asked_again", "resumed"}
