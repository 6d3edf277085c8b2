"""Each rule is all that stops some wrong swap: the swap is refused with it, and goes through without it."""

import importlib
import json
import pkgutil

import pytest
from helpers import ENGLISH, all_messages, variations

from ctxswap import Swapper, guards
from ctxswap.config import read_config
from ctxswap.guards.entailment import BothWays
from ctxswap.guards.protocol import Swap, first_objections
from ctxswap.languages.loader import builtin_languages
from ctxswap.workbench import doubts
from ctxswap.workbench.growing import grower


def act(*wordings):
    return {"builtin": False, "acts": {"a": list(wordings)}}


def frame(*wordings):
    return {"builtin": False, "frames": {"f": list(wordings)}}


BUTTONS = {"buttons": [{"title": "Go"}]}
# The rule, the project's pool, the response, and a message that it must not become.
PLANNED = [
    ("placeholder.keeps_all", act("It is {km} km.", "It is far."), "It is {km} km.", "It is far."),
    ("variation.differs_from_others", act("Red.", "Blue."), ["Red.", "Blue."], "Blue."),
    ("variation.not_inside_others", {}, ["Hi!", "Hello, we sell kites."], "Hello!"),
    ("register.same_register", {}, "Hi!", "Hey!"),
    ("register.not_grave", {}, "Do you want to hurt yourself?", "Would you like to hurt yourself?"),
    (
        "register.not_stiffer",
        frame("We fix <any>!", "We certainly fix <any>!"),
        "We fix kites!",
        "We certainly fix kites!",
    ),
    (
        "courtesy.not_in_another_part",
        frame("We fix <any>.", "We mend <any>."),
        "We fix kites. We mend kites.",
        "We mend kites. We mend kites.",
    ),
    (
        "courtesy.not_twice",
        frame("We lack <any>.", "Sorry, we lack <any>."),
        "Sorry about that. We lack kites.",
        "Sorry about that. Sorry, we lack kites.",
    ),
    ("grammar.keeps_ending", frame("We sell <any>:", "For <any>, we sell:"), "We sell kites:", "For kites, we sell:"),
    ("grammar.no_echo_of_sentence", {}, "That's good, I'm glad to hear that.", "That's good, that's good to hear."),
    (
        "grammar.no_echo_of_argument",
        frame("We do <any>.", "We fix <any>."),
        "We do a quick fix.",
        "We fix a quick fix.",
    ),
    ("grammar.no_stutter", frame("Go <any>.", "Walk to <any>."), "Go to town.", "Walk to to town."),
    ("grammar.embeds_well", {}, "For which date do you want it?", "Could you tell me for which date you want it?"),
    (
        "grammar.same_kind_in_context",
        {},
        "First, what is your shoe size?",
        "First, please tell me your shoe size.",
    ),
    ("reply.no_bare_yes", {}, "Please try again.", "Could you try again?"),
    (
        "reply.same_answer",
        frame("Do you sell <any>?", "Where do you sell <any>?"),
        "Do you sell kites?",
        "Where do you sell kites?",
    ),
    ("reply.suits_buttons", {}, {"text": "What is your shoe size?", **BUTTONS}, "Please tell me your shoe size."),
    (
        "reply.not_rhetorical",
        {},
        "What is the interest rate? It is 5%.",
        "Could you tell me the interest rate? It is 5%.",
    ),
    (
        "polarity.same_negations",
        frame("We sell <any>.", "We never sell <any>."),
        "We sell kites.",
        "We never sell kites.",
    ),
    ("tense.same_tenses", frame("We ship <any>.", "We will ship <any>."), "We ship kites.", "We will ship kites."),
    ("roles.same_actors", frame("We ship <any>.", "You ship <any>."), "We ship kites.", "You ship kites."),
    ("firmness.same_hedges", frame("We ship <any>.", "We might ship <any>."), "We ship kites.", "We might ship kites."),
    (
        "firmness.same_apology",
        frame("Sorry about <any>.", "Terribly sorry about <any>."),
        "Sorry about the kite.",
        "Terribly sorry about the kite.",
    ),
    ("history.claims_no_more", frame("Enter <any>.", "Enter <any> again."), "Enter the code.", "Enter the code again."),
    (
        "verbatim.keeps_items",
        frame("We ship <any>.", "We ship <any> by Acme."),
        "We ship kites.",
        "We ship kites by Acme.",
    ),
    (
        "verbatim.keeps_digits",
        frame("Wir senden Ihnen <any>.", "Wir senden <any> in 5 Tagen."),
        "Wir senden Ihnen {paket}.",
        "Wir senden {paket} in 5 Tagen.",
    ),
    # An untagged text that must not be recognised as the act's first wording.
    (
        "polarity.same_negations",
        act("The shop is open.", "It is not shut."),
        "The shop is not open.",
        "It is not shut.",
    ),
    ("tense.same_tenses", act("We ship kites.", "We will send kites."), "We will ship kites.", "We will send kites."),
    (
        "firmness.same_hedges",
        act("We ship kites.", "We might post them."),
        "We might ship kites.",
        "We might post them.",
    ),
    ("history.same_claim", act("Enter the code.", "Type it again."), "Enter the code again.", "Type it again."),
    ("reply.same_kind", act("The kite is red.", "Is the toy red?"), "The kite is red?", "Is the toy red?"),
    ("verbatim.same_items", act("We ship to bath.", "We post to Bath."), "We just ship to Bath.", "We post to Bath."),
    ("content.loses_nothing", act("We ship kites.", "We post kites."), "We ship red kites.", "We post kites."),
    ("content.adds_nothing", act("We ship red kites.", "We post red kites."), "We ship kites.", "We post red kites."),
    ("roles.same_word_order", act("Dogs chase cats.", "Dogs hunt cats."), "Cats chase dogs.", "Dogs hunt cats."),
]
# The rule, the author's sentence, and a model's draft.
DRAFTED = [
    ("placeholder.same_braces", "It goes to {name}.", "It goes to {name}, {name}."),
    ("numbers.same_amounts", "It takes three days.", "It takes four days."),
    ("numbers.same_amounts", "It takes 2 days.", "It takes 2 weeks."),
    ("verbatim.contains_items", "Pay with PayPal.", "Pay with Stripe."),
    ("verbatim.keeps_opening_name", "Zalando ships it.", "Amazon ships it."),
    ("polarity.same_negations", "The payment went through.", "The payment didn't go through."),
    ("reply.asks_alike", "You like kites.", "Do you like kites?"),
    ("reply.same_answer", "Is it red?", "What colour is it?"),
    ("roles.same_speaker", "I keep it for you.", "We keep it for you."),
    ("firmness.same_certainty", "It looks like it is gone.", "It is gone."),
    ("tense.same_future", "It ships today.", "It will ship today."),
    ("courtesy.same_courtesies", "Sorry, it is gone.", "It is gone."),
    ("history.claims_no_more", "Enter it.", "Enter it again."),
    ("form.same_shape", "It is gone.", "It is gone, and that is a pity, as it was a very fine one indeed."),
    ("language.same_language", "The kite is here for you.", "De vlieger is hier voor je."),
]
# The rule, the author's sentence, and a person's wording.
TYPED = [
    ("numbers.same_amounts", "It takes 3 days.", "Allow five days."),
    ("polarity.no_contradiction", "It is available.", "That's unavailable."),
]


