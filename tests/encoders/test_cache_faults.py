"""The cache under other processes, kills and a full disk."""

import os
import subprocess
import sys

import pytest
from helpers import ROOT

WRITER = """
import resource, signal, sys
from pathlib import Path
from helpers import ByLength
from ctxswap.encoders.cache import CachedEncoder
folder, rounds, limit = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
if limit:
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
for round in range(rounds):
    texts = [f"{round} " + "x" * n for n in range(50)]
    assert CachedEncoder(ByLength(), folder).encode(texts)[:, 0].tolist() == list(map(len, texts))
    print(round, flush=True)
"""


def start(folder, rounds, limit=0):
    command = [sys.executable, "-c", WRITER, str(folder), str(rounds), str(limit)]
    variables = os.environ | {"PYTHONPATH": str(ROOT / "tests/support"), "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(process):
    errors = process.communicate(timeout=120)[1]
    assert process.returncode == 0, errors
    return errors


def test_two_processes_share_one_cache(tmp_path):
    assert [finish(process) for process in [start(tmp_path, 150), start(tmp_path, 150)]] == ["", ""]


@pytest.mark.parametrize("after", [0, 40])
def test_a_kill_leaves_nothing_that_stops_the_next_start(tmp_path, after):
    with start(tmp_path, 10**6) as victim:
        while int(victim.stdout.readline()) < after:
            pass
        victim.kill()
    assert finish(start(tmp_path, 60)) == ""


def test_a_full_disk_costs_only_the_cache(tmp_path):
    assert "cannot use its cache" in finish(start(tmp_path, 40, limit=20_000))
    assert finish(start(tmp_path, 40)) == ""
