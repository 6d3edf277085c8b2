import random

import pytest

from ctxswap.errors import ProjectError
from ctxswap.files.text import decode, read_text

PIECES = [
    "a: ",
    "é",
    "€",
    "Até mais!",
    "\n",
    "\r\n",
    " ",
    "act,text",
    "“x”",
    "„groß“",
    "«\xa0café\xa0»",
    "®,",
    "# coding: latin-1",
    "- 007",
]
BEYOND_WINDOWS_1252 = ["Привет", "謝謝。", "😀😀", "مرحبا"]


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "cp1252"])
def test_any_text_is_read_in_any_promised_encoding(tmp_path, encoding, bom):
    rng, narrow = random.Random(0), encoding == "cp1252"
    for _ in range(150):
        pieces = rng.choices(PIECES if narrow else PIECES + BEYOND_WINDOWS_1252, k=rng.choice([0, 1, 3, 8, 300]))
        text = ("" if narrow else bom) + rng.choice(["a", "#", "- "]) + "".join(pieces)
        read, found = decode(content := text.encode(encoding), tmp_path)
        assert (read, read.encode(found)) == (text, content)


def test_an_empty_file_is_an_empty_text(write):
    assert [read_text(write("a.yml", content)) for content in (b"", b"\xef\xbb\xbf", b"\xff\xfe")] == [""] * 3


@pytest.mark.parametrize("padding", [b"", b" "], ids=["even", "odd"])
@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("a: é\n".encode() + "b: é\n".encode("cp1252"), r"a\.yml:2: error: The text is damaged or mixes encodings"),
        ("a: —\n".encode() + "b: é\n".encode("cp1252"), r"a\.yml:2: error: The text is damaged"),
        (b"a: 1\nb: \x81\n", r"a\.yml:2: error: The text is damaged"),
        (b"responses: {}\n\0", r"a\.yml:2: error: .*no text"),
        ("a: \ufffd\n".encode() + b"b: \xe9\n", r"a\.yml:2: error: The text is damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "no text"),
        (b"PK\3\4", "a workbook"),
    ],
)
def test_what_would_be_garbled_is_refused(write, content, says, padding):
    with pytest.raises(ProjectError, match=says):
        read_text(write("a.yml", content + padding))
