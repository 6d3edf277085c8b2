"""Jinja2, set up for the review page and the study's report. Every value is escaped."""

from __future__ import annotations

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension


class _JoinLines(Extension):
    """Drops a template's line breaks and indentation, which would show beside a bot's text.

    To keep a space at the end of a line, put a backslash after it.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\\?\n *", "", source)


def html_templates(folder: Path) -> Environment:
    loader = FileSystemLoader(folder)
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, extensions=[_JoinLines], auto_reload=False
    )
