"""Finds the sentences that have no wording, and drafts some for each."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from ctxswap.bot.variations import text_of
from ctxswap.guards import (
    courtesy,
    firmness,
    form,
    history,
    numbers,
    placeholder,
    polarity,
    reply,
    roles,
    tense,
    verbatim,
)
from ctxswap.guards.entailment import BothWays, Checker
from ctxswap.guards.language import same_language
from ctxswap.guards.protocol import Guard, Swap, first_objections
from ctxswap.languages.language import Language
from ctxswap.planning.parts import MAX_SENTENCE_LENGTH
from ctxswap.text.sentences import cut
from ctxswap.workbench.growing.prompt import Chat, chat_for, drafts_in
from ctxswap.workbench.workspace import Workspace

DEFAULT_TRIES = 6
KEPT, NOTHING_NEW = "kept", "nothing new"
# What a draft must pass before the entailment model, which lets many of these faults through, is asked.
GUARDS: tuple[Guard, ...] = (
    placeholder.same_braces,
    numbers.same_amounts,
    verbatim.contains_items,
    verbatim.keeps_opening_name,
    polarity.same_negations,
    reply.asks_alike,
    reply.same_answer,
    roles.same_speaker,
    firmness.same_certainty,
    tense.same_future,
    courtesy.same_courtesies,
    history.claims_no_more,
    form.same_shape,
    same_language,
)


class Writer(Protocol):
    def answers(self, chat: Chat, count: int, seed: int) -> list[str]: ...


class Target(NamedTuple):
    response: str
    sentence: str
    language: Language


def targets(workspace: Workspace, responses: Iterable[str], every_sentence: bool = False) -> list[Target]:
    """The sentences of responses that cannot vary at all. One with drafts waiting is done, so a run resumes."""
    variations = workspace.swapper.responses
    found = []
    for name in responses:
        segments = workspace.segments(name)
        texts = {text_of(variation) for variation in variations[name] if not variation.get("condition")}
        if not every_sentence and (len(texts) > 1 or any(segment.varies for segment in segments)):
            continue
        tokenizer = workspace.swapper.language.tokenizer
        prose = {
            text[start:end]
            for text in map(text_of, variations[name])
            for start, end, markup in cut(text, tokenizer)
            if not markup
        }
        for segment in segments:
            text, needed = segment.text, not segment.varies and not workspace.waiting(name, segment)
            plain = text in prose and len(text) <= MAX_SENTENCE_LENGTH and "\n" not in text
            if plain and needed and any(map(str.isalpha, tokenizer.words(text))):
                found.append(Target(name, text, workspace.swapper.language_of(text)))
    return list(dict.fromkeys(found))


class Grower:
    def __init__(self, workspace: Workspace, writer: Writer, checker: Checker, tries: int, seed: int = 0) -> None:
        self._workspace, self._writer, self._checker, self._tries, self._seed = workspace, writer, checker, tries, seed
        self.outcomes: Counter[str] = Counter()

    def draft(self, target: Target) -> list[tuple[str, str]]:
        """Each text that the model wrote, with KEPT or the name of the guard that refused it."""
        sentence, known = target.sentence, self._known(target)
        seed = zlib.crc32(f"{self._seed} {sentence}".encode(errors="replace"))
        drafts, swaps = list[str](), dict[int, Swap]()
        for answer in self._writer.answers(chat_for(sentence), self._tries, seed):
            if not (written := drafts_in(answer, sentence)):
                self.outcomes["empty answer"] += 1
            for draft in written[: self._tries]:
                if (words := _words(draft, target.language)) not in known:
                    swaps[len(drafts)] = Swap(sentence, draft, target.language)
                known.add(words)
                drafts.append(draft)
        outcomes = [NOTHING_NEW] * len(drafts)
        objections = first_objections((*GUARDS, BothWays(self._checker)), list(swaps.values()))
        for index, objection in zip(swaps, objections, strict=True):
            outcomes[index] = objection.guard if objection else KEPT
        self.outcomes.update(outcomes)
        return list(zip(drafts, outcomes, strict=True))

    def _known(self, target: Target) -> set[str]:
        workspace, name = self._workspace, target.response
        texts = [target.sentence, *map(text_of, workspace.swapper.responses[name])]
        texts += [draft.text for draft in workspace.drafts.rejected.get(name, ())]
        texts += [veto.text for veto in workspace.config.amendments.vetoes_of(name)]
        return {_words(text, target.language) for text in texts}


def _words(text: str, language: Language) -> str:
    """Other punctuation makes no new wording."""
    return " ".join(word for word in language.tokenizer.words(text) if any(map(str.isalnum, word)))
