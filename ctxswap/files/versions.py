"""Tells that a file has changed, without reading it."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Version(NamedTuple):
    changed: int  # in nanoseconds
    size: int
    inode: int


def versions_of(paths: Iterable[Path]) -> dict[Path, Version]:
    """Of those that exist."""
    versions = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            versions[path] = Version(status.st_mtime_ns, status.st_size, status.st_ino)
    return versions
