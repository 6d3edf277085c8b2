"""Finds the sentences that have no wording, and drafts some for each."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from ctxswap.planning.planner import MAX_SENTENCE_LENGTH
from ctxswap.planning.sentences import cut
from ctxswap.responses import text_of
from ctxswap.tokens import words
from ctxswap.workbench.bench import Bench
from ctxswap.workbench.growing.prompt import Chat, chat_for, drafts_in
from ctxswap.workbench.growing.vetting import Checker, entailed, objection

DEFAULT_TRIES = 6
KEPT, NOTHING_NEW, ENTAILMENT = "kept", "nothing new", "entailment"


class Writer(Protocol):
    def answers(self, chat: Chat, count: int, seed: int) -> list[str]: ...


class Target(NamedTuple):
    response: str
    sentence: str
    english: bool


def targets(bench: Bench, responses: Iterable[str], every_sentence: bool = False) -> list[Target]:
    """The sentences of responses that cannot vary at all. One with drafts waiting is done, so a run resumes."""
    variations = bench.swapper.responses
    found = []
    for name in responses:
        passages = bench.passages(name)
        texts = {text_of(variation) for variation in variations[name] if not variation.get("condition")}
        if not every_sentence and (len(texts) > 1 or any(passage.varies for passage in passages)):
            continue
        prose = {
            text[start:end] for text in map(text_of, variations[name]) for start, end, fixed in cut(text) if not fixed
        }
        for passage in passages:
            text = passage.text
            plain = text in prose and len(text) <= MAX_SENTENCE_LENGTH and "\n" not in text
            if plain and any(map(str.isalpha, words(text))) and not passage.varies and not bench.waiting(name, passage):
                found.append(Target(name, text, bench.swapper.is_english(text)))
    return list(dict.fromkeys(found))


class Grower:
    def __init__(self, bench: Bench, writer: Writer, checker: Checker, tries: int, seed: int = 0) -> None:
        self._bench, self._writer, self._checker, self._tries, self._seed = bench, writer, checker, tries, seed
        self.outcomes: Counter[str] = Counter()

    def draft(self, target: Target) -> list[tuple[str, str]]:
        """Each text that the model wrote, with KEPT or the check that it failed."""
        sentence, known = target.sentence, self._known(target)
        seed = zlib.crc32(f"{self._seed} {sentence}".encode(errors="replace"))
        judged = []
        for answer in self._writer.answers(chat_for(sentence), self._tries, seed):
            if not (written := drafts_in(answer, sentence)):
                self.outcomes["empty answer"] += 1
            for draft in written[: self._tries]:
                is_new = _form(draft) not in known
                judged.append((draft, (objection(sentence, draft, target.english) or KEPT) if is_new else NOTHING_NEW))
                known.add(_form(draft))
        passed = iter(entailed(self._checker, sentence, [draft for draft, outcome in judged if outcome == KEPT]))
        judged = [(draft, ENTAILMENT if outcome == KEPT and not next(passed) else outcome) for draft, outcome in judged]
        self.outcomes.update(outcome for _, outcome in judged)
        return judged

    def _known(self, target: Target) -> set[str]:
        bench, name = self._bench, target.response
        texts = [target.sentence, *map(text_of, bench.swapper.responses[name])]
        texts += [draft.text for draft in bench.drafts.rejected.get(name, ())]
        texts += [veto.text for veto in bench.config.amendments.vetoes_of(name)]
        return set(map(_form, texts))


def _form(text: str) -> str:
    """Other punctuation makes no new wording."""
    return " ".join(word for word in words(text) if any(map(str.isalnum, word)))
