"""The parts of the page beside the responses: the summary, what to write next, and replays."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from textwrap import shorten

from ctxswap.bot.outline import Story
from ctxswap.errors import counted
from ctxswap.planning.coverage import ENOUGH_WAYS, Coverage
from ctxswap.responses import text_of
from ctxswap.workbench.bench import Bench
from ctxswap.workbench.ranking import Need
from ctxswap.workbench.replay import Line
from ctxswap.workbench.review.cards import card_id, said
from ctxswap.workbench.review.markup import Markup, h

_NEEDS_SHOWN = 100
ROUNDS = ("once", "twice running", "three times running")


def summary(responses: int, covered: Coverage, drafts: int) -> Markup:
    share = f"{covered.covered} of the {covered.total} with one wording can be said in {ENOUGH_WAYS} or more ways."
    waiting = bool(drafts) and f" {counted(drafts, 'draft')} to approve."
    return h("p", f"{counted(responses, 'response')}. {share}", waiting, id="summary")


def notices(error: str, warnings: Sequence[object]) -> Markup:
    broken = h("div.error", h("strong", "Nothing can be saved until this is mended."), h("pre", error), role="alert")
    listed = h("details", h("summary", counted(len(warnings), "warning")), h("ul", [h("li", str(w)) for w in warnings]))
    return h("div", bool(error) and broken, bool(warnings) and listed, id="notices")


def needs(bench: Bench, ranked: Sequence[Need], stories: Sequence[Story]) -> Markup:
    logged = any(story.kind == "log" for story in stories)
    source = f"the log's {counted(len(stories), 'conversation')}" if logged else "the stories, rules and flows"
    hint = not logged and h(
        "p.note", "To rank by real conversations, run ", h("code", "ctxswap review --log FILE"), "."
    )
    if not ranked:
        return h("div", h("p", "No response is short of wordings."), hint, id="needs")
    head = ("Response", "Ways in turn", "Said", "Repeated", "Word for word")
    rows = [
        h(
            "tr",
            h(
                "td",
                _link(need.response),
                said(shorten(text_of(bench.swapper.responses[need.response][0]), 200, placeholder=" …"), "div"),
            ),
            [h("td.number", f"{number:,}") for number in need[1:]],
        )
        for need in ranked[:_NEEDS_SHOWN]
    ]
    about = (
        f"The responses that most need wordings, by {source}. “Repeated” counts the times that one came again in "
        "the same conversation, and “word for word” those for which it has no other way left. Variations take "
        "turns, so the one with the fewest ways decides."
    )
    cut = len(ranked) > _NEEDS_SHOWN and f" These are the first {_NEEDS_SHOWN} of {len(ranked)}."
    table = h("table", h("thead", h("tr", [h("th", name, scope="col") for name in head])), h("tbody", rows))
    return h("div", h("p", about, cut), hint, table, id="needs")


def story_title(story: Story) -> str:
    return f"{story.name[:120]} ({story.kind})"


def story_picker(stories: Sequence[Story]) -> Markup:
    options = [h("option", story_title(story), value=index) for index, story in enumerate(stories)]
    rounds = [h("option", label, value=times) for times, label in enumerate(ROUNDS, start=1)]
    picker = [
        h("label", "Replay ", h("select", options, id="story")),
        h("select", rounds, id="rounds", aria_label="How often"),
    ]
    return h("div", picker if stories else h("p", "This bot has no stories, rules or flows to replay."), id="picker")


def replay_table(lines: Iterable[Line]) -> Markup:
    rows = []
    for line in lines:
        if line.speaker == "user":
            words = [said(line.plain) if line.plain else None, h("span.note", f"/{line.name}" if line.name else "")]
            rows.append(h("tr.user", h("th", "user", scope="row"), h("td", words, colspan=2)))
        elif line.speaker == "other":
            note = h("td.note", "Its words, if any, are decided while the bot runs.", colspan=2)
            rows.append(h("tr", h("th.name", line.name, scope="row"), note))
        else:
            cells = [_message(line.plain, line.plain_repeats), _message(line.varied, line.varied_repeats)]
            rows.append(h("tr", h("th", _link(line.name), scope="row"), cells))
    head = h("thead", h("tr", h("td"), [h("th", title, scope="col") for title in ("Plain Rasa", "With ctxswap")]))
    return h("table.replay", head, h("tbody", rows))


def _link(response: str) -> Markup:
    """A long name breaks after its underscores."""
    return h("a.name", [[piece, h("wbr")] for piece in re.split("(?<=_)", response)], href=f"#{card_id(response)}")


def _message(text: str, repeats: bool) -> Markup:
    return h("td", said(text) if text else h("span.note", "no text"), repeats and h("span.badge.caution", "repeat"))
