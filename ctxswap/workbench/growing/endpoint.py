"""A language model behind an OpenAI-compatible chat endpoint. Only the address that the user names is contacted."""

from __future__ import annotations

import json
import time
import urllib.error
import urllib.request
from collections.abc import Sequence
from http.client import HTTPException
from typing import Any
from urllib.parse import urlsplit

from ctxswap.errors import CtxswapError, quote
from ctxswap.workbench.growing.prompt import Chat, asking_again

KEY_VARIABLE = "CTXSWAP_API_KEY"
TIMEOUT_SECONDS = 300
MAX_REPLY_BYTES = 2**20
_WAITS = (1, 4, 15)  # seconds before each further try
_BUSY = (408, 429, 500, 502, 503, 504)
_REMEDIES = {
    401: f"Put its key in {KEY_VARIABLE}.",
    403: f"Check the key in {KEY_VARIABLE}.",
    404: "Check --model, and the address, which usually ends in /v1.",
}
_ENTAILMENT = (
    "A chatbot says A. Does everything that B states, asks or promises follow from A? Answer yes or no.\nA: {}\nB: {}"
)


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *arguments: Any) -> None:
        """The key and the bot's texts go to no other address."""


class Endpoint:
    def __init__(self, url: str, model: str, key: str = "") -> None:
        try:
            address = urlsplit(url)
        except ValueError:
            address = urlsplit("")
        if address.scheme not in ("http", "https") or not address.hostname or "@" in address.netloc:
            raise CtxswapError(f"Give --endpoint as http://HOST:PORT/v1 or with https, and any key in {KEY_VARIABLE}.")
        if not (key.isascii() and key.isprintable()):
            raise CtxswapError(f"{KEY_VARIABLE} holds a line break or another stray character.", "Set it again.")
        path = address.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._url, self._host = address._replace(path=path).geturl(), address.netloc
        self._model, self._key = model, key

    def answers(self, chat: Chat, count: int, seed: int) -> list[str]:
        """One request an answer, since many servers ignore `n`. Each sees those before, so that it can differ."""
        answers = []
        for _ in range(count):
            answers.append(self._ask(chat, temperature=1.0))
            chat = asking_again(chat, answers[-1]) if answers[-1] else chat
        return answers

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        answers = (self._ask([{"role": "user", "content": _ENTAILMENT.format(*pair)}]) for pair in pairs)
        return [
            float(answer.rpartition("</think>")[2].strip(" \n*\"'").lower().startswith("yes")) for answer in answers
        ]

    def _ask(self, chat: Chat, **options: float) -> str:
        reply = self._post(json.dumps({"model": self._model, "messages": chat, **options}).encode())
        try:
            content = json.loads(reply)["choices"][0]["message"]["content"] or ""
            return content.strip()
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise CtxswapError(
                f"{self._host} sent no chat completion, but {self._shown(reply)}.", _REMEDIES[404]
            ) from None

    def _post(self, body: bytes) -> bytes:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})
        request, waits = urllib.request.Request(self._url, body, headers), list(_WAITS)
        while True:
            try:
                with urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT_SECONDS) as reply:
                    return reply.read(MAX_REPLY_BYTES)
            except urllib.error.HTTPError as error:
                if error.code not in _BUSY or not waits:
                    remedy = _REMEDIES.get(error.code, "Check the address and --model, or try again later.")
                    said = self._shown(error.read(MAX_REPLY_BYTES))
                    raise CtxswapError(f"{self._host} answered {error.code}: {said}.", remedy) from None
                time.sleep(waits.pop(0))
            except (OSError, HTTPException, ValueError) as error:
                reason = getattr(error, "reason", error)
                raise CtxswapError(
                    f"Cannot reach {self._host} ({reason}).", "Check the address and its server."
                ) from None

    def _shown(self, reply: bytes) -> str:
        text = reply.decode(errors="replace")
        return quote(text.replace(self._key, "...") if self._key else text, 200)
