"""A fallback that comes again. Its own "I didn't understand" gives way to one that knows of the failure before."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ctxswap.planning.retelling import trimming
from ctxswap.planning.retelling.material import TELLS_TROUBLE, Draft, Material
from ctxswap.pool.conditions import Attempts

_PER_ATTEMPT = 2


def not_understood(material: Material) -> Iterator[Draft]:
    for attempts, _ in material.stages("not_understood"):
        body = trimming.without_openers(material.body(attempts.first), material.cues.pleasantry, material.cues)
        for index in range(_PER_ATTEMPT):
            yield from _failed_again(material, body, attempts, index)


def _failed_again(material: Material, body: str, attempts: Attempts, index: int) -> Iterator[Draft]:
    cues, purpose, rest = material.cues, "not_understood", body
    for name, cue in (("no_answer", cues.no_answer), ("not_understood", cues.not_understood)):
        if found := cue.search(rest):
            purpose, rest = name, trimming.without(rest, found)
    if cues.admits_failure.search(rest):
        yield from _with_still(material, body, attempts, index)
        return
    rest = trimming.without_openers(rest, cues.apology_opener, material.cues)
    own_request, requests = cues.rephrase.search(rest), material.wordings("rephrase", attempts)
    if requests and (own_request or not trimming.has_words(rest)):
        start, end = own_request.span() if own_request else (0, len(rest))
        rest = " ".join(filter(None, (trimming.closed(rest[:start]), requests[index % len(requests)], rest[end:])))
    has_menu = len(material.buttons()) > 1 and not cues.tells_how_to_answer.search(rest)
    if has_menu and rest[-1:] not in ("", ":") and (hint := material.wording("buttons", attempts)):
        rest = trimming.followed_by(rest, hint, material.tokenizer)
    for lead_in in material.wordings(purpose, attempts)[index : index + 1]:
        yield Draft(attempts, lead_in, trimming.capitalised(rest), marks=TELLS_TROUBLE)


def _with_still(material: Material, body: str, attempts: Attempts, index: int) -> Iterator[Draft]:
    """The author's admission says more than ours would, so it stays."""
    found, still = material.cues.before_still.search(body), material.wording("still", attempts)
    if found and still and not re.search(rf"\b{still}\b", body, re.IGNORECASE):
        body = f"{body[: found.end()]}{still} {body[found.end() :]}"
        if attempts.first == 2:
            yield Draft(attempts, "", body, body)
            return
    body = trimming.without_openers(body, material.cues.apology_opener, material.cues)
    yield from (
        Draft(attempts, lead_in, trimming.capitalised(body))
        for lead_in in material.wordings("patience", attempts)[index : index + 1]
    )
