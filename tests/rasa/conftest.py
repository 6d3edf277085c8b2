import shutil
from pathlib import Path

import pytest
from servers import action_server, train


@pytest.fixture(scope="session")
def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mechanics") / "bot"
    shutil.copytree(Path(__file__).parent / "bot", folder)
    train(folder)
    return folder


@pytest.fixture(scope="session")
def actions(bot):
    with action_server(bot) as server:
        yield server
