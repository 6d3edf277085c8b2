"""Two Rasa servers over one Redis."""

import shutil
import subprocess
from contextlib import ExitStack

import pytest
from servers import NLG_CLASS, Chat, free_port, rasa_server, request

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
        events = request(f"{chats[1].server.url}/conversations/ana/tracker")[1]["events"]
    assert len(set(alternating[::3])) == 3
    swapper, sent = Swapper.from_project(bot), [at for at, event in enumerate(events) if event["event"] == "bot"]
    for turn, text, at in zip(turns, alternating, sent, strict=True):
        conversation = Conversation.from_tracker_state({"sender_id": "ana", "events": events[: at - 1]})
        assert swapper.respond(f"utter_{turn}", conversation)["text"] == text
