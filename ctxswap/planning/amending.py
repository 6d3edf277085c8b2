"""Applies added wordings and vetoes to a finished plan, so that a veto can never let another wording in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ctxswap.encoders.distance import Ruler
from ctxswap.placeholders import placeholders
from ctxswap.planning import surface
from ctxswap.planning.plan import Option, Part, Plan, Refusal, all_refused, mark_of
from ctxswap.planning.traits import courtesies_of
from ctxswap.pool.amendments import Addition
from ctxswap.tokens import normal_form, words

VETO = "veto"
ADDED = "added"
MAX_COMBINATIONS = 40  # kept of the parts that one added wording spans


def sentences(parts: Sequence[Part]) -> list[slice]:
    starts = [index for index, part in enumerate(parts) if not part.continues]
    return [slice(start, end) for start, end in zip(starts, [*starts[1:], len(parts)], strict=True)]


def joined(parts: Sequence[Part]) -> str:
    return "".join(part.text + part.gap for part in parts).rstrip()


def with_vetoes(plan: Plan, vetoed: Iterable[str]) -> Plan:
    forms = set(map(normal_form, vetoed))
    if not forms:
        return plan
    parts = (
        _without(part, [o for o in part.wordings if normal_form(o.text) in forms], VETO, "it is vetoed")
        for part in plan.parts
    )
    return replace(plan, parts=tuple(parts))


def with_additions(plan: Plan, additions: Sequence[Addition], siblings: Sequence[str], ruler: Ruler) -> Plan:
    """An addition replaces a sentence or the whole text. What that could become before, it still can."""
    parts, taken = list(plan.parts), set(map(normal_form, siblings))
    for whole in (False, True):
        spans = sentences(parts)
        if whole and len(spans) == 1:
            break
        for span in [slice(0, len(parts))] if whole else reversed(spans):
            form = normal_form(joined(parts[span]))
            if own := [addition for addition in additions if normal_form(addition.replaces) == form]:
                parts[span] = [_extended(_merged(parts[span]), own, taken, span.stop == len(parts), ruler)]
    return replace(plan, parts=tuple(_without_second_courtesies(parts)))


def _without(part: Part, options: list[Option], guard: str, reason: str) -> Part:
    if not options:
        return part
    left = tuple(option for option in part.wordings if option not in options)
    refused = (*(Refusal(option.text, guard, reason) for option in options), *part.refused)
    return replace(part, wordings=left, refused=refused, why="" if left else all_refused(refused[0]))


def _merged(parts: list[Part]) -> Part:
    if len(parts) == 1:
        return parts[0]
    combinations = [Option("", "")]
    for part in parts:
        longer = [_followed_by(start, way, part.gap) for start in combinations for way in (part.own, *part.wordings)]
        combinations = sorted(longer, key=lambda option: option.distance)[: MAX_COMBINATIONS + 1]
    texts = (option.text.rstrip() for option in combinations)
    own, *others = (replace(o, text=text, mark=mark_of(text)) for o, text in zip(combinations, texts, strict=True))
    acts = tuple(dict.fromkeys(act for part in parts for act in part.acts))
    refused = tuple(refusal for part in parts for refusal in part.refused)
    return Part(own.text, parts[-1].gap, acts, ADDED, tuple(others), refused=refused)


def _followed_by(start: Option, way: Option, gap: str) -> Option:
    return Option(
        start.text + way.text + gap,
        "",
        round(start.distance + way.distance, 4),
        start.builtin or way.builtin,
        start.after + way.after,
        start.slots | way.slots,
    )


def _extended(part: Part, additions: list[Addition], taken: set[str], is_last: bool, ruler: Ruler) -> Part:
    own_slots, refused = placeholders(part.text), list(part.refused)
    allowed: dict[tuple[str, frozenset[str]], str] = {}
    for _, wording in additions:
        text = wording.text if is_last else surface.closed(wording.text, part.text)
        if lacking := own_slots - placeholders(text):
            refused.append(Refusal(text, "placeholder", f"it lacks {{{min(lacking)}}}"))
        elif normal_form(text) in taken:
            refused.append(Refusal(text, "variation", "another variation of the response says it"))
        elif mark_of(text) != part.own.mark:
            allowed.setdefault((mark_of(text), wording.after), text)
    distances = ruler.measure(part.text, list(allowed.values()))
    added = [
        Option(text, mark, distance, False, (after,) if after else (), placeholders(text) - own_slots)
        for ((mark, after), text), distance in zip(allowed.items(), distances, strict=True)
    ]
    marks = {option.mark for option in added}
    earlier = [option for option in part.wordings if option.mark not in marks]
    options = tuple(sorted(added + earlier, key=lambda option: (option.builtin, option.distance)))
    why = "" if options else all_refused(refused[-1]) if refused else "it has no other wording"
    acts, found_by = part.acts or (ADDED,), part.found_by or ADDED
    return replace(part, acts=acts, found_by=found_by, wordings=options, refused=tuple(refused), why=why)


def _without_second_courtesies(parts: list[Part]) -> list[Part]:
    """A built-in wording must not apologise, greet or thank where an added one may do so already."""

    def brought(part: Part, option: Option) -> frozenset[str]:
        return courtesies_of(" ".join(words(option.text))) - courtesies_of(" ".join(words(part.text)))

    own = [frozenset().union(*(brought(part, o) for o in part.wordings if not o.builtin)) for part in parts]
    screened = []
    for index, part in enumerate(parts):
        elsewhere = frozenset().union(*own[:index], *own[index + 1 :])
        twice = [option for option in part.wordings if option.builtin and brought(part, option) & elsewhere]
        screened.append(_without(part, twice, "courtesy", "an added wording may say the same courtesy"))
    return screened
