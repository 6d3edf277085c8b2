"""POST /nlg beside an empty handler, and a soak with reloads. As a module, it is that empty handler's server."""

from __future__ import annotations

import asyncio
import json
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ctxswap import Conversation, Swapper
from ctxswap.server.app import json_response, read_body
from ctxswap.server.protocol import parse_json
from ctxswap.server.run import SETTINGS
from eval.speed.timing import resident_megabytes

CLIENTS, ROUNDS, ROUND_REQUESTS, SOAK_REQUESTS, SOAK_STAGES = 50, 5, 2000, 100_000, 10
_TURNS = 10
_DEMO = Path(__file__).parents[2] / "rasa_project"


def _requests(bot: Path) -> list[bytes]:
    """One for each of the bot's responses, with a tracker of ten turns."""
    swapper, conversation, events = Swapper.from_project(bot), Conversation(), []
    names = list(swapper.responses)
    said = {"text": "hello there", "intent": {"name": "greet", "confidence": 0.98}, "entities": []}
    for name in names[:_TURNS]:
        conversation.add(message := swapper.respond(name, conversation) or {})
        events += [{"event": "user", "parse_data": said}, {"event": "action", "name": name}]
        events += [
            {"event": "bot", "text": message.get("text"), "metadata": message},
            {"event": "action", "name": "action_listen"},
        ]
    tracker = {
        "sender_id": "ana",
        "slots": {"size": "small", "topping": "ham"},
        "latest_message": said,
        "events": events,
    }
    bodies = [
        json.dumps({"response": name, "tracker": tracker, "channel": {"name": "collector"}}).encode() for name in names
    ]
    return [
        b"POST /nlg HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body) for body in bodies
    ]


async def _load(port: int, requests: list[bytes], count: int) -> tuple[float, int, float]:
    """Requests a second, the number of failures, and the slowest reply's seconds."""
    failures, slowest = 0, 0.0

    async def client() -> None:
        nonlocal failures, slowest
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for number in range(count // CLIENTS):
            sent = time.perf_counter()
            writer.write(requests[number % len(requests)])
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
            failures += not head.startswith(b"HTTP/1.1 200") or b'"text"' not in body
            slowest = max(slowest, time.perf_counter() - sent)
        writer.close()

    start = time.perf_counter()
    await asyncio.wait_for(asyncio.gather(*(client() for _ in range(CLIENTS))), 120)
    return count / (time.perf_counter() - start), failures, slowest


@contextmanager
def _serving(*arguments: str) -> Iterator[tuple[int, int]]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with subprocess.Popen([sys.executable, "-m", *arguments, str(port)], stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(600):
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.1)
            yield port, process.pid
        finally:
            process.terminate()


def throughput() -> None:
    requests = _requests(_DEMO)
    with _serving("ctxswap", "serve", str(_DEMO), "--port") as ours, _serving(__name__) as empty:
        rounds = [
            [asyncio.run(_load(port, requests, ROUND_REQUESTS))[0] for port, _ in (ours, empty)]
            for _ in range(ROUNDS + 1)
        ]
    mine, theirs = map(statistics.median, zip(*rounds[1:], strict=True))
    print(
        f"POST /nlg, {len(requests[0]):,} bytes: {mine:,.0f} a second; empty handler {theirs:,.0f}; ratio "
        f"{mine / theirs:.2f}"
    )


def soak() -> None:
    with tempfile.TemporaryDirectory() as folder:
        bot = Path(shutil.copytree(_DEMO, Path(folder, "bot"), ignore=shutil.ignore_patterns("models", ".rasa")))
        requests, domain, failures, slowest, sizes, delays = (
            _requests(bot),
            (bot / "domain.yml").read_text(),
            0,
            0.0,
            [],
            [],
        )
        with _serving("ctxswap", "serve", str(bot), "--port") as (port, pid):

            async def stage(number: int) -> tuple[float, int, float]:
                (bot / "domain.yml").write_text(domain.replace("How can I help you?", f"Edit {number} arrived."))
                return (await asyncio.gather(_load(port, requests, SOAK_REQUESTS // SOAK_STAGES), arrival(number)))[0]

            async def arrival(number: int) -> None:
                edited = time.perf_counter()
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
                while time.perf_counter() - edited < 30:
                    writer.write(requests[0])
                    if b"Edit %d " % number in await reader.readuntil(b'"heard"'):
                        break
                    await asyncio.sleep(0.05)
                delays.append(time.perf_counter() - edited)
                writer.close()

            for number in range(SOAK_STAGES):
                _, failed, seconds = asyncio.run(stage(number))
                failures, slowest = failures + failed, max(slowest, seconds)
                sizes.append(round(resident_megabytes(pid)))
    print(
        f"soak: {SOAK_REQUESTS:,} requests, {failures} failed, the slowest {1000 * slowest:.0f} ms; "
        f"{SOAK_STAGES} edits, each in effect within {max(delays):.1f} s; MB after each tenth: {sizes}"
    )


async def _empty(request: Request) -> Response:
    parse_json(await read_body(request))
    return json_response({"text": ""})


if __name__ == "__main__":
    uvicorn.run(
        Starlette(routes=[Route("/nlg", _empty, methods=["POST"])]), host="127.0.0.1", port=int(sys.argv[1]), **SETTINGS
    )
