"""Serves the review page on loopback. It needs no extra, and takes writes only from its own page."""

from __future__ import annotations

import json
import logging
import re
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl

from ctxswap.errors import CtxswapError
from ctxswap.files.editing import EditedMeanwhile
from ctxswap.workbench.review.page import content_policy
from ctxswap.workbench.review.session import Session

logger = logging.getLogger(__name__)
HOST = "127.0.0.1"
MAX_BODY_BYTES = 2**20
# Any port, so that a tunnel works. Any other name may be an attacker's that resolves to this machine.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?", re.IGNORECASE)


class ReviewServer(ThreadingHTTPServer):
    def __init__(self, session: Session, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.session = session

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that hangs up is no news."""


class _BadRequest(Exception):
    def __init__(self, status: int, message: str) -> None:
        self.status, self.message = status, message


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    timeout = 30

    def do_GET(self) -> None:
        try:
            self._check_host()
            self._route()
        except _BadRequest as error:
            self._send_json({"error": error.message}, error.status)
        except OSError:
            raise
        except Exception as error:  # a user's own encoder may raise anything
            logger.error("ctxswap failed: %r", error)
            self._send_json({"error": f"ctxswap failed: {error!r}"}, 500)

    do_POST = do_GET

    def _route(self) -> None:
        path, _, query = self.path.partition("?")
        arguments, session = dict(parse_qsl(query)), self.server.session
        if (self.command, path) == ("GET", "/"):
            self._send(session.page(), "text/html; charset=utf-8")
        elif (self.command, path) == ("GET", "/changes"):
            self._send_json(session.changes(arguments.get("since", "")))
        elif self.command == "GET" and (asked := re.fullmatch("/replay/([0-9]{1,9})/([1-9])", path)):
            self._send_json({"html": session.replay(int(asked[1]), int(asked[2]))})
        elif (self.command, path) == ("GET", "/trouble"):
            self._send_json({"html": session.trouble(arguments.get("kind", ""), arguments.get("response", ""))})
        elif (self.command, path) == ("POST", "/choices"):
            self._choose(self._fields())
        else:
            raise _BadRequest(404, "There is nothing here. The page is at /.")

    def _choose(self, fields: dict[str, str]) -> None:
        session = self.server.session
        try:
            status, outcome = 200, session.choose(fields)
        except EditedMeanwhile as error:
            status, outcome = 409, {"error": f"{error.problems[0].message} {error.problems[0].remedy}"}
        except CtxswapError as error:
            status, outcome = 422, {"error": str(error)}
        self._send_json(outcome | session.changes(fields["revision"]), status)

    def _check_host(self) -> None:
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            raise _BadRequest(403, f"Open the page as {self.server.url}")

    def _fields(self) -> dict[str, str]:
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,9}", length) or int(length) > MAX_BODY_BYTES:
            raise _BadRequest(413, f"Send a Content-Length of at most {MAX_BODY_BYTES:,} bytes.")
        body = self.rfile.read(int(length))
        if self.headers.get("Origin") != f"http://{self.headers['Host']}":
            raise _BadRequest(403, "Only the review page itself may save choices.")
        if self.headers.get_content_type() != "application/json":
            raise _BadRequest(415, "Send application/json.")
        try:
            fields = json.loads(body)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict) or not all(isinstance(value, str) for value in fields.values()):
            raise _BadRequest(400, "Send a JSON object of strings.")
        return defaultdict(str, fields)

    def _send_json(self, content: Any, status: int = 200) -> None:
        self._send(json.dumps(content).encode(), "application/json", status)

    def _send(self, content: bytes, kind: str, status: int = 200) -> None:
        self.send_response(status)
        for name, value in {
            "Content-Type": kind,
            "Content-Length": str(len(content)),
            "Content-Security-Policy": f"{content_policy()}; frame-ancestors 'none'",
            "Cross-Origin-Resource-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *arguments: Any) -> None:
        """The page asks for changes every few seconds."""
