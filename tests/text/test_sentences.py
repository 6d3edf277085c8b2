import random

import pytest
from helpers import ENGLISH

from ctxswap import Swapper
from ctxswap.text.placeholders import placeholders
from ctxswap.text.sentences import cut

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
    assert [text[start:end] for start, end, _ in cut(text, ENGLISH.tokenizer)] == pieces


@pytest.mark.parametrize("text", ["- Thanks!\n- Hello!", "```\nThanks!\n```", "# Hello!", "Good\nOkay\nGreat", "> Hi!"])
def test_lists_code_and_headings_are_fixed(text):
    assert all(piece.markup for piece in cut(text, ENGLISH.tokenizer))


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
