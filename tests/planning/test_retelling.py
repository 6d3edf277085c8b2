import json
import random
import re

import pytest
from dialogue import Dialogue
from helpers import ENGLISH, ROOT, all_messages

from ctxswap import Swapper
from ctxswap.pool.conditions import SITUATIONS

APOLOGY = re.compile(r"(?i)\bsorry|apolog|i(?:'m| am) afraid")
NEVER = re.compile(
    r"(?i)as i said|^again|didn't answer|invalid|let me (?!know)|got it|to confirm|last time"
    r"|frustrat|still need|here it is|\bwill\b"
)


def thrice(load, kind, text, config="keep_first: true"):
    name = {"fallback": "utter_default", "ask": "utter_ask_x", "answer": "utter_x"}[kind]
    chat = Dialogue(load(config, **{name: text}))
    return [getattr(chat, kind)("x" if kind == "ask" else name) for _ in range(3)]


def test_no_lead_in_blames_scolds_or_promises_and_late_ones_do_not_apologise():
    for purpose, stages in ENGLISH.lead_ins.by_purpose.items():
        for attempts, registers in stages.items():
            assert "neutral" in registers
            for text in (text for texts in registers.values() for text in texts):
                assert not NEVER.search(text), text
                assert not (attempts.cover(4) and APOLOGY.search(text)), (purpose, text)


@pytest.mark.parametrize(
    ("kind", "text", "second"),
    [
        ("fallback", "Oops, I didn't catch that 🤷. Type “help”.", "Sorry, I'm still not getting it. Type “help”."),
        (
            "fallback",
            "I did not understand, kindly rephrase.",
            "I am sorry, I still do not understand. Could you please try putting it a different way?",
        ),
        (
            "fallback",
            "I can't help with that, sorry.",
            "Sorry, I don't have an answer for that either. Could you try putting it a different way?",
        ),
        ("fallback", "I don't understand questions about loans.", "I still don't understand questions about loans."),
        (
            "ask",
            "Thanks, {name}! Now, please enter your PIN.",
            "Sorry, I didn't quite get that. Could you enter your PIN again?",
        ),
        ("ask", "I can sign you up. Where do you work?", "Sorry, I didn't quite get that. Where do you work?"),
        (
            "ask",
            "I sell a red kite. Do you want it?",
            "Sorry, I didn't quite get that. I sell a red kite. Do you want it? A simple yes or no is fine.",
        ),
        (
            "ask",
            "We charge a fee. Where do you work?",
            "Sorry, I didn't quite get that. We charge a fee. Where do you work?",
        ),
        ("ask", "Excellent, good or poor?", "Sorry, I didn't quite get that. Excellent, good or poor?"),
        ("ask", "Thanks! Now, later or never?", "Sorry, I didn't quite get that. Now, later or never?"),
        (
            "ask",
            {"text": "Where to?", "buttons": [{"title": t, "payload": "/x"} for t in ("Cancel", "Go back")]},
            "Sorry, I didn't quite get that. Where to?",
        ),
        (
            "fallback",
            "I didn't understand. Could you rephrase, or call us?",
            "Sorry, I'm still not following. Could you rephrase, or call us?",
        ),
        (
            "fallback",
            "Sorry {name}, I didn't get that.",
            "Sorry, I'm still not following. Could you try putting it a different way?",
        ),
        (
            "answer",
            "We don't charge any fees at all.",
            "Of course, I can repeat that. We don't charge any fees at all.",
        ),
        (
            "answer",
            "I'm sorry, your test result is positive.",
            "Here's where things stand. I'm sorry, your test result is positive.",
        ),
        (
            "ask",
            {"text": "Go on?", "buttons": [{"title": t, "payload": "/x"} for t in ("Yes", "No, drop it")]},
            "Sorry, I didn't quite get that. Go on? You can choose “Yes” or “No, drop it”.",
        ),
        ("fallback", "Come again?", "Sorry, I'm still not following. Come again?"),
        ("ask", "First name?", "Sorry, I didn't quite get that. First name?"),
        ("ask", "Would you like tea or coffee?", "Sorry, I didn't quite get that. Would you like tea or coffee?"),
        (
            "ask",
            {"text": "Size?", "buttons": [{"title": t, "payload": "/x"} for t in "SML"]},
            "Sorry, I didn't quite get that. Size? You can choose S, M or L.",
        ),
        (
            "answer",
            "Good question! First, open the app on your phone.",
            "Of course, I can repeat that. First, open the app on your phone.",
        ),
        (
            "answer",
            "| Tea | Coffee |\n|---|---|\n| 2 | 3 |",
            "Of course, I can repeat that.\n\n| Tea | Coffee |\n|---|---|\n| 2 | 3 |",
        ),
        ("answer", "Okay, your parcel has been sent out.", "Here's where things stand. Your parcel has been sent out."),
        ("answer", "Sorry, we do not ship to Mars.", "I'm afraid that's still the case. We do not ship to Mars."),
    ],
)
def test_the_second_attempt(load, kind, text, second):
    assert re.sub(r"\s+If (?:you meant|that doesn't).*", "", thrice(load, kind, text)[1]) == second


