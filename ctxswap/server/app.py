"""The ASGI application: POST /nlg, GET /health and GET /metrics."""

from __future__ import annotations

import hmac
import json
import time
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ctxswap.bot.reloading import Reloader
from ctxswap.bot.variations import LeftToRasa
from ctxswap.picking.conversation import Conversation
from ctxswap.server import protocol
from ctxswap.server.metrics import Metrics
from ctxswap.server.protocol import BadRequest
from ctxswap.swapper import Swapper


def json_response(content: Any, status: int = 200, headers: Any = None) -> Response:
    return Response(json.dumps(content), status, headers, "application/json")


async def read_body(request: Request) -> bytes:
    announced = request.headers.get("content-length", "")
    if announced.isdecimal() and int(announced) > protocol.MAX_BODY_BYTES:
        raise protocol.too_large()
    chunks, size = [], 0
    try:
        async for chunk in request.stream():
            chunks.append(chunk)
            if (size := size + len(chunk)) > protocol.MAX_BODY_BYTES:
                raise protocol.too_large()
    except ClientDisconnect:
        raise BadRequest(400, "The body was cut short.") from None
    return b"".join(chunks)


def _check_token(request: Request, token: str) -> None:
    given = request.query_params.get("token") or request.headers.get("authorization", "").removeprefix("Bearer ")
    if not hmac.compare_digest(given.encode(errors="replace"), token.encode()):
        raise BadRequest(401, "The token is missing or wrong.", "Set `token:` under `nlg:` in endpoints.yml.")


def create_app(live: Reloader[Swapper], token: str | None = None) -> Starlette:
    metrics = Metrics()

    async def nlg(request: Request) -> Response:
        if token:
            _check_token(request, token)
        body = await read_body(request)
        started, swapper = time.perf_counter(), live.current
        asked = protocol.parse(body)
        conversation = Conversation.from_tracker_state(asked.tracker, swapper.config.memory)
        try:
            reply = swapper.reply(asked.response, conversation, asked.channel, asked.arguments)
        except LeftToRasa as error:
            raise BadRequest(422, str(error), "Use the NLG class, which leaves such responses to Rasa.") from None
        metrics.replied(reply, time.perf_counter() - started)
        message = reply.message if reply else {}
        return json_response({key: value for key, value in message.items() if value is not None})  # Rasa refuses null

    async def health(request: Request) -> Response:
        state = {"status": "ok", "responses": len(live.current.responses), "last_reload_failed": live.stale}
        return json_response(state | metrics.summary())

    async def exposition(request: Request) -> Response:
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)

    async def refuse(request: Request, error: Any) -> Response:
        headers = getattr(error, "headers", None)
        if isinstance(error, HTTPException):
            error = BadRequest(error.status_code, f"{error.detail}.", "Use POST /nlg, GET /health or GET /metrics.")
        metrics.rejected(error.status)
        return json_response({"error": f"ctxswap: {error.message}", "remedy": error.remedy}, error.status, headers)

    routes = [Route("/nlg", nlg, methods=["POST"]), Route("/health", health), Route("/metrics", exposition)]
    return Starlette(routes=routes, exception_handlers={BadRequest: refuse, HTTPException: refuse})
