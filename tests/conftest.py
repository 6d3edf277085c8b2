import os
import textwrap
from pathlib import Path

import pytest

from ctxswap import Swapper


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["CTXSWAP_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"


def _folder_from(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def real_bots():
    return _folder_from("CTXSWAP_BOTS")


@pytest.fixture(scope="session")
def data():
    return _folder_from("CTXSWAP_DATA")


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def load(write, tmp_path):
    """A Swapper from the text of ctxswap.yml and a domain's responses."""

    def load(config="", **responses):
        from helpers import domain_text

        write("domain.yml", domain_text(responses))
        write("ctxswap.yml", config)
        return Swapper.from_project(tmp_path)

    return load
