"""A file's text, whatever its encoding and line ends."""

from __future__ import annotations

import codecs
from pathlib import Path

from ctxswap.errors import Place, ProjectError

MAX_FILE_BYTES = 64 * 2**20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)[0].lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ProjectError.at(place, f"Cannot read the file ({error.strerror}).", "Check its path.") from error
    if len(content) > MAX_FILE_BYTES:
        raise ProjectError.at(place, f"The file is larger than {MAX_FILE_BYTES // 2**20} MB.", "Split it.")
    return content


def decode(content: bytes, path: Path) -> tuple[str, str]:
    """The text with its BOM and line ends, and the encoding that gives the same bytes again."""
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise ProjectError.at(Place(str(path)), "This is a workbook or an archive.", "Save it as CSV or YAML.")
    try:
        text = content.decode(encoding := _encoding_of(content))
    except UnicodeDecodeError as error:
        place = Place(str(path), content.count(b"\n", 0, error.start) + 1)
        raise ProjectError.at(place, "The text is damaged or mixes encodings.", "Save the file as UTF-8.") from error
    if "\0" in text:
        raise ProjectError.at(Place(str(path)), "This is not a text file.", "Save it as YAML or CSV, in UTF-8.")
    return text, encoding


def _encoding_of(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if len(content) % 2 == 0 and content[:2].count(0) == 1:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    # A file that is partly UTF-8 counts as that, since Windows-1252 would garble that part silently.
    return "utf-8" if content.isascii() or not content.decode("utf-8", errors="ignore").isascii() else "cp1252"
