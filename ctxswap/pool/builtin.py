"""The built-in English pool. Its wordings are model-written."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from ctxswap.errors import Problems
from ctxswap.files.yaml_tree import read_yaml
from ctxswap.pool.acts import BUILTIN_PREFIX, Pool
from ctxswap.pool.reader import PoolReader, known_entries

FOLDER = Path(__file__).parent / "english"


@cache
def builtin_pool() -> Pool:
    problems = Problems()
    reader = PoolReader(problems, BUILTIN_PREFIX)
    for path in sorted(FOLDER.rglob("*.yml")):
        for key, node in known_entries(read_yaml(path), ("version", "acts", "frames", "openers", "closers"), problems):
            if key != "version":
                reader.read_section(key, node)
    problems.raise_errors()
    return reader.pool
