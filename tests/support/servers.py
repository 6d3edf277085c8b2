"""Real Rasa servers, action servers and their clients, all on loopback."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request
import uuid
from contextlib import contextmanager

from helpers import ROOT

from ctxswap.workbench.review.server import ReviewServer
from ctxswap.workbench.review.session import Session

ENVIRONMENT = {"SANIC_HOST": "127.0.0.1", "PYTHONPATH": str(ROOT / "tests/support"), "TF_CPP_MIN_LOG_LEVEL": "3"}
NLG_CLASS = "nlg:\n  type: ctxswap.rasa.ContextualParaphraser\n"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def request(url, body=None, method=None, headers=None):
    """The status and the JSON, or the text, of the reply."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    prepared = urllib.request.Request(url, data, {"Content-Type": "application/json", **(headers or {})}, method=method)
    try:
        reply = urllib.request.urlopen(prepared, timeout=120)
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        text = reply.read().decode()
        return reply.status, json.loads(text) if text and "json" in reply.headers.get("Content-Type", "") else text


def run_rasa(folder, *arguments):
    command = [sys.executable, "-m", "rasa", *arguments]
    return subprocess.run(
        command, cwd=folder, env=os.environ | ENVIRONMENT, capture_output=True, text=True, timeout=900
    )


def train(folder, name="model"):
    result = run_rasa(folder, "train", "--fixed-model-name", name)
    assert result.returncode == 0, result.stdout + result.stderr


class Server:
    def __init__(self, process, port, log):
        self.process, self.url, self.log = process, f"http://127.0.0.1:{port}", log


@contextmanager
def serving(folder, arguments, ready, python=sys.executable, environment=None):
    port = free_port()
    log = folder / f"{port}.log"
    with log.open("w") as output:
        command = [python, "-m", *arguments, "--port", str(port)]
        variables = os.environ | ENVIRONMENT | (environment or {})
        process = subprocess.Popen(command, cwd=folder, env=variables, stdout=output, stderr=output)
    server = Server(process, port, log)
    try:
        deadline = time.monotonic() + 240
        while not _answers(server.url + ready):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield server
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()


def _answers(url):
    try:
        return request(url)[0] == 200
    except OSError:
        return False


def action_server(folder, **options):
    return serving(folder, ["rasa_sdk", "--actions", "actions"], "/health", **options)


def nlg_server(folder, *options):
    return serving(folder, ["ctxswap", "serve", ".", *options], "/health")


def rasa_server(folder, endpoints, actions=None):
    path = folder / f"endpoints-{uuid.uuid4().hex}.yml"
    path.write_text(endpoints + (f"action_endpoint:\n  url: {actions.url}/webhook\n" if actions else ""))
    arguments = [
        "rasa",
        "run",
        "--enable-api",
        "-i",
        "127.0.0.1",
        "-m",
        "models/model.tar.gz",
        "--endpoints",
        path.name,
    ]
    return serving(folder, arguments, "/status")


class Chat:
    def __init__(self, server, sender=None):
        self.server, self.sender = server, sender or uuid.uuid4().hex

    def send(self, text):
        status, messages = request(f"{self.server.url}/webhooks/rest/webhook", {"sender": self.sender, "message": text})
        assert status == 200
        return messages

    def say(self, text, times=1):
        return [" ".join(message["text"] for message in self.send(text)) for _ in range(times)]

    def append(self, *events):
        assert request(f"{self.server.url}/conversations/{self.sender}/tracker/events", events)[0] == 200

    def set(self, **slots):
        self.append(*({"event": "slot", "name": name, "value": value} for name, value in slots.items()))

    def bot_events(self):
        events = request(f"{self.server.url}/conversations/{self.sender}/tracker")[1]["events"]
        return [event for event in events if event["event"] == "bot"]


@contextmanager
def reviewing(folder):
    """The address of the review page."""
    with ReviewServer(Session(folder), 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
