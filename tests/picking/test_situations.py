"""Reading the situation. tests/rasa/test_situations.py has the events of a real Rasa 3.6."""

import copy
import random
from itertools import pairwise

import pytest
from dialogue import Dialogue

from ctxswap import Conversation

PRICES = "Tea costs $2, and coffee costs $3."


@pytest.fixture
def chat(load):
    return Dialogue(
        load(
            "keep_first: true",
            utter_default="I didn't understand.",
            utter_lost="Sorry, I didn't get that.",
            utter_ask_rephrase="Could you rephrase?",
            utter_ask_size="Which size?",
            utter_offer="Would you like a kite?",
            utter_too_big="That is too big.",
            utter_thanks="Thank you.",
            utter_prices=PRICES,
            utter_total="Your total comes to {total} dollars.",
            utter_details="Both come in a paper cup with a lid.",
            utter_go_on="Let's continue with your order.",
            utter_hours=["We are open from 9 to 5.", "Our hours are 9 to 5."],
        )
    )


def test_a_long_streak_counts_on_without_apologies_or_a_lead_in_twice_running(chat):
    said = [chat.fallback() for _ in range(30)]
    assert chat.situation == ("not_understood", 30)
    assert all(a.split(".")[0] != b.split(".")[0] for a, b in pairwise(said))
    assert not any(word in text.lower() for text in said[3:] for word in ("sorry", "afraid"))


def test_messages_from_before_ctxswap_count_too(chat):
    for _ in range(2):
        chat.user("nlu_fallback").action("utter_default").event("bot", text="I didn't understand.")
    chat.fallback()
    assert chat.situation == ("not_understood", 3)


def test_a_bots_own_fallback_action_is_known_by_the_turn_that_it_took_back(chat):
    for response, expected in (("utter_lost", ("not_understood", 2)), ("utter_prices", (None, 1))):
        for _ in range(2):
            chat.user("odd").bot(response, by="action_mine")
            chat.event("rewind")
        assert chat.situation == expected


def test_a_bots_own_fallback_and_the_nlus_make_one_streak(chat):
    chat.fallback(), chat.user("odd").bot("utter_lost", by="action_mine"), chat.event("rewind"), chat.fallback()
    assert chat.situation == ("not_understood", 3)


def test_a_stray_entity_in_nonsense_is_no_progress(chat):
    chat.ask("size")
    chat.user("nlu_fallback", "blorp 4").set(rating="4").event("action_execution_rejected").bot("utter_default")
    chat.action("form").bot("utter_ask_size", by=False)
    assert chat.situation == ("asked_again", 2)


def test_free_text_that_a_form_takes_is_no_fallback(chat):
    for _ in range(2):
        chat.set(requested_slot="note").user("nlu_fallback").set(note="x").action("form")
        chat.bot("utter_thanks", by=False)
    assert chat.situation == (None, 1)


def test_a_new_session_starts_every_count_again(chat):
    chat.fallback(), chat.answer("utter_prices"), chat.fallback()
    chat.event("session_started")
    chat.fallback()
    assert chat.situation == ("not_understood", 1)
    chat.answer("utter_prices")
    assert chat.situation == (None, 1)


@pytest.mark.parametrize(
    ("also", "expected"),
    [
        ({"tries": 1}, ("asked_again", 2)),
        ({"problem": "too_long"}, ("asked_again", 2)),
        ({"items": ["red"]}, (None, 1)),
        ({"colour": "Red"}, (None, 1)),
    ],
)
def test_only_the_users_value_in_another_slot_is_progress(chat, also, expected):
    chat.ask("size")
    chat.ask("size", text="red", **also)
    assert chat.situation == expected


def test_a_form_that_starts_again_asks_for_the_first_time(chat):
    chat.ask("size"), chat.ask("size")
    chat.user("stop").event("active_loop", name=None).set(requested_slot=None)
    chat.ask("size")
    assert chat.situation == (None, 1)


def test_a_question_outside_a_form_is_asked_again_only_after_a_fallback(chat):
    chat.answer("utter_offer"), chat.answer("utter_offer", "maybe")
    assert chat.situation == (None, 1)
    for attempt in (2, 3):
        chat.fallback(), chat.bot("utter_offer")
        assert chat.situation == ("asked_again", attempt)


def collect(chat):
    chat.action("action_run_slot_rejections")
    return chat.bot("utter_ask_size", active_flow="order")


def test_calm_asks_again_after_a_rejection_and_after_it_cannot_handle_a_message(chat):
    collect(chat.user().event("flow_started", flow_id="order"))
    chat.user().set(size="huge").bot("utter_too_big", by="action_run_slot_rejections")
    chat.set(size=None).bot("utter_ask_size", active_flow="order")
    assert chat.situation == ("asked_again", 2)
    chat.user().event("flow_started", flow_id="pattern_cannot_handle").bot("utter_ask_rephrase")
    assert chat.situation == ("not_understood", 1)
    collect(chat)
    assert chat.situation == ("asked_again", 3)


