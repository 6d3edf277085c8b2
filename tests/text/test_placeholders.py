import random

import pytest

from ctxswap.text.placeholders import fill_text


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
