import json

import pytest
from helpers import ROOT

DOMAIN = """\
intents: [greet]
slots: {name: {type: text}}
responses:
  utter_greet:
    - text: Hi {name}!
"""
TAGGED = DOMAIN + "  utter_days:\n    - text: Delivery takes 3 days.\n      metadata: {act: days}\n"
TWO_ACTS = """\
acts:
  hours:
    - We open at nine in the morning.
    - Our doors open at nine.
  refund:
    - Your money will be refunded.
    - You will get your money back.
    - The shop opens at nine in the morning.
"""


@pytest.fixture
def check(run, write):
    def check(files):
        for name, text in ({"domain.yml": DOMAIN} | files).items():
            write(name, text)
        status, printed = run("check", "--json")
        problems = json.loads(printed)["problems"]
        assert all(problem["remedy"] for problem in problems)
        return status, [f"{p['file']}:{p['line']}: {p['severity']}: {p['message']}" for p in problems]

    return check


@pytest.mark.parametrize(
    ("files", "place", "words"),
    [
        ({"domain.yml": DOMAIN + "    - text: Hello {nam}!\n"}, "domain.yml:6", "{nam} in utter_greet is no slot"),
        ({"domain.yml": DOMAIN + "      buttons: [{title: '{x}', payload: '/a{\"b\":1}'}]\n"}, "domain.yml:5", "{x}"),
        ({"ctxswap.yml": "acts:\n  a:\n    - Bye {who}!"}, "ctxswap.yml:3", "{who}"),
        ({"ctxswap.yml": "acts: {a: [Bye!]}\nresponses:\n  utter_by: a"}, "ctxswap.yml:3", "nor a story"),
        ({"data/more.yml": "responses:\n  utter_greet: [{text: Hey}]"}, "data/more.yml:2", "also defined"),
        ({"ctxswap.yml": "acts:\n  a:\n    - {text: Bye!, after: [gret]}"}, "ctxswap.yml:3", "no intent and no act"),
        (
            {"domain.yml": "responses: {}", "ctxswap.yml": "acts:\n  a:\n    - {text: Bye!, after: [gret]}"},
            "ctxswap.yml:3",
            "no intent and no act",
        ),
        (
            {"domain.yml": TAGGED, "ctxswap.yml": "acts:\n  days:\n    - It is 5 days."},
            "ctxswap.yml:3",
            "number (3, 5)",
        ),
        (
            {"ctxswap.yml": "acts:\n  a:\n    - Wait 4 days.\n    - Two days.\n    - In 2 days."},
            "ctxswap.yml:3",
            "number",
        ),
        (
            {"ctxswap.yml": "acts:\n  a:\n    - It went through.\n    - It didn't go through."},
            "ctxswap.yml:4",
            "negation",
        ),
        (
            {"ctxswap.yml": "acts:\n  a:\n    - It is available.\n    - That's unavailable."},
            "ctxswap.yml:4",
            "negation",
        ),
        ({"ctxswap.yml": "acts:\n  a:\n    - Wij zijn open.\n    - Wij zijn niet open."}, "ctxswap.yml:4", "negation"),
        (
            {"ctxswap.yml": "include: p.csv", "p.csv": "act,text\na,I'm here.\na,I am here!"},
            "p.csv:3",
            "near duplicate",
        ),
        (
            {"ctxswap.yml": "acts:\n  a:\n    - Pick a colour now.\n    - Pick a color now."},
            "ctxswap.yml:4",
            "duplicate",
        ),
        ({"domain.yml": DOMAIN + "    - text: hi {name}\n"}, "domain.yml:6", "near duplicate"),
        (
            {"domain.yml": DOMAIN + "    - text: Yo\n    - {text: Hey, buttons: [{title: A}]}\n"},
            "domain.yml:5",
            "buttons",
        ),
        ({"domain.yml": DOMAIN + "    - {text: Yo, channel: rest}\n"}, "domain.yml:6", "`rest`"),
        ({"domain.yml": DOMAIN + "    - text: Yo :-{\n"}, "domain.yml:6", "lone brace"),
        ({"config.yml": "language: en\nnlg:\n  type: x"}, "config.yml:2", "Rasa ignores"),
        ({"data/stories.yml": "stories:\n- a: [\n"}, "data/stories.yml:3", "Broken YAML"),
        ({"ctxswap.yml": "vetoed:\n  utter_gret: [Hello!]"}, "ctxswap.yml:2", "names no response"),
        ({"ctxswap.yml": "added:\n  utter_greet:\n    - {text: Yo, replaces: Bye}"}, "ctxswap.yml:3", "no sentence"),
        ({"ctxswap.yml": "vetoed:\n  utter_greet: [Helo!]"}, "ctxswap.yml:2", "stops nothing"),
        (
            {"ctxswap.yml": "acts:\n  a:\n    - We have those in stock.\n    - We don't have those."},
            "ctxswap.yml:4",
            "negation",
        ),
        (
            {"domain.yml": TAGGED, "ctxswap.yml": "acts:\n  days:\n    - It takes 3 weeks."},
            "ctxswap.yml:3",
            "(day, week)",
        ),
        ({"ctxswap.drafts.yml": "version: 2"}, "ctxswap.drafts.yml:1", "version"),
    ],
)
def test_each_warning_names_its_place(check, files, place, words):
    status, (problem,) = check(files)
    assert (status, problem.startswith(f"{place}: warning"), words in problem) == (0, True, True), problem


