"""Results of slow work on large files, kept on disk as JSON. Any fault in them is a miss."""

from __future__ import annotations

import hashlib
import json
import os
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

_KEPT = 8  # every edit of a pool leaves an entry behind


def cache_folder() -> Path:
    return Path(os.environ.get("CTXSWAP_CACHE") or platformdirs.user_cache_dir("ctxswap"))


@cache
def _code_version() -> bytes:
    """The modules whose results are kept here, so that an upgrade never reads an old result."""
    package = Path(__file__).parents[1]
    return b"".join((package / name).read_bytes() for name in ("text/tokens.py", "files/yaml_tree.py"))


def remembered(kind: str, source: str, compute: Callable[[], Any]) -> Any:
    key = hashlib.sha256(_code_version() + source.encode(errors="surrogatepass")).hexdigest()[:24]
    path = cache_folder() / f"{kind}-{key}.json"
    with suppress(OSError, ValueError):
        checksum, _, content = path.read_bytes().partition(b"\n")
        if hashlib.sha256(content).hexdigest().encode() == checksum:
            return json.loads(content)
    content = json.dumps(result := compute(), separators=(",", ":")).encode()
    unfinished = path.with_name(f"{kind}-{uuid.uuid4().hex}.json")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        for old in sorted(path.parent.glob(f"{kind}-*.json"), key=os.path.getmtime)[: 1 - _KEPT]:
            old.unlink()
        unfinished.write_bytes(hashlib.sha256(content).hexdigest().encode() + b"\n" + content)
        unfinished.replace(path)
    return result
