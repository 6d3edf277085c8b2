"""`ctxswap grow` against an endpoint of the test's own. test_local.py has it with real models."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from helpers import ENGLISH, say

from ctxswap import Swapper
from ctxswap.guards.protocol import Swap, first_objections
from ctxswap.workbench.choices import Choices
from ctxswap.workbench.growing import endpoint as client
from ctxswap.workbench.growing.grower import GUARDS
from ctxswap.workbench.growing.prompt import drafts_in
from ctxswap.workbench.workspace import Workspace

SENTENCE, GOOD, UNENTAILED = (
    "Your kite ships in 3 days.",
    "In 3 days your kite ships.",
    "Your red kite ships in 3 days.",
)


class Completions(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][-1]["content"]
        self.server.requests.append((self.path, self.headers["Authorization"], asked))
        drafts = f'Here you are:\n1. "{GOOD}"\n2. Your kite ships in 5 days.\n3. {UNENTAILED}'
        content = ("No." if f"B: {UNENTAILED}" in asked else "Yes.") if "\nB: " in asked else drafts
        normal = 200, json.dumps({"choices": [{"message": {"content": content}}]})
        status, body = self.server.faults.pop(0) if self.server.faults else normal
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def endpoint(monkeypatch, load):
    load("locked: [utter_terms]", utter_ship=SENTENCE, utter_greet="Hi! I sell kites.", utter_terms="No returns.")
    monkeypatch.setenv("CTXSWAP_API_KEY", "sesame")
    monkeypatch.setattr(client, "_WAITS", (0,))
    with HTTPServer(("127.0.0.1", 0), Completions) as server:
        server.requests, server.faults = [], []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        server.command = ("grow", "--endpoint", url, "--model", "m", "--checker", "endpoint", "--tries", "3")
        yield server
        server.shutdown()


def choose(make):
    make(choices := Choices(Workspace.open(Path())))
    choices.save()


def test_a_draft_is_spoken_only_after_approval(endpoint, run):
    status, printed = run(*endpoint.command)
    assert (status, "1 draft kept" in printed, "numbers 1" in printed, "entailment 1" in printed) == (
        0,
        True,
        True,
        True,
    )
    assert {request[:2] for request in endpoint.requests} == {("/v1/chat/completions", "Bearer sesame")}
    assert all(SENTENCE in asked for _, _, asked in endpoint.requests)
    assert [asked.count("not used yet") for _, _, asked in endpoint.requests[:3]] == [0, 1, 1]
    assert Workspace.open(Path()).drafts.waiting == {"utter_ship": [(GOOD, SENTENCE, "m")]}
    assert set(say(Swapper.from_project("."), "utter_ship", 4)) == {SENTENCE}
    assert run(*endpoint.command)[1].startswith("Nothing to draft")
    choose(lambda choices: choices.approve("utter_ship", SENTENCE, GOOD))
    assert say(Swapper.from_project("."), "utter_ship", 2) == [GOOD, SENTENCE]
    assert Workspace.open(Path()).drafts.waiting == {}


def test_a_rejected_draft_does_not_come_again(endpoint, run):
    run(*endpoint.command)
    choose(lambda choices: choices.reject("utter_ship", SENTENCE, GOOD))
    assert "0 drafts kept" in run(*endpoint.command)[1]


def test_all_takes_the_fixed_sentences_of_responses_that_vary(endpoint, run):
    printed = run(*endpoint.command, "--all")[1]
    assert ("utter_greet: I sell kites." in printed, "Hi!" in printed, "utter_terms" in printed) == (True, False, False)


@pytest.mark.parametrize(
    ("faults", "words"),
    [
        ([(401, "bad key sesame")], "Put its key in CTXSWAP_API_KEY"),
        ([(200, "<html>")], "no chat completion"),
        ([(302, "")], "answered 302"),
        ([(503, ""), (503, "")], "answered 503"),
    ],
)
def test_a_failing_endpoint_gets_a_remedy(endpoint, run, faults, words):
    endpoint.faults = list(faults)
    status, printed = run(*endpoint.command)
    assert (status, words in printed, "sesame" in printed, len(endpoint.requests)) == (1, True, False, len(faults))


def test_a_busy_endpoint_is_asked_again(endpoint, run):
    endpoint.faults = [(429, "")]
    assert "1 draft kept" in run(*endpoint.command)[1]


def test_the_english_checker_is_not_used_on_another_language(load, run):
    load(utter_a="Wij zijn vandaag niet open voor bezoekers.")
    assert "reads only English" in run("grow")[1]


@pytest.mark.parametrize(
    ("sentence", "draft", "rule"),
    [
        ("It goes to {name}.", "It goes to them.", "placeholder"),
        ("It goes to {name}.", "To {name} it goes {.", "placeholder"),
        ("It takes three days.", "It takes four days.", "numbers"),
        ("It takes one day.", "It takes 2 days.", "numbers"),
        ("Pay with PayPal.", "Pay with Stripe.", "verbatim"),
        ("Zalando ships it.", "Amazon ships it.", "verbatim"),
        ('Type "help" to see more.', "Ask to see more.", "verbatim"),
        ("See www.example.com/a for more.", "More is at www.example.com/b.", "verbatim"),
        ("The payment went through.", "The payment didn't go through.", "polarity"),
        ("Do you like kites?", "You like kites.", "reply"),
        ("I keep it for you.", "We keep it for you.", "roles"),
        ("I will try to call.", "I will call.", "firmness"),
        ("Sorry, it is gone.", "It is gone.", "courtesy"),
        ("It is gone.", "It is gone, and that is a pity, as it was a very fine one indeed.", "form"),
        ("The kite is here for you.", "De vlieger is hier voor je.", "language"),
        (
            "Your Visa card ending in {digits} expires in 2 days.",
            "In 2 days, your Visa card ending in {digits} expires.",
            None,
        ),
    ],
)
def test_what_a_draft_must_keep(sentence, draft, rule):
    (objection,) = first_objections(GUARDS, [Swap(sentence, draft, ENGLISH)])
    assert (objection and objection.guard) == rule


def test_a_models_wrapping_is_taken_off():
    assert drafts_in('<think>\nhm\n</think>Sure:\n\n- “One.”\nRewritten: 2 of "them".', "x") == ["One.", '2 of "them".']