def test_a_misfiled_wording_lies_nearer_to_another_act(check):
    assert any(p.startswith("ctxswap.yml:8") and "of hours" in p for p in check({"ctxswap.yml": TWO_ACTS})[1])


@pytest.mark.parametrize(
    "files",
    [
        {"domain.yml": TAGGED, "ctxswap.yml": "acts: {days: [It takes three days., Allow 3 days for that one.]}"},
        {"ctxswap.yml": "acts: {no: [I don't have time today., I ate a lot already., No problem at all.]}"},
        {"ctxswap.yml": "acts: {a: [It is out of stock., It is not in stock., That one is unavailable.]}"},
        {"ctxswap.yml": "acts: {a: [Bye!]}\nresponses: {u: a}", "data/s.yml": "stories: [{steps: [{action: u}]}]"},
        {"domain.yml": DOMAIN + "    - {text: Yo, channel: slack, buttons: [{title: A}]}\n"},
        {"domain.yml": DOMAIN + "    - text: Drive {km} km.\n", "actions/a.py": "say(response='x', km=4)"},
    ],
)
def test_what_is_sound_raises_nothing(check, files):
    assert check(files) == (0, [])


def test_all_problems_come_at_once_errors_first(check):
    config = "memroy: 3\nencoder: nope\nacts:\n  a: ['Hi {']\nresponses:\n  utter_greet: b\n"
    files = {"ctxswap.yml": config, "config.yml": "nlg: {}", "endpoints.yml": "nlg:\n  type: ctxswap"}
    status, problems = check(files)
    errors = [problem.split(": ")[0] for problem in problems if ": error: " in problem]
    assert errors == ["ctxswap.yml:1", "ctxswap.yml:2", "ctxswap.yml:4", "ctxswap.yml:6", "endpoints.yml:2"]
    assert (status, problems[len(errors)].startswith("config.yml:1: warning")) == (1, True)


def test_a_file_that_cannot_be_read_raises_no_false_alarms(check):
    assert len(check({"domain.yml": TAGGED, "ctxswap.yml": "acts:\n\tdays: [x]"})[1]) == 1
    config = "locked: [utter_greet]\nacts: {a: ['Hi {name}']}\nresponses: {utter_greet: a}"
    assert len(check({"domain.yml": DOMAIN + " - [", "ctxswap.yml": config})[1]) == 1


def test_no_fault_hides_another(check):
    domain = DOMAIN + "    - {text: 'Yo {nam}', metadata: {act: nope}}\n"
    config = "memory: x\nvetoed:\n  utter_gret: [Hello!]"
    problems = check({"domain.yml": domain, "data/bad.yml": "stories: [x", "ctxswap.yml": config})[1]
    kinds = ("Unknown act", "memory cannot", "is no slot", "names no response", "Broken YAML")
    assert [kind for kind in kinds if not any(kind in problem for problem in problems)] == []


def test_the_exit_status(run, write):
    write("domain.yml", DOMAIN + "    - {text: Yo, channel: rest}\n")
    assert run("check")[1].endswith("1 warning.\nNote: endpoints.yml does not name ctxswap. `ctxswap init` adds it.\n")
    assert [run("check", *flags)[0] for flags in ([], ["--strict"], ["no/such/folder"])] == [0, 1, 2]


def test_the_demo_is_sound(run):
    assert run("check", ROOT / "rasa_project") == (0, "No problems.\n")


def test_real_bots_raise_no_errors(run, real_bots):
    bots = [folder for folder in real_bots.iterdir() if folder.is_dir()]
    assert len(bots) >= 8
    assert [bot.name for bot in bots if run("check", bot)[0]] == []
