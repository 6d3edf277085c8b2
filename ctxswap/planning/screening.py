"""From each part's candidate wordings to those that its source's guards allow, nearest first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ctxswap.errors import quote
from ctxswap.guards.protocol import Placement, Swap, first_objections
from ctxswap.languages.language import Language
from ctxswap.languages.traits import courtesies_of
from ctxswap.planning import reasons, surface
from ctxswap.planning.parts import Span
from ctxswap.planning.plan import Option, Part, Refusal
from ctxswap.planning.sources.protocol import Match, Setup
from ctxswap.pool.conditions import When
from ctxswap.text.digests import digest_of
from ctxswap.text.placeholders import placeholders
from ctxswap.text.tokens import split_ending

_NEIGHBOURS = 3


def screened_parts(
    template: str, spans: Sequence[Span], message: Placement, language: Language, setup: Setup
) -> list[Part]:
    """From left to right, so that a part does not bring in what an earlier one may say. `message` holds for all."""
    ends = [span.start for span in spans[1:]] + [len(template)]
    parts = [
        Part(template[span.start : span.end], template[span.end : end], continues=span.continues)
        for span, end in zip(spans, ends, strict=True)
    ]
    courtesies = frozenset[str]().union(*(courtesies_of(part.text, language) for part in parts))
    for index, span in enumerate(spans):
        if isinstance(span.found, Match):
            placement = _placement(parts, index, span, message._replace(courtesies=courtesies), language)
            parts[index] = _screened(parts[index], span.found, placement, index + 1 == len(parts), language, setup)
            courtesies = courtesies.union(*(courtesies_of(option.text, language) for option in parts[index].wordings))
        elif refusal := span.found:
            text = f"{span.reason.text} (not {quote(refusal.wording)}: {refusal.reason})"
            parts[index] = replace(parts[index], refused=(refusal,)).because(span.reason._replace(text=text))
        else:
            parts[index] = parts[index].because(span.reason)
    return parts


def _placement(parts: list[Part], index: int, span: Span, message: Placement, language: Language) -> Placement:
    tokenizer = language.tokenizer
    before, after = parts[max(index - _NEIGHBOURS, 0) : index], parts[index + 1 : index + 1 + _NEIGHBOURS]
    following = next((other.text for other in after if any(map(str.isalnum, other.text))), "")
    is_statement = following and not (language.patterns.reply_hint.match(following) or tokenizer.is_question(following))
    ending = split_ending(parts[index].text)[1].strip()
    joined = before[-1:] * span.continues + after[:1] * span.continued
    return message._replace(
        continues=span.continues,
        continued=span.continued,
        leads_on=ending == ":" or (not ending and bool(following) and not span.continued),
        before_statement=bool(is_statement),
        other_parts=frozenset(tokenizer.spelled_out(text) for other in before + after for text in _ways(other)),
        sentence_stems=language.stems(w for other in joined for text in _ways(other) for w in tokenizer.words(text)),
    )


def _ways(part: Part) -> list[str]:
    return [part.text, *(option.text for option in part.wordings)]


def _screened(part: Part, match: Match, placement: Placement, is_last: bool, language: Language, setup: Setup) -> Part:
    # The author's own wordings count as new even where they only spell out a contraction.
    form_of = digest_of if match.is_the_authors else language.tokenizer.normal_form
    fitted = ((_fitted(c.text, part.text, match, placement, is_last, language), c) for c in match.candidates)
    own_form = form_of(part.text)
    others = [
        (form, text, candidate) for text, candidate in fitted if (form := form_of(text)) != own_form or candidate.when
    ]
    swaps = [
        Swap(part.text, text, language, placement, match.register, candidate.register, candidate.keeps_ending)
        for _, text, candidate in others
    ]
    allowed, refused = dict[tuple[str, tuple[frozenset[str], ...], When | None], str](), list(match.refused)
    objections = first_objections(match.guards, swaps, setup.guards_off)
    for (form, text, candidate), objection in zip(others, objections, strict=True):
        if not objection:
            allowed.setdefault((form, candidate.after, candidate.when), text)
        elif (form, candidate.after, candidate.when) not in allowed:
            refused.append(Refusal(text, objection.guard, objection.reason))

    own_slots, distances = placeholders(part.text), setup.distance.measure(part.text, list(allowed.values()))
    options = [
        Option(text, digest_of(text), distance, match.builtin, after, placeholders(text) - own_slots, when)
        for ((_, after, when), text), distance in zip(allowed.items(), distances, strict=True)
    ]
    options.sort(key=lambda option: option.distance)
    acts = tuple(act.name for act in match.acts)
    part = replace(part, acts=acts, found_by=match.source.name, wordings=tuple(options), refused=tuple(refused))
    if options:
        return part
    if refused:
        return part.because(refused[0].as_example())
    return part.because(reasons.several_acts(acts) if len(acts) > 1 else reasons.NO_OTHER_WORDING)


def _fitted(wording: str, part: str, match: Match, placement: Placement, is_last: bool, language: Language) -> str:
    if match.is_opener:
        return surface.with_case_of(part, wording, placement, language)
    if match.builtin:
        return surface.fit(wording, part, placement, language)
    text = wording if is_last else surface.closed(wording, part, language)
    lower = placement.continues and surface.starts_with_common_word(text, language)
    return surface.with_case_of(part, text, placement, language) if lower else text