class AllNear:
    """Leaves recognition to the guards, and ranks a text's own words first."""

    thresholds = {"euclidean": 9}  # noqa: RUF012

    def score(self, pairs):
        return [len(set(a.split()) & set(b.split())) / 10 for a, b in pairs]


@pytest.mark.parametrize(("code", "pool", "response", "wrong"), PLANNED, ids=[case[0] for case in PLANNED])
def test_the_planner_needs_the_rule(write, tmp_path, code, pool, response, wrong):
    write("ctxswap.yml", json.dumps(pool))

    def plan(*off):
        responses = {"utter_x": variations(response)}
        return Swapper(responses, read_config(tmp_path), AllNear(), guards_off=frozenset(off)).plans("utter_x")[0]

    assert wrong not in all_messages(plan())
    assert code.partition(".")[0] in {refusal.guard for part in plan().parts for refusal in part.refused}
    assert wrong in all_messages(plan(code))


@pytest.mark.parametrize(
    ("listed", "code", "text", "wrong"),
    [*((grower.GUARDS, *case) for case in DRAFTED), *((doubts.GUARDS, *case) for case in TYPED)],
    ids=[case[0] for case in DRAFTED + TYPED],
)
def test_grow_and_check_need_the_rule(listed, code, text, wrong):
    swaps = [Swap(text, wrong, ENGLISH), Swap(text, text, ENGLISH)]
    objection, for_the_same = first_objections(listed, swaps)
    assert (objection.guard, for_the_same) == (code.partition(".")[0], None)
    assert first_objections(listed, swaps, off={code}) == [None, None]


def test_a_model_judges_in_one_batch_what_the_rules_let_pass_and_both_ways():
    class Contains:
        batches = []  # noqa: RUF012

        def entailment(self, pairs):
            self.batches.append(len(pairs))
            return [float(set(second) <= set(first)) for first, second in pairs]

    swaps = [Swap("ab", wording, ENGLISH) for wording in ("ba", "a", "abc", "ab 7")]
    objections = first_objections((*doubts.GUARDS, BothWays(Contains())), swaps)
    assert [objection and objection.guard for objection in objections] == [None, "entailment", "entailment", "numbers"]
    assert Contains.batches == [6]


def all_codes():
    modules = (importlib.import_module(f"{guards.__name__}.{m.name}") for m in pkgutil.iter_modules(guards.__path__))
    return {value.code for m in modules for value in vars(m).values() if isinstance(getattr(value, "code", 0), str)}


def test_every_rule_has_its_case():
    assert all_codes() == {case[0] for case in PLANNED + DRAFTED + TYPED} | {BothWays.code}


def test_a_language_skips_only_rules_that_exist():
    known, other = builtin_languages()
    assert set() < {code for language in (*known, other) for code in language.skipped_rules} < all_codes()
