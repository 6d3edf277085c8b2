"""Changing a user's file: in its own encoding and line ends, at one stroke, and never over another's edit."""

from __future__ import annotations

import os
import re
import shutil
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ctxswap.errors import Place, ProjectError
from ctxswap.files.text import decode, read_bytes

_BOM = "\ufeff"


class EditedMeanwhile(ProjectError):
    """A file is no longer what it was when it was read."""


class TextFile:
    """Change `text`, then save. A file that does not exist yet starts as `default`."""

    def __init__(self, path: Path, default: str = "") -> None:
        self.path = path
        self._content = read_bytes(path) if path.exists() else None
        text, self._encoding = (default, "utf-8") if self._content is None else decode(self._content, path)
        self._bom = _BOM if text.startswith(_BOM) else ""
        self.text = self._text_at_start = text.lstrip(_BOM)
        self.newline = match.group() if (match := re.search(r"\r\n?|\n", text)) else "\n"

    @property
    def is_edited(self) -> bool:
        return self.text != self._text_at_start

    def check_unchanged(self) -> None:
        if (read_bytes(self.path) if self.path.exists() else None) != self._content:
            raise EditedMeanwhile.at(Place(str(self.path)), "It was edited meanwhile, and stays so.", "Try again.")

    def save(self) -> None:
        try:
            content = (self._bom + self.text).encode(self._encoding)
        except UnicodeEncodeError:  # Windows-1252 lacks one of the new characters
            content = (_BOM + self.text).encode()
        if content != self._content:
            write_atomically(self.path, content, self.check_unchanged)
            self._content = content


def check_writable(path: Path) -> None:
    """Replacing a file would get past its own permissions."""
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise ProjectError.at(Place(str(path)), "The file is read-only.", "Make it writable.")


def write_atomically(path: Path, content: bytes, last_check: Callable[[], None] = lambda: None) -> None:
    check_writable(path)
    target = path.resolve()  # a link stays a link
    unfinished = target.with_name(f".{target.name}.{uuid.uuid4().hex}")
    try:
        with unfinished.open("xb") as file:
            if target.exists():
                shutil.copymode(target, unfinished)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        last_check()
        unfinished.replace(target)
    except OSError as error:
        remedy = "Check the folder, its permissions and the free space."
        raise ProjectError.at(Place(str(path)), f"Cannot write the file ({error.strerror}).", remedy) from error
    finally:
        with suppress(OSError):
            unfinished.unlink()
