"""One response on the page, with all that it can become."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ctxswap.bot import tags
from ctxswap.bot.eligibility import Variation
from ctxswap.errors import counted
from ctxswap.placeholders import PLACEHOLDER
from ctxswap.planning.amending import VETO
from ctxswap.planning.coverage import ways
from ctxswap.planning.plan import Option, Part, Plan, mark_of
from ctxswap.pool.amendments import EVERYWHERE
from ctxswap.smalltalk.lexicon import Topic
from ctxswap.swapper import SMALL_TALK_RESPONSE
from ctxswap.tokens import normal_form
from ctxswap.workbench.bench import Bench
from ctxswap.workbench.passages import Passage, sentences_of
from ctxswap.workbench.review.markup import Markup, h, joined
from ctxswap.workbench.sensitive import sensitivity

_MANY_WAYS = 1000


@dataclass(frozen=True)
class Card:
    id: str
    html: Markup
    plans: Sequence[Plan]
    ways: int  # that it has in turn; 0 if it can take no wording


def card_id(name: str) -> str:
    return "r" + hashlib.sha256(name.encode(errors="replace")).hexdigest()[:12]


def said(text: str, tag: str = "span") -> Markup:
    """A bot's or a user's words. Only these are searched."""
    pieces = PLACEHOLDER.split(text)
    return h(f"{tag}.said", [h("var", f"{{{p}}}") if index % 2 else p for index, p in enumerate(pieces)], dir="auto")


class CardWriter:
    def __init__(self, bench: Bench, response: str, editable: bool) -> None:
        self._bench, self._name, self._editable = bench, response, editable
        amendments = bench.config.amendments
        self._added = {mark_of(addition.wording.text) for addition in amendments.added.get(response, ())}
        self._vetoed_for = {
            normal_form(v.text): v.pattern for v in amendments.vetoes_of(response) if v.pattern != response
        }
        self._open: list[Passage] = []
        self._marks: set[str] = set()  # what the filter finds the card by

    def response(self) -> Card:
        bench, name = self._bench, self._name
        variations, plans = bench.swapper.responses[name], bench.swapper.plans(name)
        self._open = bench.passages(name)
        locked = bool(variations) and all(tags.lock_of(name, variation, bench.config) for variation in variations)
        found = None if locked else sensitivity(name, variations)
        self._marks |= {mark for mark, holds in (("locked", locked), ("sensitive", found)) if holds}
        badges = [
            locked and h("span.badge.locked", "locked"),
            found and h("span.badge.caution", f"looks {found.kind}: “{found.word}”"),
        ]
        if bench.config.is_locked(name):
            lock = self._button("unlock", "Unlock", name)
        else:
            lock = h("span.note", "in the domain") if locked else self._button("lock", "Lock", name)
        body = [self._variation(plan, variation) for plan, variation in zip(plans, variations, strict=True)]
        return self._card(name, plans, bench.ways(name), [badges, lock], body)

    def small_talk(self, topic: Topic) -> Card:
        plans = self._bench.swapper.plan_answers(topic.answers)
        asked = h("p.note", "Answers, among others: ", said(topic.questions[0]))
        body = [asked, *(self._variation(plan, {}) for plan in plans)]
        return self._card(f"{SMALL_TALK_RESPONSE}: {topic.name}", plans, sum(map(ways, plans)), [], body)

    def _card(self, title: str, plans: Sequence[Plan], count: int, heading: list[Any], body: list[Any]) -> Card:
        self._marks |= {"varies"} if count > 1 else {"single"} if self._open else set()
        label = f"over {_MANY_WAYS:,} ways" if count > _MANY_WAYS else counted(count, "way") if count else "no text"
        key = card_id("\n".join([title, *(plan.template for plan in plans)]) if title != self._name else title)
        html = h(
            "article.card",
            h("header", h("h3.name", title), h(f"span.badge.{'many' if count > 1 else 'one'}", label), heading),
            body,
            id=key,
            tabindex="-1",
            data_response=self._name,
            data_marks=" ".join(sorted(self._marks)),
        )
        return Card(key, html, plans, self._bench.ways_in_turn(self._name) if self._open else 0)

    def _variation(self, plan: Plan, variation: Variation) -> Markup:
        passages = [passage for passage in sentences_of(plan) if passage.has_words or passage.varies]
        varies = any(passage.varies or self._bench.waiting(self._name, passage) for passage in passages)
        rows = [self._passage(passage) for passage in passages if varies]
        if not varies and plan.template.strip():  # one row says it all
            rows = [self._unvaried(Passage(plan.parts), passages)]
        shown = varies and len(plan.parts) > 1
        return h(
            "div.variation",
            _when(variation),
            shown and said(plan.template.strip(), "p.template"),
            rows,
            _features(variation),
        )

    def _unvaried(self, whole: Passage, sentences: list[Passage]) -> Markup:
        reasons = "; ".join(dict.fromkeys(part.why for part in whole.parts if part.why != "no words"))
        vetoed = [item for part in whole.parts for item in self._vetoed(part)]
        several = len(sentences) > 1
        choices = [
            (several and whole in self._open) and self._additions(whole, "Add a wording of it all"),
            *(
                self._additions(s, f"of sentence {n}" if several else "Add a wording")
                for n, s in enumerate(sentences, 1)
            ),
        ]
        own = h("div.own", said(whole.text), h("span.note", reasons), _refusals(whole.parts))
        return h("div.passage", h("div.part", own, h("div", h("ul.wordings", vetoed), h("div.more", choices))))

    def _passage(self, passage: Passage) -> Markup:
        rows = []
        for part in passage.parts:
            note = h("span.note.act", ", ".join(part.acts)) if part.wordings else h("span.note", part.why)
            own = h("div.own", said(part.text) if part.text else "Spoken from the pool", note, _refusals([part]))
            listed = h("ul.wordings", [self._wording(passage, option) for option in part.wordings], self._vetoed(part))
            more = part is passage.parts[-1] and h("div.more", self._additions(passage, "Add a wording"))
            rows.append(h("div.part", own, h("div", listed, more)))
        return h("div.passage", rows)

    def _wording(self, passage: Passage, option: Option) -> Markup:
        text = option.text
        if added := option.mark in self._added:
            self._marks.add("chosen")
            buttons = self._button("remove", "Remove", text, text=text, replaces=passage.text)
        elif passage.own_act:
            remove = self._button("remove", "Remove from act", text, text=text, replaces=passage.text)
            buttons = joined([self._button("veto", "Veto", text, text=text), remove])
        else:
            veto = self._button("veto", "Veto", text, text=text)
            buttons = joined([veto, self._button("veto_everywhere", "Veto everywhere", text, text=text)])
        notes = [
            added and h("span.badge.added", "added"),
            option.condition and h("span.note", f"only {option.condition}"),
        ]
        return h("li", h("span", said(text), notes), h("span.buttons", buttons))

    def _vetoed(self, part: Part) -> Iterator[Markup]:
        for text in dict.fromkeys(refusal.wording for refusal in part.refused if refusal.guard == VETO):
            self._marks.add("chosen")
            pattern = self._vetoed_for.get(normal_form(text))
            scope = " everywhere" if pattern == EVERYWHERE else f" for {pattern}" if pattern else ""
            restore = h("span.buttons", self._button("restore", f"Restore{scope}", text, text=text))
            yield h("li.vetoed", h("span", said(text, "del"), h("span.badge", f"vetoed{scope}")), restore)

    def _additions(self, passage: Passage, label: str) -> Markup | None:
        if passage not in self._open:
            return None
        drafts = []
        for draft in self._bench.waiting(self._name, passage):
            self._marks.add("drafts")
            buttons = [
                self._button(do, do.title(), draft.text, draft=draft.text, replaces=passage.text)
                for do in ("approve", "edit", "reject")
            ]
            badge = h("span.badge.caution", "draft, not spoken", title=draft.model or None)
            drafts.append(h("li.draft", h("span", said(draft.text), badge), h("span.buttons", buttons)))
        add = self._button("write", label, passage.text or self._name, replaces=passage.text, act=passage.own_act)
        rejected = [
            h(
                "li",
                h("del", text),
                self._button("approve", "Approve after all", text, draft=text, replaces=passage.text),
            )
            for text, _, _ in self._bench.rejected(self._name, passage)
            if self._editable
        ]
        folded = h("details.note", h("summary", counted(len(rejected), "rejected draft")), h("ul.wordings", rejected))
        return joined([bool(drafts) and h("ul.wordings", drafts), add, bool(rejected) and folded])

    def _button(self, do: str, label: str, about: str, **data: str | None) -> Markup | None:
        fields = {f"data_{key}": value for key, value in data.items()}
        return (
            h("button", label, data_do=do, aria_label=f"{label}: {about[:200]}", **fields) if self._editable else None
        )


def _refusals(parts: Sequence[Part]) -> Markup | None:
    refused = [refusal for part in parts if part.acts for refusal in part.refused if refusal.guard != VETO]
    items = [h("li", h("del", refusal.wording), f" {refusal.guard}: {refusal.reason}") for refusal in refused]
    return h("details.note", h("summary", f"{len(items)} refused by guards"), h("ul", items)) if items else None


def _when(variation: Variation) -> Markup | None:
    terms = []
    if condition := variation.get("condition"):
        for each in condition if isinstance(condition, list) else [condition]:
            value = json.dumps(each.get("value"), ensure_ascii=False) if isinstance(each, dict) else ""
            terms.append(f"{each.get('name')} is {value}" if value else str(each))
    terms += [f"the channel is {variation['channel']}"] if variation.get("channel") else []
    return h("p.when", f"If {' and '.join(terms)}:") if terms else None


def _features(variation: Variation) -> Markup | None:
    """What goes out with the text, untouched."""
    notes = []
    for key in ("buttons", "quick_replies"):
        for button in listed if isinstance(listed := variation.get(key), list) else ():
            notes.append(said(str(button.get("title", "") if isinstance(button, dict) else button), "span.reply"))
    for key in ("image", "attachment", "custom", "elements"):
        if content := variation.get(key):
            text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
            notes.append(h("span.note", f"{key}: ", said(text)))
    return h("p.features", notes) if notes else None
