"""Lists of guards that several sources share. A refusal names the first that objects."""

from __future__ import annotations

from ctxswap.guards import (
    courtesy,
    firmness,
    grammar,
    history,
    placeholder,
    polarity,
    register,
    reply,
    roles,
    tense,
    variation,
    verbatim,
)
from ctxswap.guards.protocol import Guard

Guards = tuple[Guard, ...]

# These do not spare even a wording that the author gave to this very text.
ANY_WORDING: Guards = (placeholder.keeps_all, variation.differs_from_others)
SAME_TONE: Guards = (register.same_register, courtesy.not_in_another_part)
# A project's act may be loose on purpose. The wordings of a built-in act are known to mean the same.
SAME_MEANING: Guards = (polarity.same_negations, tense.same_tenses, roles.same_actors, firmness.same_hedges)
FITS_MESSAGE: Guards = (
    verbatim.keeps_items,
    verbatim.keeps_digits,
    history.claims_no_more,
    firmness.same_apology,
    register.not_stiffer,
    grammar.embeds_well,
    courtesy.not_twice,
    reply.same_answer,
    reply.suits_buttons,
    reply.not_rhetorical,
    grammar.same_kind_in_context,
)
BUILTIN_ACT: Guards = (
    *ANY_WORDING,
    variation.not_inside_others,
    *SAME_TONE,
    reply.no_bare_yes,
    grammar.no_echo_of_sentence,
    grammar.no_stutter,
    *FITS_MESSAGE,
)
