"""Two Rasa servers over one Redis."""

import shutil
import subprocess
from contextlib import ExitStack

import pytest
from servers import NLG_CLASS, Chat, free_port, rasa_server

from ctxswap import Conversation, Swapper

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("redis-server"), reason="redis-server is missing")]


def test_turns_that_alternate_between_servers_vary_exactly_as_on_one(bot, tmp_path):
    port = free_port()
    stores = "".join(
        f"{store}:\n  type: redis\n  url: 127.0.0.1\n  port: {port}\n  db: {db}\n"
        for db, store in enumerate(("tracker_store", "lock_store"))
    )
    turns = ["anything_else", "scalars", "buttons"] * 7
    with ExitStack() as stack:
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        redis = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL))
        stack.callback(redis.terminate)
        chats = [Chat(stack.enter_context(rasa_server(bot, NLG_CLASS + stores)), "ana") for _ in range(2)]
        alternating = [chats[number % 2].say(f"/{turn}")[0] for number, turn in enumerate(turns)]
        chats[0].send("/restart")
        on_one = [chats[1].say(f"/{turn}")[0] for turn in turns]
    assert alternating == on_one
    assert len(set(alternating[::3])) == 3
    swapper, conversation = Swapper.from_project(bot), Conversation("ana")
    for turn, text in zip(turns, alternating, strict=True):
        conversation.add(message := swapper.respond(f"utter_{turn}", conversation))
        assert message["text"] == text
