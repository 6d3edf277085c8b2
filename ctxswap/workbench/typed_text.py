"""The limits of a wording that is typed on the page or into a sheet."""

from __future__ import annotations

import re

from ctxswap.errors import CtxswapError, quote

MAX_WORDING_LENGTH = 5000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def cleaned(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise CtxswapError("The wording is empty.", "Write its text.")
    if len(text) > MAX_WORDING_LENGTH:
        raise CtxswapError(f"The wording is longer than {MAX_WORDING_LENGTH:,} characters.", "Shorten it.")
    if _CONTROL.search(text):
        raise CtxswapError(f"{quote(text)} holds a control character.", "Delete it.")
    return text
