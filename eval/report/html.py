"""Pieces of a self-contained page. Every text is escaped here."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Sequence
from html import escape

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; color: #1c1c1c }
p { max-width: 50rem } h2 { margin-top: 2.5rem; border-bottom: 1px solid #ccc } img { max-width: 100% }
table { border-collapse: collapse; margin: 1rem 0; font-size: .9rem; display: block; overflow-x: auto }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top }
summary { cursor: pointer; color: #24527a }
"""


def page(title: str, pieces: Iterable[str]) -> str:
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width">{tag("title", title)}'
    body = "\n".join([tag("h1", title), *pieces])
    return f'<!doctype html>\n<html lang="en"><head>{head}<style>{_STYLE}</style></head>\n<body>{body}</body></html>\n'


def tag(name: str, text: object) -> str:
    return f"<{name}>{escape(str(text))}</{name}>"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ["".join(tag("th", cell) for cell in header), *("".join(tag("td", cell) for cell in row) for row in rows)]
    return "<table>" + "\n".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def folded(summary: str, content: str) -> str:
    return f"<details>{tag('summary', summary)}{content}</details>"


def image(png: bytes, description: str) -> str:
    return f'<img alt="{escape(description)}" src="data:image/png;base64,{base64.b64encode(png).decode()}">'
