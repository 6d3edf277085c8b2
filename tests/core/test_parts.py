import random

import pytest

from ctxswap import Swapper
from ctxswap.placeholders import fill_text, placeholders
from ctxswap.planning.sentences import cut

FRAGMENTS = [
    *[
        "Hi!",
        "Thanks.",
        "Sorry, ",
        "Okay, ",
        "What is your ",
        "Would you like to ",
        "pay",
        "name",
        "I can't ",
        "Dr. Who",
    ],
    *["please try again", "If you can, ", "3.5", "e.g.", "{name}", "{", "}", "https://a.example/b?c=1.", "[a. B](c)"],
    *[
        " ",
        " ",
        "  ",
        "\n",
        "\n\n",
        "\r\n",
        "\t",
        "\u00a0",
        "- ",
        "1. ",
        "```",
        ".",
        "?",
        "!",
        ",",
        ":",
        "...",
        '"',
        "'",
    ],
    *["(", ")", "*", "**", "_", "<b>", "</b>", "😀", ":)", "。", "İ", "ß", "’s", "n't", "\ud800", "<noun>"],
]


@pytest.mark.parametrize(
    "pieces",
    [
        ["Dr. J. Smith is in at 9 a.m. Monday.", "Bring approx. 3.50 EUR."],
        ["See https://a.example/x?y=1.", "Then [click. Here](https://b.example)."],
        ['Say "Hi. Bye." to me.', "Thanks!", "🎉"],
        ["**Note. Read this.**", "Bye", ":)"],
        ["ok.", "what's next?"],
        ["Hi", "👋", "How are you?"],
        ["Try: Hello. How are you?"],
    ],
)
def test_a_text_is_cut_only_between_sentences(pieces):
    text = " ".join(pieces)
    assert [text[start:end] for start, end, _ in cut(text)] == pieces


@pytest.mark.parametrize("text", ["- Thanks!\n- Hello!", "```\nThanks!\n```", "# Hello!", "Good\nOkay\nGreat", "> Hi!"])
def test_lists_code_and_headings_are_fixed(text):
    assert all(piece.fixed for piece in cut(text))


def test_parts_give_back_any_template_and_wordings_keep_its_placeholders():
    swapper, rng, varied = Swapper({}), random.Random(0), 0
    for _ in range(1500):
        text = "".join(rng.choices(FRAGMENTS, k=rng.randint(0, 9)))
        plan = swapper.plan_text(text)
        assert plan.render([part.text for part in plan.parts]) == text
        for part in plan.parts:
            assert not part.gap.strip()
            assert part.wordings or part.why, text
            assert all(placeholders(option.text) == placeholders(part.text) for option in part.wordings)
            varied += bool(part.wordings)
    assert varied > 50


def test_filling_never_raises():
    rng = random.Random(0)
    for _ in range(3000):
        text = "".join(rng.choices(["{", "}", "a", "0", "[", "]", ":", "!", ".", "{a}", "\n"], k=rng.randint(0, 8)))
        assert isinstance(fill_text(text, {"a": "x"}), str)


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("Hi {unset}", "Hi None"),
        ("{name} {nope}", "{name} {nope}"),
        ("{{name}}", "{name}"),
        ("{{x}} and {name}", "{{x}} and {name}"),
        ("{name:>10}", "{name:>10}"),
        ("a { b", "a { b"),
        ("10[a] {name}", "10[a] bob"),
        ("{braces}", "{name}"),
    ],
)
def test_placeholders_are_filled(text, filled):
    assert fill_text(text, {"name": "bob", "unset": None, "braces": "{name}"}) == filled
