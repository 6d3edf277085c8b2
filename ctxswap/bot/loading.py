"""The one way to read a bot with its settings, and to find what is wrong with them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ctxswap.bot import tags
from ctxswap.bot.endpoints import read_endpoint
from ctxswap.bot.project import Project, read_intents, read_project
from ctxswap.config import Config, read_config
from ctxswap.encoders.protocols import Model
from ctxswap.encoders.registry import load_encoder
from ctxswap.errors import CtxswapError, Problems


@dataclass
class Bot:
    project: Project
    config: Config
    model: Model | None  # None if it could not be loaded
    file_problems: Problems
    response_problems: Problems  # where the responses and the settings disagree

    @property
    def problems(self) -> Problems:
        return Problems(dict.fromkeys([*self.file_problems, *self.response_problems]))


def load_bot(path: Path) -> Bot:
    """`path` is a bot's folder or a domain file. Mistakes in its files go to the result's `problems`."""
    project = read_project(path)
    return validate(project, read_settings(project.folder))


def read_settings(folder: Path) -> Config:
    """ctxswap.yml, and on top of it what stands under `nlg:` in endpoints.yml."""
    return read_config(folder, read_endpoint(folder))


def validate(project: Project, config: Config, known_intents: Iterable[str] = ()) -> Bot:
    """An `after` is checked only if some intents are known, from the project's files or from `known_intents`."""
    problems, model = Problems([*project.problems, *config.problems]), None
    problems += tags.check_config(config, lambda: read_intents(project.files).union(known_intents))
    try:
        model = load_encoder(config.encoder, config.folder)
    except CtxswapError as error:
        problems.error(config.encoder_place, error.message, error.remedy)
    found = tags.check_responses(config, project.responses, project.places)
    # A response that seems to be missing may be in a file that could not be read.
    certain = (problem for problem in found if problem.severity == "error" or not project.problems.has_errors)
    return Bot(project, config, model, problems, Problems(certain))
