"""Renders the page and its fragments. The whole page is one file that needs nothing else."""

from __future__ import annotations

import base64
import datetime
import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from ctxswap.errors import counted
from ctxswap.planning.coverage import ENOUGH_WAYS
from ctxswap.text.placeholders import PLACEHOLDER
from ctxswap.workbench.review.cards import Card, card_id
from ctxswap.workbench.templating import html_templates

_FOLDER = Path(__file__).parent / "templates"


@cache
def _templates() -> Environment:
    templates = html_templates(_FOLDER)
    templates.filters |= {"counted": counted, "card_id": card_id, "split_at_placeholders": PLACEHOLDER.split}
    templates.globals["ENOUGH_WAYS"] = ENOUGH_WAYS
    return templates


@cache
def _asset(name: str) -> Markup:
    return Markup((_FOLDER / name).read_text(encoding="utf-8"))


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


def render_card(card: Card, editable: bool) -> Markup:
    return Markup(_templates().get_template("card.html").render(card=card, editable=editable))


def render_section(macro: str, *arguments: Any) -> Markup:
    return getattr(_templates().get_template("sections.html").module, macro)(*arguments)


def render_page(bot: str, fragments: Mapping[str, Markup], revision: str | None) -> bytes:
    """Without a `revision` it is a read-only copy."""
    page = _templates().get_template("page.html")
    return page.render(
        bot=bot,
        fragments=fragments,
        revision=revision,
        fingerprint=None if revision else _fingerprint(fragments["cards"]),
        today=datetime.date.today(),
        content_policy=content_policy(),
        style=_asset("page.css"),
        script=_asset("page.js"),
    ).encode(errors="replace")


def _fingerprint(cards: Markup) -> str:
    """The escaping of quotation marks does not count, so that earlier releases give the same fingerprint."""
    content = str(cards).replace("&#39;", "'").replace("&#34;", '"')
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:12]
