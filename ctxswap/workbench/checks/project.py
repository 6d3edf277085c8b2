"""Runs every check, and goes on after an error wherever the rest can still be judged."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ctxswap.bot.endpoints import read_endpoint
from ctxswap.bot.loading import validate
from ctxswap.bot.outline import outline_files, read_outline
from ctxswap.bot.project import DEFAULT_INTENTS, read_project
from ctxswap.bot.slots import read_slots_and_forms
from ctxswap.config import read_config
from ctxswap.encoders import load_encoder
from ctxswap.errors import Problem, Problems, ProjectError
from ctxswap.files.text import read_text
from ctxswap.swapper import Swapper
from ctxswap.workbench.checks import amendments, conditions, domain, wiring, wordings
from ctxswap.workbench.drafts import drafts_path, read_drafts


def check_project(path: Path) -> list[Problem]:
    """Errors first, then by file and line."""
    project, problems = read_project(path), Problems()
    try:
        endpoint = read_endpoint(project.folder)
    except ProjectError:
        endpoint = None  # the check of the wiring reports it
    config, outline = read_config(project.folder, endpoint), read_outline(project)
    bot = validate(project, config, DEFAULT_INTENTS)
    problems += [*bot.problems, *wiring.check(project.folder), *domain.check_variations(project, config.pool.tokenizer)]
    # A name that seems to be missing may be in a file that could not be parsed.
    unparsed = _words_in({problem.place.file for problem in outline.problems})
    problems += domain.check_placeholders(project, config, outline.slots.keys(), unparsed)
    problems += domain.check_tags(project, config, outline, unparsed)
    problems += wordings.check(project, config, bot.model)
    if config.whole and not project.problems.has_errors:
        # A frame with an error cannot be matched.
        sound = replace(config, pool=replace(config.pool, frames={})) if config.problems.has_errors else config
        declared = read_slots_and_forms(outline_files(project))
        swapper = Swapper(project.responses, sound, bot.model or load_encoder("ngrams"), domain=lambda: declared)
        problems += [*amendments.check(swapper), *conditions.check(swapper, outline, declared, unparsed)]
    aside = list(outline.problems)
    try:
        read_drafts(drafts_path(config))
    except ProjectError as error:
        aside += error.problems
    # These files do not keep ctxswap from starting.
    problems += [Problem("warning", p.place, p.message, p.remedy) for p in aside if p not in problems]
    return sorted(dict.fromkeys(problems), key=lambda p: (p.severity, p.place.file, p.place.line or 0))


def _words_in(files: set[str]) -> set[str]:
    found = set()
    for file in files:
        with suppress(ProjectError):
            found |= set(re.findall(r"[\w/.-]+", re.sub(r"\{[\w.-]+\}", "", read_text(Path(file)))))
    return found
