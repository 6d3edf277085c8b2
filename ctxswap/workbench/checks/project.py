"""Runs every check, and goes on after an error wherever the rest can still be judged."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ctxswap.bot import tags
from ctxswap.bot.outline import read_outline
from ctxswap.bot.project import DEFAULT_INTENTS, read_endpoint, read_intents, read_project
from ctxswap.encoders import load_encoder
from ctxswap.errors import Problem, Problems, ProjectError
from ctxswap.files.text import read_text
from ctxswap.pool.acts import Pool
from ctxswap.pool.config import read_config
from ctxswap.swapper import Swapper, load_model
from ctxswap.workbench.checks import amendments, domain, wiring, wordings
from ctxswap.workbench.drafts import drafts_path, read_drafts


def check_project(path: Path) -> list[Problem]:
    """Errors first, then by file and line."""
    project, problems = read_project(path), Problems()
    try:
        endpoint = read_endpoint(project.folder)
    except ProjectError:
        endpoint = None  # the check of the wiring reports it
    config, outline = read_config(project.folder, endpoint), read_outline(project)
    problems += [*project.problems, *config.problems, *wiring.check(project.folder)]
    problems += tags.check_config(config, lambda: read_intents(project.files) | set(DEFAULT_INTENTS))
    found = tags.check_responses(config, project.responses, project.places)
    model = load_model(config, problems)
    problems += [problem for problem in found if problem.severity == "error" or not project.problems.has_errors]
    problems += domain.check_variations(project)
    # A name that seems to be missing may be in a file that could not be parsed.
    unparsed = _words_in({problem.place.file for problem in outline.problems})
    problems += domain.check_placeholders(project, config, outline.slots.keys(), unparsed)
    problems += domain.check_tags(project, config, outline, unparsed)
    problems += wordings.check(project, config, model)
    if config.whole and not project.problems.has_errors:
        # A frame with an error cannot be matched.
        sound = replace(config, pool=Pool(config.pool.acts)) if config.problems.has_errors else config
        problems += amendments.check(Swapper(project.responses, sound, model or load_encoder("ngrams")))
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
