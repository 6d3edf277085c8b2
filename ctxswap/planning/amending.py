"""Applies added wordings and vetoes to a finished plan, so that a veto can never let another wording in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

from ctxswap.encoders.distance import TextDistance
from ctxswap.guards.courtesy import not_twice
from ctxswap.guards.protocol import Placement, Swap, first_objections
from ctxswap.languages.language import Language
from ctxswap.languages.traits import courtesies_of
from ctxswap.planning import reasons, surface
from ctxswap.planning.plan import Option, Part, Plan, Refusal, acts_of
from ctxswap.planning.sources.guard_lists import ANY_WORDING
from ctxswap.pool.acts import Wording
from ctxswap.pool.amendments import Addition
from ctxswap.pool.conditions import When
from ctxswap.text.digests import digest_of
from ctxswap.text.placeholders import placeholders

VETO = "veto"
ADDED, COMBINED = "added", "combination"
MAX_COMBINATIONS = 40  # kept of the parts that one added wording, or one veto, spans


def sentences(parts: Sequence[Part]) -> list[slice]:
    starts = [index for index, part in enumerate(parts) if not part.continues]
    return [slice(start, end) for start, end in zip(starts, [*starts[1:], len(parts)], strict=True)]


def joined(parts: Sequence[Part]) -> str:
    return "".join(part.text + part.gap for part in parts).rstrip()


def with_vetoes(plan: Plan, vetoed: Sequence[str]) -> Plan:
    """A veto may also name a sentence, or a whole message, that several parts make up."""
    if not vetoed:
        return plan
    words, normal_form = plan.tokenizer.words, plan.tokenizer.normal_form
    forms, spelled_out = set(map(normal_form, vetoed)), [(text, words(text)) for text in vetoed]

    def screened(part: Part) -> Part:
        return _without(part, [o for o in part.wordings if normal_form(o.text) in forms], VETO, "it is vetoed")

    def merged_if_named(parts: list[Part]) -> list[Part]:
        if len(parts) == 1:
            return parts
        own, ways = words(joined(parts)), [[words(way.text) for way in (p.own, *p.wordings)] for p in parts]
        named = [text for text, its in spelled_out if its != own and _can_say(ways, its)]
        if not named:
            return parts
        part = screened(_merged(parts))
        listed = {normal_form(refusal.wording) for refusal in part.refused}
        beyond = (Refusal(text, VETO, "it is vetoed") for text in named if normal_form(text) not in listed)
        return [replace(part, refused=(*part.refused, *beyond))]

    return _rewritten(replace(plan, parts=tuple(map(screened, plan.parts))), lambda parts, _: merged_if_named(parts))


def with_additions(
    plan: Plan, additions: Sequence[Addition], message: Placement, language: Language, distance: TextDistance
) -> Plan:
    """An addition replaces a sentence or the whole text. What that could become before, it still can."""
    normal_form = language.tokenizer.normal_form

    def extended(parts: list[Part], is_last: bool) -> list[Part]:
        own = [wording for replaces, wording in additions if normal_form(replaces) == normal_form(joined(parts))]
        if not own:
            return parts
        part = _merged(parts)
        closed = own if is_last else [w._replace(text=surface.closed(w.text, part.text, language)) for w in own]
        return [_extended(part, closed, message, language, distance)]

    return replace(plan, parts=tuple(_without_second_courtesies(_rewritten(plan, extended).parts, language)))


def _rewritten(plan: Plan, rewrite: Callable[[list[Part], bool], list[Part]]) -> Plan:
    """`rewrite` gets each sentence and then the whole text, and is told whether that ends the message."""
    parts, spans = list(plan.parts), sentences(plan.parts)
    for span in reversed(spans):
        parts[span] = rewrite(parts[span], span is spans[-1])
    return replace(plan, parts=tuple(rewrite(parts, True) if len(spans) > 1 else parts))


def _can_say(ways_of_parts: list[list[list[str]]], spelled_out: list[str]) -> bool:
    """Does one way of each part, in turn, make up these words?"""
    reached = {0}
    for ways in ways_of_parts:
        reached = {at + len(way) for at in reached for way in ways if spelled_out[at : at + len(way)] == way}
        if not reached:
            return False
    return len(spelled_out) in reached


def _without(part: Part, options: list[Option], guard: str, reason: str) -> Part:
    if not options:
        return part
    left = tuple(option for option in part.wordings if option not in options)
    refused = (*(Refusal(option.text, guard, reason) for option in options), *part.refused)
    return replace(part, wordings=left, refused=refused).because(reasons.VARIES if left else refused[0].as_example())


def _merged(parts: list[Part]) -> Part:
    if len(parts) == 1:
        return parts[0]
    combinations = [Option("", "")]
    for part in parts:
        pairs = product(combinations, (part.own, *part.wordings))
        longer = [_followed_by(start, way, part.gap) for start, way in pairs if not (start.when and way.when)]
        kept = Counter[When | None]()
        combinations = []
        for option in sorted(longer, key=lambda option: option.distance):  # each `when` keeps its own nearest
            kept[option.when] += 1
            combinations += [option] if kept[option.when] <= MAX_COMBINATIONS + 1 else []
    texts = (option.text.rstrip() for option in combinations)
    own, *others = (replace(o, text=text, digest=digest_of(text)) for o, text in zip(combinations, texts, strict=True))
    refused = tuple(refusal for part in parts for refusal in part.refused)
    return Part(own.text, parts[-1].gap, acts_of(parts), COMBINED, tuple(others), refused=refused)


def _followed_by(start: Option, way: Option, gap: str) -> Option:
    return Option(
        start.text + way.text + gap,
        "",
        round(start.distance + way.distance, 4),
        start.builtin or way.builtin,
        start.after + way.after,
        start.slots | way.slots,
        start.when or way.when,
    )


def _extended(
    part: Part, wordings: list[Wording], message: Placement, language: Language, distance: TextDistance
) -> Part:
    own_slots, refused, normal_form = placeholders(part.text), list(part.refused), language.tokenizer.normal_form
    objections = first_objections(ANY_WORDING, [Swap(part.text, w.text, language, message) for w in wordings])
    allowed: dict[tuple[str, frozenset[str], When | None], str] = {}
    for wording, objection in zip(wordings, objections, strict=True):
        if objection:
            refused.append(Refusal(wording.text, objection.guard, objection.reason))
        elif (digest := digest_of(wording.text)) != part.own.digest or wording.when:
            allowed.setdefault((digest, wording.after, wording.when), wording.text)

    distances = distance.measure(part.text, list(allowed.values()))
    added = [
        Option(text, digest, measured, False, (after,) if after else (), placeholders(text) - own_slots, when)
        for ((digest, after, when), text), measured in zip(allowed.items(), distances, strict=True)
    ]
    digests, forms = {option.digest for option in added}, {normal_form(option.text) for option in added}
    earlier = [
        option
        for option in part.wordings
        if option.when or (option.digest not in digests and not (option.builtin and normal_form(option.text) in forms))
    ]
    options = tuple(sorted(added + earlier, key=lambda option: (option.builtin, option.distance)))
    reason = reasons.VARIES if options else refused[-1].as_example() if refused else reasons.NO_ADDED_WORDING
    acts, found_by = part.acts or (ADDED,), part.found_by or ADDED
    return replace(part, acts=acts, found_by=found_by, wordings=options, refused=tuple(refused)).because(reason)


def _without_second_courtesies(parts: Sequence[Part], language: Language) -> list[Part]:
    """A built-in wording must not apologise, greet or thank where an added one may do so already."""

    def brought(part: Part, option: Option) -> frozenset[str]:
        return courtesies_of(option.text, language) - courtesies_of(part.text, language)

    own = [frozenset().union(*(brought(part, o) for o in part.wordings if not o.builtin)) for part in parts]
    screened = []
    for index, part in enumerate(parts):
        elsewhere = frozenset().union(*own[:index], *own[index + 1 :])
        twice = [option for option in part.wordings if option.builtin and brought(part, option) & elsewhere]
        screened.append(_without(part, twice, not_twice.name, "an added wording may say the same courtesy"))
    return screened
