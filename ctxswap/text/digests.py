"""Short hashes under which a conversation's history knows a text. Trackers store them, so they must never change."""

from __future__ import annotations

import base64
import hashlib
import re

from ctxswap.text.tokens import END_MARKS

DIGEST = re.compile(r"[ #][\w-]{6}")
_PUNCTUATION = re.compile(f"[{re.escape(END_MARKS)}\\s]+")


def digest_of(text: str) -> str:
    """Letter case and punctuation do not make a text new."""
    heard = _PUNCTUATION.sub(" ", text).strip().casefold() or text
    digest = hashlib.blake2b(heard.encode(errors="surrogatepass"), digest_size=6).digest()
    return " " + base64.urlsafe_b64encode(digest)[:6].decode()


def variation_digest(text: str) -> str:
    """Never equal to a part's: a variation counts as used even when a wording went out in place of its text."""
    return "#" + digest_of(text)[1:]
