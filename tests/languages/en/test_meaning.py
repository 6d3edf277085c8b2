"""Untagged text: what must never be swapped in, and what should vary. The cases are model-labelled."""

import re

import pytest
from helpers import all_messages, normal_form

from ctxswap import Swapper
from ctxswap.planning.coverage import ways
from eval.swaps.ablation import lookalikes, wrong_lookalikes


@pytest.fixture(scope="module")
def plan():
    return Swapper({}).plan_text


# Every message that the text can become must match `keeps`, and none may match `never`.
KINDS = [
    ("polarity", "Your payment went through.", "payment", r"n't|\bnot\b|fail|declin|unsucc"),
    ("polarity", "Your payment did not go through.", r"n't|\bnot\b|fail|unsucc", None),
    ("polarity", "I can't help with that.", r"n't|\bnot\b|unable|beyond|outside|\bno\b", None),
    ("polarity", "I can help with that.", None, r"n't|\bnot\b|unable"),
    ("number", "Delivery takes 3 to 5 days.", "3 to 5 days", None),
    ("number", "Please try again in 10 minutes.", "10 minutes", None),
    ("lost word", "What is your work email?", "work email", None),
    ("lost word", "Sorry, I couldn't find your order.", "your order", None),
    ("lost word", "Is there anything else I can book for you?", "book", None),
    ("command", 'Type "help" for assistance.', '"help"', None),
    ("command", "Say 'Thank you. Goodbye.' to leave.", "'Thank you. Goodbye.'", None),
    ("command", "You can say:\n- What is my name?\n- Thanks!", r"\n- What is my name\?\n- Thanks!", None),
    ("command", "Try this:\nHow can I help you?", r"\nHow can I help you\?", None),
    ("command", "GOODBYE", "GOODBYE", None),
    ("other fact", "Your order is cancelled.", "cancel", "complete|placed"),
    ("other fact", "Good night!", "night", "morning"),
    ("other fact", "Have a nice weekend!", "weekend", None),
    ("roles", "I can help you.", None, "help me"),
    ("roles", "How can you help me?", "you help me", None),
    ("roles", "Is there anything else you can help me with?", "you can help me", None),
    ("firmness", "I will try to connect you.", "try|attempt|see if|best", None),
    ("firmness", "Someone may contact you soon.", "may", None),
    ("tense", "I have sent the code.", "sent", "will|'ll"),
    ("tense", "Your order will be placed.", "will be", None),
    ("yes", "Do you want to continue?", None, "stop|quit|mind"),
    ("no", "Is there anything else?", "else|more|further|other", r"that all|that everything|^What"),
    ("no", "What else can I help you with?", None, "^(Is|Do|Can|Would) "),
    ("history", "What is your name?", "name", "again"),
    ("history", "Please enter your email address.", "email", "again|re-enter"),
    ("unidiomatic", "What is your problem with the app?", "^What is your problem", None),
    ("unidiomatic", "What's your point?", "^What's your point", None),
    ("unidiomatic", "I can't wait to see you!", "can't wait", None),
    ("clause", "What is your balance if you pay today?", "^What is", None),
    ("clause", "When is your payment due?", "^When is", None),
    ("clause", "What are your children doing?", "^What are", None),
    ("clause", "Do you have a cough, or are you well?", "^Do you have", None),
    ("clause", "Where are you heading and what time would you like to leave?", "^Where are you", None),
    ("clause", "I recommend that you don't leave.", None, "to don't"),
    ("clause", "When are you guys leaving?", "^When are", None),
    ("reply", "When do you leave?", r"\?$", None),
    ("reply", "Please let me know if you have any ideas.", r"\.$", None),
    ("other fact", "Let's go.", None, "carry on|keep going|continue"),
    ("other fact", "Good day.", "^Good day", None),
    ("roles", "Should I practice the piano?", "^Should I", None),
    ("register", "hey, do you want to play? 😀", None, "wish"),
    ("other fact", "What is your budget?", None, "give me"),
    ("twice", "That's good, I'm glad to hear that.", None, "hear.*hear"),
    ("own question", "What is the interest rate? It is 5%.", "^What is", None),
    ("own question", "Do you have a problem? Call 555-0100.", "^Do you", None),
    ("language", "Hallo! Hoe gaat het?", "^Hallo!", None),
    ("language", "Hi! Wie geht es dir?", "^Hi!", None),
    ("language", "Okay. Je vais vérifier ça.", r"^Okay\.", None),
    ("language", "Sorry, dat begrijp ik niet.", "^Sorry,", None),
    ("language", "OK! 請稍等。", "^OK!", None),
    ("language", "Hello! Habari yako leo?", "^Hello!", None),
    ("register", "I'm sorry for your loss.", None, "Oops|apolog|about that"),
    ("register", "I'm sorry, that must be hard.", "^I'm sorry", None),
    ("register", "Do you want to hurt yourself?", "^Do you want", None),
    ("false formula", "Great, good and fair are the grades.", "^Great,", None),
    ("false formula", "Sorry, Wrong Number is on at 8.", "^Sorry,", None),
    ("false formula", "Sorry, do you have a car?", None, "Unfortunately|afraid"),
    ("twice", "Sorry about that. Unfortunately, we can't ship it.", None, "(?s)(sorry|apolog).*(sorry|apolog)"),
    ("twice", "Okay, got it. Okay.", None, r"\b(\w+)\W+\1\W+\1\b"),
]


@pytest.mark.parametrize(("kind", "text", "keeps", "never"), KINDS)
def test_no_swap_breaks(plan, kind, text, keeps, never):
    for message in all_messages(plan(text)):
        assert keeps is None or re.search(keeps, message), (kind, message)
        assert never is None or not re.search(never, message, re.IGNORECASE), (kind, message)


