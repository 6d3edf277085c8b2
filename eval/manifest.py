"""The outside corpora: where they come from, and whether the files at hand are the pinned ones."""

from __future__ import annotations

import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path

from ctxswap.errors import CtxswapError
from ctxswap.files.memo import cache_folder
from ctxswap.training.corpora import find, read_archive, read_bytes

MANIFEST = Path(__file__).parents[1] / "corpora" / "manifest.json"


@dataclass(frozen=True)
class Source:
    """One file in the data folder. An `archive`, a `union` or a `zip` is put together from `members` below `url`."""

    corpus: str
    name: str
    kind: str
    url: str
    sha256: str
    members: dict[str, str]
    used_for: tuple[str, ...]


def default_data_folder() -> Path:
    return Path(os.environ.get("CTXSWAP_DATA") or cache_folder() / "data")


def sources(manifest: Path = MANIFEST) -> list[Source]:
    def members(listing: str | None) -> dict[str, str]:
        lines = (manifest.parent / "checksums" / listing).read_text(encoding="utf-8").splitlines() if listing else []
        return {name: digest for digest, name in (line.split(maxsplit=1) for line in lines)}

    return [
        Source(
            name,
            f["name"],
            f["kind"],
            f["url"],
            f.get("sha256", ""),
            members(f.get("members")),
            tuple(corpus["used_for"]),
        )
        for name, corpus in json.loads(manifest.read_text(encoding="utf-8")).items()
        for f in corpus["files"]
    ]


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def verify(source: Source, data: Path) -> None:
    """Checksums are of the files as published, so packing one with gzip does not matter."""
    path = find(data, source.corpus, source.name)
    if source.kind == "archive":
        sound = {name: sha256(content) for name, content in read_archive(path, "")} == source.members
    else:
        sound = sha256(path.read_bytes() if source.name.endswith(".gz") else read_bytes(path)) == source.sha256
    if not sound:
        raise CtxswapError(
            f"{path} does not have the checksum in corpora/manifest.json. "
            f"Delete it and run `python -m eval.download {source.corpus}`."
        )
