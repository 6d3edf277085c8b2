"""`when`, `silent`, and the reading of the user's turn."""

import os
import random
import sqlite3
from pathlib import Path

import pytest
from dialogue import Dialogue

from ctxswap import Swapper, load_encoder
from ctxswap.config import read_config
from ctxswap.errors import Place, Problems, ProjectError
from ctxswap.pool.conditions import Attempts, When, parse_when

BUTTONS = [{"title": "Skip", "payload": "/skip"}]


def added(*items):
    return "keep_first: true\nadded:\n  utter_ask_email:\n" + "".join(f"    - {{{item}}}\n" for item in items)


def test_wordings_for_an_attempt_win_take_turns_and_get_no_lead_in(load):
    config = added("text: Two, when: {attempt: 2}", "text: A, when: {attempt: 3+}", "text: B, when: {attempt: 3+}")
    chat = Dialogue(load(config, utter_ask_email={"text": "Your email?", "buttons": BUTTONS}))
    assert [chat.ask("email") for _ in range(5)] == ["Your email?", "Two", "A", "B", "A"]
    assert (chat.message["buttons"], chat.situation) == (BUTTONS, ("asked_again", 5))


def test_more_conditions_win_and_silence_wins_a_tie(load):
    config = added(
        "text: Two, when: {attempt: 2+}",
        "silent: true, when: {follows: utter_bad}",
        "text: Both, when: {attempt: 4, follows: [utter_other, utter_bad]}, buttons: []",
    )
    chat = Dialogue(load(config, utter_ask_email={"text": "Your email?", "buttons": BUTTONS}, utter_bad="No good."))
    chat.ask("email")
    assert (chat.ask("email", "utter_bad"), list(chat.message)) == (None, ["ctxswap"])
    assert [chat.ask("email"), chat.ask("email", "utter_bad")] == ["Two", "Both"]
    assert chat.message["buttons"] == []


@pytest.mark.parametrize(
    ("when", "slots", "channel", "holds"),
    [
        ("slots: {size: [small, Large]}", {"size": "large"}, "slack", True),
        ("slots: {size: small, vip: true}", {"size": "small", "vip": False}, "slack", False),
        ("slots: {count: 2, vip: true, note: null}", {"count": 2.0, "vip": True}, "slack", True),
        ("slots: {code: 007}", {"code": "007"}, "slack", True),
        ("channel: [slack, teams]", {}, "slack", True),
        ("channel: rest", {}, "collector", True),
        ("channel: slack, attempt: 2", {}, "slack", False),
        ("situation: [resumed, asked_again]", {}, "slack", False),
    ],
)
def test_slots_and_channels(load, when, slots, channel, holds):
    chat = Dialogue(load(added(f"text: Mine, when: {{{when}}}"), utter_ask_email="Your email?"), channel)
    assert chat.set(**slots).ask("email") == ("Mine" if holds else "Your email?")


def test_a_sentences_wording_wins_across_variations_and_leaves_the_rest(load):
    config = added("text: Type it slowly., replaces: Type it., when: {attempt: 2+}")
    chat = Dialogue(load(config, utter_ask_email=["Your email?", "An email, then. Type it."]))
    assert [chat.ask("email") for _ in range(3)][1:] == ["An email, then. Type it slowly."] * 2
    assert all(not part.wordings for part in chat.swapper.plans("utter_ask_email")[1].parts)


def test_an_act_may_give_the_authors_own_text_a_condition_and_an_answer_counts_its_attempts(load):
    config = """
        acts:
          hello: [Ahoy., {text: Ahoy., when: {attempt: 3}}, {text: Back so soon?, when: {attempt: 2}}]
        """
    chat = Dialogue(load(config, utter_greet="Ahoy."))
    assert [chat.answer("utter_greet") for _ in range(3)] == ["Ahoy.", "Back so soon?", "Ahoy."]


def test_a_lock_a_veto_and_an_unset_placeholder_stop_a_message(load):
    config = added("text: 'Hi {name}', when: {attempt: 1}", "text: Two, when: {attempt: 1}")
    assert Dialogue(load(config, utter_ask_email="Email?")).set(name="Bo").ask("email") == "Hi Bo"
    for more in ("locked: [utter_ask_email]", "vetoed: {'*': [two]}"):
        assert Dialogue(load(config + more, utter_ask_email="Email?")).ask("email") == "Email?"


@pytest.mark.parametrize(
    ("item", "says"),
    [
        ("text: A, when: {atempt: 2}", "Did you mean 'attempt'"),
        ("text: A, when: {attempt: 0}", "3\\+ for the third"),
        ("text: A, when: {attempt: [2, 3]}", "one number"),
        ("text: A, when: {situation: asked}", "Unknown situation"),
        ("text: A, when: {slots: size}", "map each slot"),
        ("text: A, when: {slots: {size: {a: b}}}", "needs a value"),
        ("text: A, when: {user_said: []}", "is empty"),
        ("text: A, when: second", "names no condition"),
        ("silent: true", "Give it a `when`"),
        ("text: A, silent: true, when: {attempt: 2}", "has no `text`"),
        ("text: A, replaces: B, buttons: [], when: {attempt: 2}", "whole message"),
        ("text: A, buttons: [Yes], when: {attempt: 2}", "needs a `title`"),
    ],
)
def test_a_wrong_when_names_file_line_and_remedy(load, item, says):
    with pytest.raises(ProjectError, match=rf"ctxswap\.yml:4: error: .*{says}"):
        load(added(item), utter_ask_email="Email?")


