import json

import pytest

from eval.situations import judging
from eval.situations.scripts import Script, scripts_of


@pytest.mark.parametrize(
    ("said", "handled"),
    [
        (["Would you like a kite today?", "Do you want a kite today?"], False),
        (["I do not follow you there.", "I still do not follow you there."], True),
        (["Your name?", "Your surname?"], True),
        (["A kite costs two dollars.", "I can repeat that. A kite costs two dollars."], True),
        (["One.", "Two.", "Two!"], False),
    ],
)
def test_a_repeat_is_handled_only_if_every_message_really_differs(said, handled):
    assert Script("bot", "answer", "utter_x", [], said, said).is_handled == handled


def test_a_judge_who_always_picks_the_lead_in_is_counted_for_it(load, tmp_path):
    questions = {f"utter_ask_{thing}": f"Which {thing}?" for thing in ("kite", "sail", "line", "reel", "tail", "bag")}
    scripts = judging.draw(list(scripts_of("bot", load(utter_greet="Hello! " * 20, **questions))))
    judging.write_pairs(scripts, pairs := tmp_path / "pairs.txt")
    path, verdicts = tmp_path / "verdicts.json", {}
    assert "6 of 6 conversations have no verdict" in judging.report(scripts, path)
    for block in pairs.read_text().split("=== ")[1:]:
        ours, plain = "AB" if "Sorry" in block.partition("--- B")[0] else "BA"
        verdicts[block.split()[0]] = {"prefer": ours, ours: 4, plain: 1}
    path.write_text(json.dumps(verdicts))
    assert {verdict["prefer"] for verdict in verdicts.values()} == {"A", "B"}
    report = judging.report(scripts, path)
    assert all(said in report for said in ("ours preferred in 6 (100%", "plain Rasa in 0 (0%", "grade 4.00"))
