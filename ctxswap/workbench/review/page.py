"""The whole page as one file that needs nothing else."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ctxswap.workbench.review.markup import Markup, h

_FILTERS = {
    "": "All responses",
    "single": "One way only",
    "varies": "Several ways",
    "drafts": "With drafts",
    "chosen": "With vetoes or additions",
    "locked": "Locked",
    "sensitive": "Looks legal or medical",
}
_VIEWS = {"responses": "Responses", "next": "Write next", "replay": "Replay"}


@cache
def _asset(name: str) -> Markup:
    return Markup((Path(__file__).parent / name).read_text(encoding="utf-8"))


@cache
def content_policy() -> str:
    """Only the page's own script and style run, whatever a bot's text might smuggle in."""
    script, style = (
        base64.b64encode(hashlib.sha256(_asset(n).encode()).digest()).decode() for n in ("page.js", "page.css")
    )
    return (
        f"default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )


def page(bot: str, fragments: Mapping[str, Markup], revision: str | None, remark: str = "") -> bytes:
    """Without a `revision` it is read-only."""
    head = [
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("meta", http_equiv="Content-Security-Policy", content=content_policy()),
        h("link", rel="icon", href="data:,"),
        h("title", f"{bot}: what it can say"),
        h("style", _asset("page.css")),
    ]
    tools = h(
        "div.tools",
        h("input", type="search", id="search", placeholder="Search names and wordings", aria_label="Search"),
        h(
            "select",
            [h("option", label, value=mark) for mark, label in _FILTERS.items()],
            id="filter",
            aria_label="Show",
        ),
        h("span.note", id="count", role="status"),
        h(
            "span.note.keys",
            h("kbd", "/"),
            " search ",
            h("kbd", "j"),
            h("kbd", "k"),
            " next, previous ",
            h("kbd", "Tab"),
            " controls",
        ),
    )
    contents = {
        "responses": [tools, fragments["cards"]],
        "next": fragments["needs"],
        "replay": [fragments["picker"], h("div", id="conversation")],
    }
    body = [
        h(
            "header.top",
            h("div", h("h1", bot), fragments["summary"], bool(remark) and h("p.note", remark)),
            h("nav", [h("a", title, href=f"#{view}") for view, title in _VIEWS.items()]),
        ),
        h(
            "main",
            fragments["notices"],
            [h("section", h("h2", _VIEWS[v]), c, data_view=v) for v, c in contents.items()],
        ),
        h("div", id="status", role="status"),
        h("script", _asset("page.js")),
    ]
    html = h("html", h("head", head), h("body", body, data_revision=revision), lang="en")
    return f"<!doctype html>\n{html}\n".encode(errors="replace")
