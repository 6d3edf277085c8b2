"""What a bot event stores of a pick, under its metadata's key `ctxswap`: writing it, and reading it back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ctxswap.languages.loader import builtin_languages
from ctxswap.planning.plan import Option, Plan
from ctxswap.planning.reasons import Reason
from ctxswap.text.digests import DIGEST, digest_of, variation_digest
from ctxswap.text.sentences import cut

METADATA_KEY = "ctxswap"
METADATA_VERSION = 1
NOTHING_HEARD = "|;"
_MAX_FOREIGN_TEXT = 2000


class Heard(NamedTuple):
    """One message, by its digests."""

    variation: str
    parts: tuple[str, ...]
    whole: tuple[str, ...] = ()  # of the whole text, if it is not ours and so may have been cut otherwise

    def as_stored(self) -> str:
        return _as_stored(self.variation, self.parts) + "".join(self.whole)

    @classmethod
    def from_stored(cls, stored: str) -> Heard:
        variation, _, rest = stored.partition("|")
        parts, _, whole = rest.partition(";")
        return cls(variation, tuple(DIGEST.findall(parts)), tuple(DIGEST.findall(whole)))


def record_of(plan: Plan, variation: str, picks: Sequence[tuple[Option, Reason]]) -> dict[str, Any]:
    """`variation` is its digest, and `picks` has one entry a part."""
    parts, text, digests = [], plan.lead, []
    for part, (option, reason) in zip(plan.parts, picks, strict=True):
        entry: dict[str, Any] = {
            "text": option.text,
            "act": part.act,
            "distance": option.distance,
            "reason": reason.text,
        }
        if len(part.acts) > 1:
            entry["acts"] = list(part.acts)
        parts.append(entry)
        text += option.text + part.gap
        digests.append(option.digest)
    heard = _as_stored(variation, digests)
    return {"version": METADATA_VERSION, "original": plan.template, "chosen": text, "parts": parts, "heard": heard}


def record_in(metadata: Any) -> Mapping[str, Any]:
    """Empty for a message that is not ours."""
    record = metadata.get(METADATA_KEY) if isinstance(metadata, dict) else None
    return record if isinstance(record, dict) else {}


def heard_in(text: Any, metadata: Any) -> str:
    """The field `heard` of any bot message. One that ctxswap did not send was heard all the same."""
    try:
        if type(stored := metadata[METADATA_KEY]["heard"]) is str:
            return stored
    except (LookupError, TypeError):
        pass
    return _heard_by_text(text[:_MAX_FOREIGN_TEXT]) if isinstance(text, str) else ""


def acts_in(metadata: Any) -> set[str]:
    acts: set[str] = set()
    try:
        for part in metadata[METADATA_KEY]["parts"]:
            acts.update(part.get("acts") or [part["act"]])
    except (LookupError, TypeError, AttributeError):
        pass  # not a message of ours
    return acts


def _as_stored(variation: str, parts: Sequence[str]) -> str:
    return f"{variation}|{''.join(parts)};"


@lru_cache(maxsize=2048)
def _heard_by_text(text: str) -> str:
    parts = (digest_of(text[start:end]) for start, end, _ in cut(text, builtin_languages().default.tokenizer))
    return Heard(variation_digest(text), tuple(parts), (digest_of(text),)).as_stored()
