"""The situation that a message goes out in, read from the tracker alone. When unsure, there is none."""

from __future__ import annotations

from ctxswap.picking.conversation import Conversation
from ctxswap.picking.situations.answers import repeated_answer
from ctxswap.picking.situations.fallbacks import NLU_FALLBACK, failure
from ctxswap.picking.situations.outgoing import NO_SITUATION, Outgoing, Situation
from ctxswap.picking.situations.questions import open_question

__all__ = ["NO_SITUATION", "Outgoing", "Situation", "situation_of"]


def situation_of(message: Outgoing, conversation: Conversation, count_all: bool = False) -> Situation:
    """`count_all` also counts the attempts of a response that does not inform, as a `when` may need."""
    role, found = message.role, None
    if message.may_ask:  # first, since a question after a fallback is not itself the fallback
        found = open_question(message, conversation)
    if not found and (role.looks_like_fallback or message.is_rasas_fallback or NLU_FALLBACK in conversation.intents):
        found = failure(message, conversation)
    if not found and (role.informs or count_all):
        found = repeated_answer(message, conversation, count_all)
    return found or NO_SITUATION
