"""Added wordings and vetoes that no longer meet anything."""

from __future__ import annotations

from ctxswap.bot import tags
from ctxswap.bot.variations import text_of
from ctxswap.errors import Problems, quote, suggest
from ctxswap.planning.amending import VETO
from ctxswap.pool.amendments import Veto
from ctxswap.pool.conditions import SITUATIONS
from ctxswap.swapper import SMALL_TALK_RESPONSE, Swapper
from ctxswap.workbench.segments import sentences_of


def check(swapper: Swapper) -> Problems:
    problems, config, normal_form = Problems(), swapper.config, swapper.language.tokenizer.normal_form
    for name, additions in config.amendments.added.items():
        if name not in swapper.responses:
            remedy = suggest(name, swapper.responses, "Remove them.")
            problems.warn(
                additions[0].wording.place, f"Wordings are added to {quote(name)}, which is no response.", remedy
            )
            continue
        texts = [text_of(variation) for variation in swapper.responses[name]]
        texts += [sentence.text for text in texts for sentence in sentences_of(swapper.plan_text(text))]
        forms = set(map(normal_form, texts))
        for replaces, wording in additions:
            if normal_form(replaces) not in forms:
                message = f"{name} has no sentence {quote(replaces)}, so {quote(wording.text)} is never used."
                problems.warn(wording.place, message, "Correct `replaces` if the wording still fits, or remove it.")
    for veto in config.amendments.vetoed:
        if not any(map(veto.covers, swapper.responses)):
            remedy = suggest(veto.pattern, swapper.responses, "Remove it.")
            problems.warn(veto.place, f"The veto is for {quote(veto.pattern)}, which names no response.", remedy)
        elif any(normal_form(veto.text) == normal_form(text_of(v)) for v in swapper.responses.get(veto.pattern, ())):
            message = f"{quote(veto.text)} is the author's own text, which no veto stops."
            problems.warn(veto.place, message, "Change it in the domain.")
        elif veto.pattern in swapper.responses and not _stops_something(swapper, veto):
            message = f"{veto.pattern} has no wording {quote(veto.text)}, so the veto stops nothing."
            problems.warn(veto.place, message, "Compare it with `ctxswap preview`, or remove it.")
    for name in config.tags:
        if tags.is_from_pool(name, swapper.responses[name], config):
            (part,) = swapper.plans(name)[0].parts
            if not part.wordings and any(refusal.guard == VETO for refusal in part.refused):
                problems.warn(
                    config.tags[name][1], f"Every wording of {name} is vetoed, so it is silent.", "Lift a veto."
                )
    return problems


def _stops_something(swapper: Swapper, veto: Veto) -> bool:
    """Or may do so: under a lock, or in an answer from the lexicon."""
    if veto.pattern == SMALL_TALK_RESPONSE or swapper.config.is_locked(veto.pattern):
        return True
    normal_form = swapper.language.tokenizer.normal_form
    stopped = [r.wording for plan in swapper.plans(veto.pattern) for part in plan.parts for r in part.refused]
    stopped += [message.wording.text for message in swapper.config.amendments.messages.get(veto.pattern, ())]
    for retold in swapper.retellings(veto.pattern, SITUATIONS):
        stopped += [text for retellings in retold.values() for text in retellings.vetoed]
    return normal_form(veto.text) in map(normal_form, stopped)
