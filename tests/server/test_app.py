import json
import random
import re
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import domain_text, eventually
from servers import nlg_server, request

from ctxswap import Conversation, Swapper

RESPONSES = {
    "utter_hi": "Hi {name}",
    "utter_fact": "I sell kites.",
    "utter_broken": {"text": "The encoder dislikes this.", "metadata": {"act": "other"}},
    "utter_custom": {"text": None, "custom": {"a": 1}},
    "utter_jinja": {"text": "{{ slots.a }}", "metadata": {"template": "jinja"}},
}
SECRET = "sesame-1234"


def make_bot(folder):
    (folder / "domain.yml").write_text(domain_text(RESPONSES))
    (folder / "ctxswap.yml").write_text("encoder: helpers:Touchy\nacts: {other: [Something else.]}\n")
    return folder


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with nlg_server(
        make_bot(folder := tmp_path_factory.mktemp("served")), "--workers", "2", "--token", SECRET
    ) as server:
        server.nlg, server.folder = f"{server.url}/nlg?token={SECRET}", folder
        yield server


def test_a_name_and_a_slot_are_enough(server):
    status, message = request(server.nlg, {"response": "utter_hi", "tracker": {"slots": {"name": "Ana"}}})
    assert (status, message["ctxswap"]["original"]) == (200, "Hi {name}")
    assert "Ana" in message["text"]


def test_the_server_replies_as_the_library_does(server):
    swapper, tracker = Swapper.from_project(server.folder), {"sender_id": "a", "slots": {"name": "Ana"}, "events": []}
    for _ in range(6):
        message = request(server.nlg, {"response": "utter_hi", "tracker": tracker})[1]
        assert message == swapper.respond("utter_hi", Conversation.from_tracker_state(tracker))
        tracker["events"].append({"event": "bot", "text": message.pop("text"), "metadata": message})


def test_silence_is_an_empty_object_and_no_field_is_null(server):
    assert request(server.nlg, {"response": "utter_restart"}) == (200, {})
    assert set(request(server.nlg, {"response": "utter_custom"})[1]) == {"custom", "ctxswap"}


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (None, 405),
        (b"", 400),
        (b'{"response": "utter_hi', 400),
        (b'{"response": "\xff"}', 400),
        (b"[" * 200_000, 400),
        (b"[" + b"[]," * 4_000_000 + b"0]", 413),
        ([], 400),
        ({"response": 7}, 400),
        ({"response": "utter_hi", "tracker": []}, 400),
        ({"response": "utter_hi", "tracker": {"events": "x"}}, 400),
        ({"response": "utter_hi", "channel": {"name": 1}}, 400),
        ({"response": "utter_hi", "arguments": {"a": json.loads("[" * 70 + "]" * 70)}}, 400),
        ({"response": "utter_jinja"}, 422),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_request_gets_a_4xx_that_names_ctxswap_and_the_remedy(server, body, status):
    actual, content = request(server.nlg, body)
    assert (actual, content["error"].startswith("ctxswap: "), bool(content["remedy"])) == (status, True, True)


def test_an_oversized_body_is_refused_before_it_is_read(server):
    assert request(server.nlg, b"{}", headers={"Content-Length": str(2**30)})[0] == 413


def test_33_mb_nan_and_half_an_emoji_are_answered(server):
    events = [{"event": "user", "text": "x" * 6600, "confidence": float("nan")}] * 5000
    status, message = request(
        server.nlg, {"response": "utter_hi", "tracker": {"events": events, "slots": {"name": "\ud83d"}}}
    )
    assert (status, "\ud83d" in message["text"]) == (200, True)


def test_no_content_of_a_tracker_loses_the_message(server):
    rng = random.Random(0)
    keys = ["event", "text", "metadata", "ctxswap", "heard", "parts", "intent", "name", "response_selector", "default"]

    def junk(depth):
        if depth and rng.random() < 0.7:
            return {key: junk(depth - 1) for key in rng.sample(keys, 5)} if rng.random() < 0.8 else [junk(depth - 1)]
        return rng.choice([None, 1, "bot", "", True, [], {}])

    for _ in range(150):
        events = [{"event": "bot", "text": junk(1), "metadata": junk(3)}, junk(2)]
        tracker = {"events": events, "sender_id": junk(1), "latest_message": {key: junk(3) for key in keys}}
        status, message = request(server.nlg, {"response": "utter_fact", "tracker": tracker})
        assert (status, message["text"]) == (200, "I sell kites.")


def test_the_token_is_checked_and_never_logged(server):
    body = {
        "response": "utter_broken",
        "tracker": {"latest_message": {"text": "my diagnosis"}, "slots": {"a": "diagnosis"}},
    }
    assert [request(f"{server.url}/nlg{query}", body)[0] for query in ("", "?token=wr%C3%B6ng")] == [401, 401]
    assert request(f"{server.url}/nlg", body, headers={"Authorization": f"Bearer {SECRET}"})[0] == 200
    assert "disliked" in server.log.read_text()
    assert not re.search(f"{SECRET}|diagnosis", server.log.read_text())


def test_metrics_add_up_across_workers(server):
    before = request(f"{server.url}/health")[1]
    names = ["utter_hi"] * 60 + ["utter_fact"] * 30 + ["utter_broken"] * 10
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: request(server.nlg, {"response": name}), names))
    for _ in range(6):
        after = request(f"{server.url}/health")[1]
        assert [after[key] - before[key] for key in ("replies", "swaps", "fallbacks")] == [100, 60, 10]
    assert after["refusals"]["no_act"] - before["refusals"].get("no_act", 0) == 30
    exposed = request(f"{server.url}/metrics")[1]
    assert f"ctxswap_swaps_total {after['swaps']}.0" in exposed
    assert f"ctxswap_latency_seconds_count {after['replies']}.0" in exposed


def test_edits_take_effect_a_broken_one_does_not_and_sigterm_finishes_requests(tmp_path):
    with nlg_server(make_bot(tmp_path)) as server:

        def fact():
            return request(f"{server.url}/nlg", {"response": "utter_fact"})[1]["text"]

        (tmp_path / "domain.yml").write_text(domain_text({"utter_fact": "I sell hats."}))
        eventually(lambda: fact() == "I sell hats.")
        (tmp_path / "ctxswap.yml").write_text("include: [pool.csv]")
        eventually(lambda: request(f"{server.url}/health")[1]["last_reload_failed"])
        assert (fact(), "ctxswap.yml:1: error: There is no file" in server.log.read_text()) == ("I sell hats.", True)
        (tmp_path / "pool.csv").write_text("act,text\nx,I sell hats.\nx,Hats are my trade.")
        eventually(lambda: fact() == "Hats are my trade.")

        body = b'{"response": "utter_fact"}'
        with socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2]))) as connection:
            head = f"POST /nlg HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
            connection.sendall(head.encode())
            assert b"100 Continue" in connection.recv(1000)
            server.process.send_signal(signal.SIGTERM)
            time.sleep(0.5)
            connection.sendall(body)
            assert b"Hats are my trade." in connection.makefile("rb").read()
        assert server.process.wait(30) == 0
