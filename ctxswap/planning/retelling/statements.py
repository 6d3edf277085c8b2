"""An answer that comes again, with its facts untouched; and a cheerful message for an annoyed user."""

from __future__ import annotations

from collections.abc import Iterator

from ctxswap.languages.lead_ins import KINDS_OF_ANSWER
from ctxswap.languages.marks import LAST_WORD
from ctxswap.languages.traits import APOLOGY, courtesies_of
from ctxswap.planning.retelling import trimming
from ctxswap.planning.retelling.material import ANY_ATTEMPT, Draft, Material

_LONG = 160  # characters
# After the answers that may not be what the user was asking for.
_CLOSERS = {"said_again": "if_misread"} | dict.fromkeys(("at_length", "gives_steps", "gives_list"), "if_incomplete")


def said_again(material: Material) -> Iterator[Draft]:
    cues, text = material.cues, trimming.without_openers(material.body(1), material.cues.pleasantry, material.cues)
    purpose = next((kind for kind in KINDS_OF_ANSWER if getattr(cues, kind).search(text)), "")
    if not purpose and APOLOGY in courtesies_of(text[:_LONG], material.language):
        purpose = "recaps"  # "Of course" would be glib before bad news
    purpose = purpose or ("at_length" if len(text) > _LONG else "said_again")
    for attempts, lead_ins in material.stages(purpose):
        for index, lead_in in enumerate(lead_ins):
            body = trimming.without_openers(material.body(attempts.first + index), cues.pleasantry, material.cues)
            if purpose == "declines":  # its lead-in regrets in the author's stead
                body = trimming.without_openers(body, cues.apology_opener, cues)
            if purpose in _CLOSERS and not (index or attempts.and_later or _leads_on(material, body[-_LONG:])):
                for closer in material.wordings(_CLOSERS[purpose], attempts)[:1]:
                    closed = trimming.followed_by(body, closer, material.tokenizer)
                    yield Draft(attempts, lead_in, closed, marks=frozenset([LAST_WORD]))
            yield Draft(attempts, lead_in, body)


def _leads_on(material: Material, ending: str) -> bool:
    return bool(
        "?" in ending or ending.endswith(":") or material.answers().buttons or material.cues.invites.search(ending)
    )


def plain(material: Material) -> Iterator[Draft]:
    cues, text = material.cues, material.plan.template.strip()
    rest = trimming.without_openers(text, cues.cheer, cues)
    if cues.cheer.fullmatch(rest + "." * rest[-1:].isalpha()):
        rest = ""
    if rest == text:
        return
    for attempts, lead_ins in material.stages("plain") if not cues.acknowledgement.match(rest) else ():
        yield from (Draft(attempts, lead_in, rest) for lead_in in lead_ins)
    if trimming.has_words(rest):
        yield Draft(ANY_ATTEMPT, "", rest)