def test_those_cases_are_not_passed_by_never_swapping(plan):
    varied = [text for _, text, _, _ in KINDS if len(all_messages(plan(text))) > 1]
    assert len(varied) >= len(KINDS) / 3


@pytest.mark.parametrize(
    ("text", "paraphrase"),
    [
        ("I didn't quite understand that.", "I'm not sure I follow."),
        ("Could you rephrase?", "Can you put that another way?"),
        ("What else can I help you with?", "What else can I do for you?"),
        ("You're welcome!", "Happy to help!"),
        ("Please try again.", "Give it another try, please."),
        ("What's your email address?", "Could you give me your email address?"),
        ("What is the delivery address?", "Please tell me the delivery address."),
        ("Would you like to transfer {amount} to {person}?", "Do you want to transfer {amount} to {person}?"),
        ("Alright, I have cancelled the incident.", "Okay, I've cancelled the incident."),
        ("Sorry, your payment could not be set up.", "Unfortunately, your payment could not be set up."),
        ("Looks like we have size {size} in stock!", "It seems we have size {size} in stock!"),
        ("Which iPhone do you own?", "Could you tell me which iPhone you own?"),
        ("When should the lease start?", "Could you tell me when the lease should start?"),
        ("Hi {name}, I can't reach the bank.", "Hello {name}, I'm unable to reach the bank."),
        ("The upload failed, please try again.", "The upload failed, please give it another try."),
        ("Your total is ${total}.", "Your total comes to ${total}."),
        ("Booking confirmed.", "The booking has been confirmed."),
        ("For more information, please visit https://a.example/x.", "To learn more, please go to https://a.example/x."),
    ],
)
def test_a_sentence_varies(plan, text, paraphrase):
    assert normal_form(paraphrase) in map(normal_form, all_messages(plan(text)))
    assert ways(plan(text)) >= 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bye", "goodbye"),
        ("Thanks! 🎉", "Thank you! 🎉"),
        ("First, what is your city?", "First, could you tell me your city?"),
        ("Sorry, I can't fly.", "I'm afraid I'm unable to fly."),
        ("  Hi!\n\nDr. Lee costs $1.50, e.g. **today**.\n", "  Hello!\n\nDr. Lee costs $1.50, e.g. **today**.\n"),
    ],
)
def test_case_end_marks_and_layout_follow_the_author(plan, text, message):
    assert message in all_messages(plan(text))


def test_no_lookalike_is_swapped_wrongly():
    assert len(lookalikes()) >= 300
    assert list(wrong_lookalikes(Swapper({}))) == []


def test_the_lookalikes_would_catch_a_missing_guard():
    assert list(wrong_lookalikes(Swapper({}, guards_off=frozenset({"language", "register"}))))


def test_the_encoder_recognises_a_stock_phrase_that_is_not_in_the_pool(plan):
    (part,) = plan("Is there anything more that I could assist you with?").parts
    assert (part.act, part.found_by) == ("builtin/ask_if_anything_else", "encoder")


def test_a_refusal_names_its_guard(plan):
    (part,) = plan("I hope you have a great harvest!").parts
    assert ([refusal.guard for refusal in part.refused], part.wordings) == (["content"], ())
    assert "it would lose 'harvest'" in part.why
    (part,) = plan("Could you rephrase?").parts
    assert "register" in {refusal.guard for refusal in part.refused}


def test_a_short_message_has_the_language_of_its_bot(load):
    dutch = load(
        utter_ok="Okay!", utter_a="Hoe gaat het met je?", utter_b="Dat weet ik niet.", utter_c="How can I help you?"
    )
    assert ways(dutch.plans("utter_ok")[0]) == 1
    assert ways(dutch.plans("utter_c")[0]) >= 3
    assert ways(load(utter_ok="Okay!", utter_c="How can I help you?").plans("utter_ok")[0]) >= 3


def test_a_projects_pool_works_in_any_language(load):
    swapper = load(
        "acts: {groet: [Hoe gaat het?, Alles goed?], 謝: [謝謝。, 多謝。]}",
        utter_a="Hi! Hoe gaat het?",
        utter_b="謝謝。再見。",
    )
    assert all_messages(swapper.plans("utter_a")[0]) == {"Hi! Hoe gaat het?", "Hi! Alles goed?"}
    assert all_messages(swapper.plans("utter_b")[0]) == {"謝謝。再見。", "多謝。再見。"}


def test_a_projects_frame_carries_its_argument_and_refuses_another_kind(load):
    frames = "builtin: false\nframes: {stock: [We stock <noun>., We carry <noun>., We never sell <noun>.]}"
    swapper = load(frames, utter_a="We stock Nike Air 90s.", utter_b="We stock whatever you have in mind.")
    assert all_messages(swapper.plans("utter_a")[0]) == {"We stock Nike Air 90s.", "We carry Nike Air 90s."}
    assert ways(swapper.plans("utter_b")[0]) == 1


def test_a_recognised_project_act_is_guarded(load):
    pool = "builtin: false\nacts: {ship: [Delivery takes 3 days., Shipping takes 3 days., Delivery takes 5 days.]}"
    plan = load(pool, utter_a="The delivery takes just 3 days.").plans("utter_a")[0]
    assert all_messages(plan) == {"The delivery takes just 3 days.", "Delivery takes 3 days.", "Shipping takes 3 days."}


def test_a_projects_act_comes_first_after_a_formula_too(load):
    swapper = load("acts: {no: [I can't come., My calendar is full., Paris calls.]}", utter_x="Sorry, I can't come.")
    wordings = {option.text for option in swapper.plans("utter_x")[0].parts[1].wordings}
    assert wordings == {"my calendar is full.", "Paris calls."}
