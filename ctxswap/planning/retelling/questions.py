"""A question that comes again: shorter, and with what would work."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ctxswap.languages.lead_ins import HINTS
from ctxswap.planning.retelling import trimming
from ctxswap.planning.retelling.material import ANY_ATTEMPT, TELLS_TROUBLE, Draft, Material
from ctxswap.pool.conditions import Attempts
from ctxswap.text.markup import SYMBOLS
from ctxswap.text.sentences import cut

_MAX_NAMED, _MAX_QUOTED = 6, 3  # choices that one sentence lists
_NAMEABLE = re.compile(r"[^\W_](?:[^\W_]|[&+'’ -]){0,24}(?<! )")
_QUOTABLE = re.compile(r"\w[\w,()&+'’ -]{0,34}")
_MAX_SENTENCE, _MAX_QUESTION = 300, 600


def asked_again(material: Material) -> Iterator[Draft]:
    for purpose in ("refused", "ask_anew"):
        for attempts, lead_ins in material.stages(purpose):
            question = _question(material, attempts.first)
            is_alone = purpose == "refused"  # otherwise a validator may have spoken, and it knows better
            hint = _hint(material, question, attempts, guesses=is_alone)
            frames = _frames(material, question, attempts) if is_alone and not hint else []
            if is_alone and not (
                hint or frames or _needs_no_hint(material, question) or material.cues.wants_much.search(question)
            ):
                hint = material.wording("other_words", attempts)
            body = trimming.followed_by(question, hint, material.tokenizer) if hint else question
            for index, lead_in in enumerate(lead_ins):
                said = frames[index % len(frames)] if frames else body
                yield Draft(attempts, lead_in, said, marks=TELLS_TROUBLE if is_alone else frozenset())
    yield Draft(Attempts(2, and_later=True), "", _question(material, 1))


def resumed(material: Material) -> Iterator[Draft]:
    for attempts, lead_ins in material.stages("resumed"):
        for index, lead_in in enumerate(lead_ins):
            yield Draft(attempts, lead_in, _question(material, index + 2))
    yield Draft(ANY_ATTEMPT, "", _question(material, 1))


def _question(material: Material, attempt: int) -> str:
    """Without its openers, and without the bot's talk of itself where the question can stand alone."""
    cues = material.cues
    text = trimming.without_openers(material.body(attempt), cues.stale_opener, cues)
    if not material.language.patterns.legal.search(text):
        for start, end, markup in cut(text, material.tokenizer):
            sentence, rest = text[start:end], text[start:]
            if material.tokenizer.is_question(sentence) or cues.requests.search(sentence):
                if not cues.refers_back.search(sentence):
                    text = trimming.without_openers(rest, cues.stale_opener, cues)
                break
            if trimming.has_words(sentence) and (markup or not cues.preamble.fullmatch(sentence[:_MAX_SENTENCE])):
                break
    return trimming.capitalised(text)


def _frames(material: Material, question: str, attempts: Attempts) -> list[str]:
    """The question with the acknowledgement inside it."""
    bare = SYMBOLS.sub("", question[:_MAX_SENTENCE]).strip()
    for purpose, cue in (("detail", material.cues.detail), ("detail_to_enter", material.cues.detail_to_enter)):
        if not any(material.answers()) and (found := cue.fullmatch(bare)):
            return material.wordings(purpose, attempts, detail=found["detail"][0].lower() + found["detail"][1:])
    return []


def _needs_no_hint(material: Material, question: str) -> bool:
    return question.endswith(":") or bool(material.cues.tells_how_to_answer.search(question))


def _listed(material: Material, choices: Sequence[str]) -> str:
    return f"{', '.join(choices[:-1])} {material.wording('last_choice', ANY_ATTEMPT)} {choices[-1]}"


def _hint(material: Material, question: str, attempts: Attempts, guesses: bool) -> str:
    """From the domain, or if `guesses`, from the question's words."""
    answers, cues = material.answers(), material.cues
    if _needs_no_hint(material, question):
        return ""
    buttons, values = material.buttons(), () if any(map(cues.internal_value.search, answers.values)) else answers.values
    choices = buttons if len(buttons) > 1 else values
    nameable = 1 < len(choices) <= _MAX_NAMED and all(_NAMEABLE.fullmatch(c) and c.count(" ") < 2 for c in choices)
    are_new = nameable and not all(choice.casefold() in question.casefold() for choice in choices)
    if len(buttons) > 1:
        if not nameable and len(buttons) <= _MAX_QUOTED and all(map(_QUOTABLE.fullmatch, buttons)):
            choices, are_new = tuple(material.wording("quoted", attempts, choices=title) for title in buttons), True
        return material.wording("named_buttons" if are_new else "buttons", attempts, choices=_listed(material, choices))
    if are_new or (nameable and attempts.first > 2):
        return material.wording("choices", attempts, choices=_listed(material, choices))
    if answers.yes_or_no and "?" in question and not cues.alternatives.search(question):
        return material.wording("wants_yes_or_no", attempts)
    for purpose in HINTS if guesses and not values and len(question) <= _MAX_QUESTION else ():
        if found := getattr(cues, purpose).search(question):
            return material.wording(purpose, attempts, **found.groupdict())
    return ""
