"""The sentences, pairs and groups that `infersent` learns from. Training splits only."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ctxswap.errors import CtxswapError
from ctxswap.files.yaml_tree import read_yaml
from ctxswap.training import corpora
from ctxswap.training.corpora import NliPair


@dataclass
class DialogueData:
    general: list[str]  # the student copies the teacher's whole vector
    dialogue: list[str]  # the student may add to the teacher's vector
    nli: list[NliPair]
    sgd_acts: dict[str, list[str]]
    circa: list[tuple[list[str], list[str]]]  # one question's Yes answers and No answers
    intents: list[list[str]]
    pivots: list[list[str]]

    @classmethod
    def load(cls, data: Path, vocabulary: list[str], scale: float = 1.0) -> DialogueData:
        rng = random.Random(0)

        def sample(texts: Iterable[str], count: int) -> list[str]:
            distinct = sorted(set(texts))
            return rng.sample(distinct, min(max(1, round(count * scale)), len(distinct)))

        nli = corpora.snli(data, "train") + corpora.counterfactual_snli(data)
        turns = corpora.sgd(data, "train")
        answers = corpora.circa(data, "train")
        intents = corpora.clinc(data, "train")
        other_queries = intents.pop("oos", [])
        pivots = corpora.tatoeba(data)
        prose = (text for novel in corpora.novels(data) for text in novel[::20] if 40 < len(text) < 140)
        # Strings of random words teach the many words that the corpora lack.
        words = [piece for piece in vocabulary if piece.isascii() and piece.isalnum()]
        word_strings = [" ".join(rng.choices(words, k=rng.randint(2, 12))) for _ in range(20_000)]
        general = [
            *sample((group[0] for group in pivots), 55_000),
            *sample((text for pair in nli for text in pair[:2]), 16_000),
            *sample((turn.text for turn in turns), 22_000),
            *sample([query for group in intents.values() for query in group] + other_queries, 11_000),
            *sample((answer.question for answer in answers), 3_000),
            *sample(prose, 10_000),
            *sample(word_strings, 20_000),
        ]
        acts = {act: texts for act, texts in corpora.sgd_acts(turns).items() if len(texts) > 1}
        dialogue = [
            *sample((text for texts in acts.values() for text in texts[:: 1 + len(texts) // 150]), 14_000),
            *sample((answer.answer for answer in answers), 16_000),
        ]
        by_question: dict[str, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for answer in answers:
            by_question[answer.question][answer.label == "No"].append(answer.answer)
        return cls(
            general=general,
            dialogue=dialogue,
            nli=nli,
            sgd_acts=acts,
            circa=[(yes, no) for yes, no in by_question.values() if yes and no],
            intents=list(intents.values()),
            pivots=[group for group in pivots if len(group) > 1],
        )


def chat_topics() -> list[list[str]]:
    """The project's model-written small talk: messages that one reply would answer."""
    folder = Path(__file__).parents[2] / "corpora" / "chat"
    topics = [listed for path in sorted(folder.glob("*.yml")) for listed in read_yaml(path).value().values()]
    if not topics:
        raise CtxswapError(f"{folder} is missing.", "Train from a checkout of ctxswap.")
    return [sorted({message.strip() for message in listed.split("|")} - {""}) for listed in topics]
