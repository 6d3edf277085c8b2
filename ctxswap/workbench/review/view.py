"""The page's fragments for one state of a bot. A card is planned again only if what bears on it has changed."""

from __future__ import annotations

import datetime
import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ctxswap.bot.outline import Outline, Story
from ctxswap.errors import Place
from ctxswap.planning.coverage import coverage
from ctxswap.smalltalk.lexicon import Topic
from ctxswap.swapper import SMALL_TALK_RESPONSE
from ctxswap.workbench.bench import Bench
from ctxswap.workbench.ranking import rank
from ctxswap.workbench.replay import replay
from ctxswap.workbench.review import sections
from ctxswap.workbench.review.cards import Card, CardWriter
from ctxswap.workbench.review.markup import Markup, h
from ctxswap.workbench.review.page import page

MAX_REPLAYS = 1000
MAX_EXPORTED_REPLAYS = 100
Progress = Callable[[Sequence[Any]], Iterable[Any]]


class View:
    def __init__(
        self,
        bench: Bench,
        outline: Outline,
        topics: Sequence[Topic] = (),
        log: Sequence[Story] = (),
        *,
        editable: bool = True,
        earlier: View | None = None,
        progress: Progress = iter,
    ) -> None:
        self.bench, self._outline = bench, outline
        self._shared = _shared_inputs(bench)
        known = earlier._cards if earlier and earlier._shared == self._shared else {}
        self._cards: dict[str, Card] = {}
        by_name: dict[str, Card] = {}
        for subject in progress([*bench.swapper.responses, *topics]):
            name = subject if isinstance(subject, str) else SMALL_TALK_RESPONSE
            inputs, writer = repr((subject, _own_inputs(bench, name))), partial(CardWriter, bench, name, editable)
            card = known.get(inputs) or (
                writer().response() if isinstance(subject, str) else writer().small_talk(subject)
            )
            self._cards[inputs] = card
            by_name |= {name: card} if isinstance(subject, str) else {}
        # A log's conversations are users' words, so they stay out of an export.
        self.stories = _worth_replaying([*(log if editable else ()), *outline.stories], bench)
        ranked = rank(log or outline.stories, {name: card.ways for name, card in by_name.items()})
        drafts = sum(
            len(bench.waiting(name, p))
            for name in bench.drafts.waiting
            if name in by_name
            for p in bench.passages(name)
        )
        self.cards = {card.id: card.html for card in self._cards.values()}
        self.fragments = {
            "summary": sections.summary(len(by_name), coverage(card.plans for card in by_name.values()), drafts),
            "needs": sections.needs(bench, ranked, log or outline.stories),
            "picker": sections.story_picker(self.stories),
        }

    def all_cards(self) -> Markup:
        return h("div", self.cards.values(), id="cards")

    def replay(self, index: int, rounds: int = 1) -> Markup:
        story = replace(self.stories[index], turns=self.stories[index].turns * rounds)
        return sections.replay_table(replay(self.bench.swapper, story, self._outline.slots))

    def page(self, notices: Markup, revision: str) -> bytes:
        return page(self._bot, self.fragments | {"notices": notices, "cards": self.all_cards()}, revision)

    def export(self) -> bytes:
        replays = [
            h("details", h("summary", sections.story_title(story)), self.replay(index))
            for index, story in enumerate(self.stories[:MAX_EXPORTED_REPLAYS])
        ]
        fragments = self.fragments | {"notices": Markup(), "cards": self.all_cards()}
        fragments |= {"picker": h("div", replays)} if replays else {}
        digest = hashlib.sha256(fragments["cards"].encode(errors="replace")).hexdigest()[:12]
        remark = f"A read-only copy of {datetime.date.today()}. Its fingerprint, {digest}, changes with any wording."
        return page(self._bot, fragments, None, remark)

    @property
    def _bot(self) -> str:
        return self.bench.project.folder.resolve().name


def _shared_inputs(bench: Bench) -> tuple[Any, ...]:
    """What bears on every card. Line numbers do not."""
    config = bench.config
    acts = [
        (act.name, act.only, act.unless, [wording._replace(place=Place("")) for wording in act.wordings])
        for act in (*config.pool.acts.values(), *config.pool.frames.values())
    ]
    return config.encoder, config.distance, config.builtin, acts, bench.swapper.is_mostly_english


def _own_inputs(bench: Bench, name: str) -> tuple[Any, ...]:
    config = bench.config
    return (
        bench.swapper.responses.get(name),
        config.is_locked(name),
        config.tags.get(name, ("",))[0],
        [(veto.pattern, veto.text) for veto in config.amendments.vetoes_of(name)],
        [
            (replaces, wording.text, sorted(wording.after))
            for replaces, wording in config.amendments.added.get(name, ())
        ],
        bench.drafts.waiting.get(name),
        bench.drafts.rejected.get(name),
    )


def _worth_replaying(stories: Sequence[Story], bench: Bench) -> list[Story]:
    """Those in which the bot speaks, the most repetitive first."""
    ranked = []
    for story in stories:
        if calls := Counter(t.name for t in story.turns if t.kind == "action" and t.name in bench.swapper.responses):
            ranked.append(
                ((story.kind == "log", calls.total() - len(calls), calls.total(), story.kind != "rule"), story)
            )
    return [story for _, story in sorted(ranked, key=lambda found: found[0], reverse=True)[:MAX_REPLAYS]]
