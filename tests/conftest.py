import os
import shutil
import textwrap
from pathlib import Path

import pytest

from ctxswap import Swapper
from ctxswap.cli import main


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


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in the test's folder, and gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.fixture
def copy_of(real_bots, tmp_path):
    def copy_of(name):
        folder = shutil.copytree(real_bots / name, tmp_path / name, copy_function=shutil.copyfile)
        for path in (folder, *filter(Path.is_dir, folder.rglob("*"))):
            path.chmod(0o755)
        return folder

    return copy_of


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not installed")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
