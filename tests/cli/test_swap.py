import json

import pytest


def test_swap_explains_parts_wordings_and_refusals_outside_any_bot(run):
    status, printed = run("swap", "Hi! I sell kites.", "--json")
    greeting, rest = json.loads(printed)["parts"]
    distances = [wording["distance"] for wording in greeting["wordings"]]
    assert (status, greeting["act"], greeting["found_by"]) == (0, "builtin/greet", "pool")
    assert 0 < distances[0] < distances[-1]
    assert "register" in {refusal["guard"] for refusal in greeting["refused"]}
    assert (rest["wordings"], rest["why"]) == ([], "no act recognised")
    assert f"  {distances[0]:.3f}  {greeting['wordings'][0]['text']}\n" in run("swap", "Hi!")[1]


def test_a_responses_own_text_has_its_lock_and_vetoes(run, load):
    load("locked: [utter_a]\nvetoed: {utter_b: [Hello!]}", utter_a="Thanks!", utter_b="Hi!")
    assert "stays: locked" in run("swap", "Thanks!")[1]
    assert "refused by veto: Hello!" in run("swap", "Hi!")[1]


def test_an_empty_text_is_wrong_usage(run):
    with pytest.raises(SystemExit, match="2"):
        run("swap", " ")