def test_calm_resumes_without_a_second_way_back(chat):
    collect(chat.user())
    chat.user().event("flow_started", flow_id="prices").bot("utter_prices")
    assert collect(chat) == "Now, back to where we were. Which size?"
    chat.user().event("flow_started", flow_id="hours").bot("utter_hours"), chat.bot("utter_go_on")
    assert (collect(chat), chat.situation) == ("Which size?", ("resumed", 1))


def test_a_calm_loop_or_a_new_run_of_its_flow_is_no_refusal(chat):
    collect(chat.user())
    collect(chat.user().set(size="S").action("action_run_slot_rejections").set(size=None))
    assert chat.situation == (None, 1)
    collect(chat.user().event("flow_cancelled", flow_id="order").event("flow_started", flow_id="order"))
    assert chat.situation == (None, 1)


def test_calm_repeats_an_answer_for_the_same_flow(chat):
    for _ in range(2):
        chat.user().event("flow_started", flow_id="prices").bot("utter_prices")
    assert chat.situation == ("said_again", 2)


@pytest.mark.parametrize(
    ("between", "intent", "expected"),
    [
        (lambda chat: [chat.answer("utter_thanks", "thank") for _ in range(30)], "ask", "said_again"),
        (lambda chat: chat.set(drink="tea"), "ask", "said_again"),
        (lambda chat: chat.set(drink="coffee"), "ask", None),
        (lambda chat: chat.user("buy").action("action_buy"), "ask", None),
        (lambda chat: chat.event("reset_slots"), "ask", None),
        (lambda chat: None, "other", None),
    ],
)
def test_an_answer_is_said_again_only_if_nothing_has_happened(chat, between, intent, expected):
    chat.user("ask").set(drink="tea").bot("utter_prices")
    between(chat)
    assert (chat.answer("utter_prices", intent) != PRICES, chat.situation[0]) == (bool(expected), expected)


def test_an_answer_to_a_yes_or_with_other_values_is_no_repeat(chat):
    chat.answer("utter_prices", "affirm"), chat.answer("utter_prices", "affirm")
    assert chat.situation == (None, 1)
    for total in (3, 4):
        chat.slots["total"] = total
        chat.answer("utter_total")
    assert chat.situation == (None, 1)


def test_unheard_variations_go_first_and_a_turn_has_one_lead_in(chat):
    assert [(chat.answer("utter_hours"), chat.situation[0])[1] for _ in range(3)] == [None, None, "said_again"]
    for _ in range(2):
        first, second = chat.answer("utter_prices"), chat.bot("utter_details")
    assert (first != PRICES, second) == (True, "Both come in a paper cup with a lid.")


def test_an_answer_ends_with_an_offer_unless_the_bot_goes_on(load):
    swapper = load(utter_long="The kite is made of paper and bamboo. " * 5, utter_more="Anything else?")
    for goes_on in (False, True):
        chat = Dialogue(swapper)
        chat.answer("utter_long"), goes_on and chat.bot("utter_more")
        assert chat.answer("utter_long").endswith("bamboo." if goes_on else "looking for.")


def test_no_built_in_wording_apologises_or_opens_as_the_turn_has(load):
    chat = Dialogue(load(utter_no="Unfortunately, I can't find that order.", utter_fine="Okay, the door is blue."))
    assert any("sorry" in chat.answer("utter_no", str(turn)).lower() for turn in range(6))
    for turn in range(6):
        chat.user(f"x{turn}").event("bot", text="Alright, sorry for the wait.")
        assert "sorry" not in chat.bot("utter_no").lower() and not chat.bot("utter_fine").startswith("Alright,")


def test_a_program_without_a_tracker_has_no_situation(chat):
    conversation = Conversation(intents=("nlu_fallback",))
    for _ in range(3):
        conversation.add(message := chat.swapper.respond("utter_default", conversation))
        assert message["ctxswap"]["situation"] is None


def test_a_cut_or_damaged_tracker_never_loses_a_message(chat):
    for _ in range(3):
        chat.answer("utter_prices"), chat.fallback(), chat.ask("size", "utter_too_big")
    rng, whole, found = random.Random(0), chat.user("ask").events, set()
    junk = [None, 7, "", "x", [], [[]], {}, {"ctxswap": 3}, {"ctxswap": {"attempt": "9", "response": []}}, True]
    for _ in range(600):
        chat.events = copy.deepcopy(whole[rng.randrange(len(whole)) :])
        for _ in range(rng.randint(0, 4)):
            if isinstance(event := chat.events[index := rng.randrange(len(chat.events))], dict) and rng.random() < 0.8:
                event[rng.choice(list(event))] = rng.choice(junk)
            else:
                chat.events[index] = rng.choice(junk[:6])
        for response, word in (
            ("utter_prices", "$2"),
            ("utter_ask_size", "size"),
            ("utter_default", "I"),
            ("utter_hours", "9"),
        ):
            message = chat.swapper.respond(response, chat.conversation())
            assert word in message["text"] and type(message["ctxswap"]["attempt"]) is int
            found.add(message["ctxswap"]["situation"])
    assert found >= {None, "asked_again", "not_understood"}