def test_any_when_reads_back_from_its_cell():
    rng, words = random.Random(0), ["a", "yes", "007", "it's, well: {x}", 'say "hi"', "é #", "null", "2"]
    for _ in range(200):
        some = [tuple(rng.sample(words, rng.randint(0, 2))) for _ in range(3)]
        slots = ((rng.choice(words), tuple(rng.sample(words, 2))),)
        when = When(("annoyed",), Attempts(rng.randint(1, 12), rng.random() < 0.5), *some[:2], slots, some[2])
        assert parse_when(str(when), Place("a.csv"), Problems()) == when


EXCUSES = """
    acts:
      decline:
        - Not today.
        - {text: I ate already., when: {user_said: [shall we get lunch, are you hungry]}}
        - {text: I saw it already., when: {user_said: [shall we watch a film, want to go to the cinema]}}
    """


@pytest.mark.parametrize("distance", ["euclidean", "cosine"])
@pytest.mark.parametrize(
    ("typed", "excuse"),
    [
        ("join me for lunch?", "I ate already."),
        ("let's watch a movie", "I saw it already."),
        ("fancy a game of tennis on Sunday?", "Not today."),
        ("/lunch are you hungry", "Not today."),
    ],
)
def test_the_users_words_choose_a_wording(load, distance, typed, excuse):
    chat = Dialogue(load(f"{EXCUSES}distance: {distance}", utter_decline="Not today."))
    assert chat.answer("utter_decline", text=typed) == excuse


def test_a_message_between_two_wordings_examples_chooses_neither(load):
    config = EXCUSES.replace("are you hungry", "abcdefghijkX").replace("shall we watch a film", "abcdefghijkY")
    chat = Dialogue(load(f"{config}encoder: helpers:SharedLetters", utter_decline="Not today."))
    said = [chat.answer("utter_decline", text=text) for text in ("abcdefghijk", "abcdefghijX", "abcdefghijY")]
    assert said == ["Not today.", "I ate already.", "I saw it already."]


def test_a_pair_scorer_reads_the_user_too(load):
    chat = Dialogue(load(f"{EXCUSES}encoder: helpers:SharedLetters", utter_decline="Not today."))
    assert [chat.answer("utter_decline", text=text) for text in ("are you hungry", "zzz")] == [
        "I ate already.",
        "Not today.",
    ]


class Counting:
    fingerprint = "counting"

    def __init__(self):
        self.texts, self._encoder = [], load_encoder("infersent")

    def encode(self, texts):
        self.texts += texts
        return self._encoder.encode(texts)


def test_a_users_words_are_encoded_once_if_needed_and_never_stored(write, tmp_path):
    write("ctxswap.yml", EXCUSES)
    responses = {
        "utter_decline": [{"text": "Not today."}],
        "utter_great": [{"text": "Great! Bye."}],
        "utter_x": [{"text": "Hi!"}],
    }
    chat = Dialogue(Swapper(responses, read_config(tmp_path), model := Counting()))

    def stored():
        (path,) = (p for p in Path(os.environ["CTXSWAP_CACHE"]).glob("vectors-*") if p.stat().st_mtime_ns >= started)
        return sqlite3.connect(path).execute("SELECT count(*) FROM vectors").fetchone()

    started = (tmp_path / "ctxswap.yml").stat().st_mtime_ns
    chat.user("a", "warming up"), chat.bot("utter_decline"), chat.bot("utter_great"), chat.bot("utter_x")
    before, model.texts = stored(), []
    chat.answer("utter_x", text="my first secret")
    chat.answer("utter_decline", text="my second secret"), chat.bot("utter_great")
    assert (model.texts, stored()) == (["my second secret"], before)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Great! Noted.", "Noted."),
        ("Awesome, your order is on its way.", "Okay. Your order is on its way."),
        ("Perfect.", "Okay."),
        ("Excellent, good or poor?", "Excellent, good or poor?"),
        ("Great Britain is an island.", "Great Britain is an island."),
    ],
)
def test_cheer_becomes_plain_for_an_annoyed_user(load, text, plain):
    swapper = load("keep_first: true", utter_x=text)
    assert Dialogue(swapper).answer("utter_x", text="you are a stupid useless bot") == plain
    assert Dialogue(swapper).answer("utter_x", text="my card isn't working") == text
    assert Dialogue(swapper).answer("utter_x", text="/you are a stupid useless bot") == text


def test_annoyed_is_a_condition_and_is_recorded(load):
    chat = Dialogue(load(added("text: Sorry., when: {situation: annoyed}"), utter_ask_email="Email?"))
    assert (chat.ask("email", text="this bot is useless"), chat.message["ctxswap"]["annoyed"]) == ("Sorry.", True)
