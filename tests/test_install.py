"""The wheel and a git URL, installed in fresh environments outside the checkout."""

import json
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT

pytestmark = pytest.mark.slow


def run(folder, *command):
    return subprocess.run(
        [str(word) for word in command], cwd=folder, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that a file which git ignores is missed."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run(folder, "git", "init", "-q")
    run(folder, "git", "add", ".")
    run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Test")
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_works_outside_the_checkout(repository, tmp_path, write, source):
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(tmp_path, sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", repository)
        (requirement,) = tmp_path.glob("*.whl")
        assert requirement.stat().st_size <= 35e6
    run(tmp_path, sys.executable, "-m", "venv", "env")
    run(tmp_path, "env/bin/pip", "install", "-q", requirement)
    installed = {package["name"] for package in json.loads(run(tmp_path, "env/bin/pip", "list", "--format=json"))}
    assert not installed & {"torch", "rasa"}
    write("domain.yml", "responses: {utter_greet: [{text: Hi!}]}")
    assert "~ Hello!" in run(tmp_path, "env/bin/ctxswap", "preview", ".")
    missing = subprocess.run(["env/bin/ctxswap", "train", "infersent"], cwd=tmp_path, capture_output=True, text=True)
    assert (missing.returncode, 'pip install ".[models]"' in missing.stderr) == (1, True)