@pytest.mark.parametrize(
    ("kind", "text", "config"),
    [
        ("fallback", "Something went wrong. Please reload the page.", ""),
        ("fallback", "<speak>I did not understand.</speak>", ""),
        ("fallback", "Ich habe das leider nicht verstanden.", ""),
        ("answer", "Leave the building and dial 112 from outside.", ""),
        ("answer", "Call the Samaritans on 116 123.", ""),
        ("answer", "That sounds really hard. You are not alone.", ""),
        ("fallback", "Our service is currently unavailable.", ""),
        ("answer", "The kite is made of paper.", "locked: [utter_x]"),
        ("answer", "The kite is made of paper.", "lead_ins: false"),
        ("answer", "The kite is made of paper.", "builtin: false"),
        ("answer", "The kite is made of paper.", "no_lead_ins: [utter_*]"),
        ("ask", {"text": "Great! Do you agree?", "metadata": {"rephrase": False}}, ""),
    ],
)
def test_nothing_stands_before(load, kind, text, config):
    said = thrice(load, kind, text, f"keep_first: true\n{config}")
    assert set(said) <= all_messages(load(config, utter_x=text).plans("utter_x")[0])


def test_a_boolean_slot_asks_for_yes_or_no(load, write):
    write("domain/slots.yml", "slots: {x: {type: bool}}")
    assert thrice(load, "ask", "Got a cough?")[1].endswith("Got a cough? A simple yes or no is fine.")
    assert thrice(load, "ask", "Inside or outside?")[1].endswith("outside?")


def test_the_projects_wordings_take_turns_behind_the_lead_ins(load):
    said = thrice(load, "ask", "Whither?", "keep_first: true\nacts: {where: ['Whither?', 'Where to?']}")
    assert [text.split("?")[0].split(". ")[-1] for text in said] == ["Whither", "Where to", "Whither"]


@pytest.mark.parametrize(
    "vetoed",
    [
        "Sorry, I didn't quite get that.",
        "Sorry, I didn't quite get that. Are you sure? A simple yes or no is fine.",
        "A simple yes or no is fine.",
    ],
)
def test_a_lead_in_a_hint_or_the_whole_message_can_be_vetoed(load, vetoed):
    second = thrice(load, "ask", "Are you sure?", f"vetoed: {{'*': [{json.dumps(vetoed)}]}}")[1]
    assert vetoed not in second and re.match(r"Sorry, I .*Are you sure\?", second)


def test_all_that_is_said_is_listed_keeps_its_facts_and_apologises_at_most_once():
    swapper, retold = Swapper.from_project(min((ROOT / "corpora/sample_bots").glob("*.yml"))), 0
    for name, variations in swapper.responses.items():
        listed = {
            each.text for own in swapper.retellings(name, SITUATIONS) for found in own.values() for each in found.usable
        }
        chat, text = Dialogue(swapper), variations[0].get("text", "")
        for _ in range(5 * (len(variations) == 1)):
            chat.fallback(name)
            if chat.message["ctxswap"]["parts"][0]["act"] == "builtin/lead_in":
                retold += 1
                assert chat.message["ctxswap"]["chosen"] in listed
        for said in listed if len(variations) == 1 else ():
            assert len(APOLOGY.findall(said)) <= max(len(APOLOGY.findall(text)), 1), said
            assert set(re.findall(r"\d+|https?://\S+", text)) <= set(re.findall(r"\d+|https?://\S+", said)), said
    assert retold > 100


def test_any_text_is_retold_without_losing_its_content():
    rng, swapper, count = random.Random(0), Swapper({}), 0
    pieces = [
        "Great!",
        "Sorry,",
        "And",
        "I didn't get that.",
        "Can you rephrase?",
        "\n",
        "- ",
        "😀",
        ",",
        "?",
        "What is",
        "{x}",
        "#",
        "so",
        ":",
    ]
    for _ in range(250):
        text = " ".join(
            [*rng.choices(pieces, k=rng.randint(0, 5)), "Zq7 kites", *rng.choices(pieces, k=rng.randint(0, 4))]
        )
        retold = swapper.retell_text(text, SITUATIONS)
        count += bool(retold)
        for each in (each for found in retold.values() for each in found.usable):
            assert "Zq7 kites" in each.text and each.text == each.plan.render([part.text for part in each.plan.parts])
    assert count > 150
