"""The user's reply, typed or clicked, means after the wording what it meant after the author's text."""

from __future__ import annotations

from ctxswap.guards.protocol import Rule, Swap
from ctxswap.languages.grammar import Reply

_ANOTHER_KIND = "it expects another kind of reply"


@Rule
def same_kind(swap: Swap) -> str | None:
    original, wording = swap.traits
    return _ANOTHER_KIND if original.reply is not wording.reply else None


@Rule
def same_answer(swap: Swap) -> str | None:
    """Laxer than `same_kind`: an open question may become a request."""
    original, wording = swap.traits
    crossed = {original.reply, wording.reply} == {Reply.YES_OR_NO, Reply.OPEN}
    return _ANOTHER_KIND if crossed or (original.reply is Reply.YES_OR_NO and not wording.asks) else None


@Rule
def asks_alike(swap: Swap) -> str | None:
    original, wording = swap.traits
    return _ANOTHER_KIND if original.asks != wording.asks else None


@Rule
def no_bare_yes(swap: Swap) -> str | None:
    original, wording = swap.traits
    return "as a question, it invites a bare yes" if wording.asks and not original.asks else None


@Rule
def suits_buttons(swap: Swap) -> str | None:
    original, wording = swap.traits
    clashes = swap.placement.has_buttons and original.asks != wording.asks
    return "the buttons answer the author's kind of sentence" if clashes else None


@Rule
def not_rhetorical(swap: Swap) -> str | None:
    (original, wording), indirect = swap.traits, swap.language.patterns.indirect_question.search
    if not (original.asks and swap.placement.before_statement):
        return None
    requests = not wording.asks or (indirect(wording.spelled_out) and not indirect(original.spelled_out))
    return "the bot may be answering its own question" if requests else None
