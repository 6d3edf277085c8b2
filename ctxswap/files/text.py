"""A file's text, whatever its encoding and line ends."""

from __future__ import annotations

import math
import re
from pathlib import Path

from charset_normalizer import from_bytes

from ctxswap.errors import Place, ProjectError

MAX_FILE_BYTES = 64 * 2**20
# In the order of preference. The library's own ranking, and a wider choice, garble short files.
_ENCODINGS = ["utf_8", "cp1252", "utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be"]
_DAMAGE = re.compile("[\0\udc80-\udcff]")
# An accented letter before a quotation mark, as in „groß“. Not â, with which UTF-8's own dashes and quotes begin.
_UTF_8_BY_CHANCE = re.compile(rb"[\xc4-\xe1\xe4-\xee][\x80\x84\x85\x91-\x94\xa0\xab\xae\xbb]+")
_WIDE_START = re.compile("[\1-\xff\ufeff]")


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
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    for encoding in sorted((reading.encoding for reading in readings), key=_ENCODINGS.index):
        if _is_whole(text := content.decode(encoding), encoding, content):
            return text, encoding
    readable = content.decode(errors="surrogateescape")
    damage = _DAMAGE.search(readable)
    place = Place(str(path), readable.count("\n", 0, damage.start() if damage else 0) + 1)
    raise ProjectError.at(
        place, "The text is damaged or mixes encodings, or this is no text.", "Save the file as UTF-8."
    )


def _is_whole(text: str, encoding: str, content: bytes) -> bool:
    """Nearly any bytes decode as Windows-1252 or UTF-16, which would garble a damaged file silently."""
    if "\0" in text:
        return False
    if encoding == "cp1252":
        return _UTF_8_BY_CHANCE.sub(b"", content).decode(errors="ignore").isascii()
    return encoding == "utf_8" or bool(_WIDE_START.match(text))
