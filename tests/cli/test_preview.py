import json

import pytest
from helpers import ROOT

from ctxswap.cli import main


def test_preview_json_has_the_fixed_shape(write, capsys):
    assert (
        main(["preview", str(write("domain.yml", "responses: {utter_greet: [{text: Hi! I sell kites.}]}")), "--json"])
        == 0
    )
    (response,) = json.loads(capsys.readouterr().out)["responses"]
    (variation,) = response["variations"]
    greeting, rest = variation["parts"]
    assert (response["name"], variation["text"]) == ("utter_greet", "Hi! I sell kites.")
    assert (greeting["text"], greeting["act"]) == ("Hi!", "builtin/greet")
    assert {"Hello!", "Hi there!"} <= set(greeting["wordings"])
    assert "Hi!" not in greeting["wordings"]
    assert rest == {"text": "I sell kites.", "act": None, "wordings": [], "why": "no act recognised"}


def test_preview_shows_the_demo_without_warnings(capsys):
    assert main(["preview", str(ROOT / "rasa_project")]) == 0
    shown = capsys.readouterr()
    assert 'a bite"]: I ate a lot already.' in shown.out
    assert "stays: locked" in shown.out
    assert shown.err == ""


def test_preview_keeps_escape_codes_out_of_the_terminal(write, capsys):
    main(["preview", str(write("domain.yml", 'responses: {utter_x: [{text: "a\\e[2Jb"}]}'))])
    assert "a\\x1b[2Jb" in capsys.readouterr().out


def test_a_mistake_is_one_line_and_exit_1(write, tmp_path, capsys):
    write("ctxswap.yml", "memory: lots")
    assert main(["preview", str(tmp_path)]) == 1
    assert capsys.readouterr().err.startswith(f"{tmp_path}/ctxswap.yml:1: error: memory cannot be 'lots'.")


def test_wrong_usage_is_exit_2():
    with pytest.raises(SystemExit, match="2"):
        main(["no-such-command"])


def test_encoders_lists_the_default(capsys):
    assert main(["encoders"]) == 0
    assert capsys.readouterr().out.startswith("infersent")
