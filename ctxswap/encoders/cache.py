"""Vectors on disk, by encoder and text. The cache only saves time: any fault in it is a miss."""

from __future__ import annotations

import hashlib
import logging
import sqlite3
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from ctxswap.encoders.protocols import Encoder, require_texts
from ctxswap.files.memo import cache_folder

logger = logging.getLogger(__name__)
_IN_MEMORY = 20_000
_BUSY_SECONDS = 0.05
_QUERY_SIZE = 500


def fingerprint(encoder: object) -> str:
    """The encoder's own, or else its class with that class's source."""
    kind = type(encoder)
    identity = f"{kind.__module__}:{kind.__qualname__}:{getattr(encoder, 'fingerprint', '')}".encode()
    if not hasattr(encoder, "fingerprint"):
        with suppress(OSError, KeyError, AttributeError, TypeError):
            identity += Path(sys.modules[kind.__module__].__file__ or "").read_bytes()
    return hashlib.sha256(identity).hexdigest()[:24]


class CachedEncoder:
    def __init__(self, encoder: Encoder, folder: Path | None = None) -> None:
        self._encoder = encoder
        self._path = (folder or cache_folder()) / f"vectors-{fingerprint(encoder)}.sqlite"
        self._memory: dict[str, np.ndarray] = {}
        self._warned = False

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        require_texts(texts)
        if not texts:
            return self._encoder.encode([])
        memory = self._memory if len(self._memory) < _IN_MEMORY else {}
        if missing := [text for text in dict.fromkeys(texts) if text not in memory]:
            memory.update(self._read(missing))
        if missing := [text for text in missing if text not in memory]:
            vectors = np.array(self._encoder.encode(missing), dtype=np.float32)
            if vectors.ndim != 2 or len(vectors) != len(missing) or not np.isfinite(vectors).all():
                raise ValueError(f"encode must return one finite row a text, but gave the shape {vectors.shape}")
            memory.update(zip(missing, vectors, strict=True))
            self._write(missing, vectors)
        self._memory = memory
        return np.stack([memory[text] for text in texts])

    def _read(self, texts: list[str]) -> dict[str, np.ndarray]:
        found = {}
        with suppress(_CacheError), self._database() as database:
            for start in range(0, len(texts), _QUERY_SIZE):
                keys = {_key(text): text for text in texts[start : start + _QUERY_SIZE]}
                query = f"SELECT key, vector, checksum FROM vectors WHERE key IN ({','.join('?' * len(keys))})"
                for key, vector, checksum in database.execute(query, list(keys)):
                    if key in keys and isinstance(vector, bytes) and zlib.crc32(key + vector) == checksum:
                        found[keys[key]] = np.frombuffer(vector, dtype="<f4")
        return found

    def _write(self, texts: list[str], vectors: np.ndarray) -> None:
        rows = [(_key(text), vector.astype("<f4").tobytes()) for text, vector in zip(texts, vectors, strict=True)]
        with suppress(_CacheError), self._database() as database:
            database.executemany(
                "INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)",
                [(key, vector, zlib.crc32(key + vector)) for key, vector in rows],
            )

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """A connection for one use, which is safe across threads and forks."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=_BUSY_SECONDS)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB, checksum INT)")
                yield database
        except (sqlite3.Error, OSError, ValueError) as error:
            if type(error) is sqlite3.DatabaseError:  # damaged, as opposed to busy, full or read-only
                with suppress(OSError):
                    self._path.unlink()
            if not self._warned and "locked" not in str(error):
                self._warned = True
                logger.warning("ctxswap cannot use its cache %s (%s). CTXSWAP_CACHE moves it.", self._path, error)
            raise _CacheError from error


class _CacheError(Exception):
    pass


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()
