"""The page's fragments for one state of a bot. A card is planned again only if what bears on it has changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from textwrap import shorten
from typing import Any

from markupsafe import Markup

from ctxswap.bot.outline import Outline, Story
from ctxswap.bot.slots import answers_by_response
from ctxswap.bot.variations import text_of
from ctxswap.errors import Place
from ctxswap.planning.coverage import coverage
from ctxswap.pool.acts import Wording
from ctxswap.smalltalk.lexicon import Topic
from ctxswap.swapper import SMALL_TALK_RESPONSE
from ctxswap.workbench.ranking import rank
from ctxswap.workbench.replay import replay
from ctxswap.workbench.review.cards import Card, response_card, small_talk_card
from ctxswap.workbench.review.page import render_card, render_page, render_section
from ctxswap.workbench.troubles import TROUBLES, trouble
from ctxswap.workbench.workspace import Workspace

MAX_NEEDS = 100
MAX_REPLAYS = 1000
MAX_EXPORTED_REPLAYS = 100
Progress = Callable[[Sequence[Any]], Iterable[Any]]


class View:
    def __init__(
        self,
        workspace: Workspace,
        outline: Outline,
        topics: Sequence[Topic] = (),
        log: Sequence[Story] = (),
        *,
        editable: bool = True,
        earlier: View | None = None,
        progress: Progress = iter,
    ) -> None:
        self.workspace, self._outline = workspace, outline
        workspace.outline = outline
        self._shared = _shared_inputs(workspace)
        known = earlier._cards if earlier and earlier._shared == self._shared else {}
        self._cards: dict[str, tuple[Card, Markup]] = {}
        by_name: dict[str, Card] = {}
        for subject in progress([*workspace.swapper.responses, *topics]):
            inputs = repr(
                (subject, _own_inputs(workspace, subject if isinstance(subject, str) else SMALL_TALK_RESPONSE))
            )
            self._cards[inputs] = known.get(inputs) or _rendered(workspace, subject, editable)
            by_name |= {subject: self._cards[inputs][0]} if isinstance(subject, str) else {}

        # A log's conversations are users' words, so they stay out of an export.
        self.stories = _worth_replaying([*(log if editable else ()), *outline.stories], workspace)
        ranked = rank(log or outline.stories, {name: card.ways_in_turn for name, card in by_name.items()})
        drafts = sum(
            len(workspace.waiting(name, p))
            for name in workspace.drafts.waiting
            if name in by_name
            for p in workspace.segments(name)
        )
        needs = [
            (need, shorten(text_of(workspace.swapper.responses[need.response][0]), 200, placeholder=" …"))
            for need in ranked[:MAX_NEEDS]
        ]
        self.cards = {card.id: html for card, html in self._cards.values()}
        self.fragments = {
            "summary": render_section(
                "summary", len(by_name), coverage(card.plans for card in by_name.values()), drafts
            ),
            "needs": render_section("needs", needs, len(ranked), len(log)),
            "picker": render_section("picker", self.stories, list(by_name), TROUBLES),
        }

    def all_cards(self) -> Markup:
        return render_section("cards", self.cards.values())

    def replay(self, index: int, rounds: int = 1) -> Markup:
        story = replace(self.stories[index], turns=self.stories[index].turns * rounds)
        return render_section("replay", replay(self.workspace.swapper, story, self._outline.slots))

    def trouble(self, kind: str, response: str) -> Markup:
        return render_section("replay", replay(self.workspace.swapper, trouble(kind, response), self._outline.slots))

    def page(self, notices: Markup, revision: str) -> bytes:
        return render_page(self._bot, self.fragments | {"notices": notices, "cards": self.all_cards()}, revision)

    def export(self) -> bytes:
        replays = [(story, self.replay(index)) for index, story in enumerate(self.stories[:MAX_EXPORTED_REPLAYS])]
        fragments = self.fragments | {"notices": Markup(), "cards": self.all_cards()}
        fragments |= {
            "picker": render_section("folded_replays", replays) if replays else render_section("picker", [], [], {})
        }
        return render_page(self._bot, fragments, None)

    @property
    def _bot(self) -> str:
        return self.workspace.project.folder.resolve().name


def _rendered(workspace: Workspace, subject: str | Topic, editable: bool) -> tuple[Card, Markup]:
    card = response_card(workspace, subject) if isinstance(subject, str) else small_talk_card(workspace, subject)
    return card, render_card(card, editable)


def _shared_inputs(workspace: Workspace) -> tuple[Any, ...]:
    """What bears on every card. Line numbers do not."""
    config = workspace.config
    acts = [
        (act.name, act.only, act.unless, [wording._replace(place=Place("")) for wording in act.wordings])
        for act in (*config.pool.acts.values(), *config.pool.frames.values())
    ]
    answers = answers_by_response(workspace.project.slots_and_forms())
    return config.encoder, config.distance, config.builtin, config.keep_first, acts, answers, workspace.swapper.language


def _own_inputs(workspace: Workspace, name: str) -> tuple[Any, ...]:
    config = workspace.config
    return (
        workspace.swapper.responses.get(name),
        config.is_locked(name),
        config.tags.get(name, ("",))[0],
        [(veto.pattern, veto.text) for veto in config.amendments.vetoes_of(name)],
        [(replaces, _said(wording)) for replaces, wording in config.amendments.added.get(name, ())],
        [(_said(wording), buttons) for wording, buttons in config.amendments.messages.get(name, ())],
        config.has_lead_ins(name),
        workspace.outline.situations_of(name),
        workspace.drafts.waiting.get(name),
        workspace.drafts.rejected.get(name),
    )


def _said(wording: Wording) -> tuple[Any, ...]:
    return wording.text, sorted(wording.after), wording.when


def _worth_replaying(stories: Sequence[Story], workspace: Workspace) -> list[Story]:
    """Those in which the bot speaks, the most repetitive first."""
    ranked = []
    for story in stories:
        if calls := Counter(
            t.name for t in story.turns if t.kind == "action" and t.name in workspace.swapper.responses
        ):
            ranked.append(
                ((story.kind == "log", calls.total() - len(calls), calls.total(), story.kind != "rule"), story)
            )
    return [story for _, story in sorted(ranked, key=lambda found: found[0], reverse=True)[:MAX_REPLAYS]]
