"""Where a running bot's responses come from: its files, or a trained model."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from ctxswap.bot.loading import Bot, load_bot, read_settings, validate
from ctxswap.bot.project import Project, Responses, bot_files, find_files, has_domain, read_responses, read_texts
from ctxswap.bot.slots import Domain
from ctxswap.config import Config, read_config
from ctxswap.errors import CtxswapError, Problems, ProjectError
from ctxswap.files.yaml_tree import Node

logger = logging.getLogger(__name__)


class Origin(Protocol):
    def load(self, reloading: bool) -> Bot:
        """Raises ProjectError on the errors that a bot must not start with."""

    def files(self) -> Iterable[Path]:
        """What to watch, including the files that the last load named, even if it failed."""


class BotFiles:
    """As the server has them."""

    def __init__(self, path: Path) -> None:
        self._path, self._config_files = path, list[Path]()

    def load(self, reloading: bool) -> Bot:
        bot = load_bot(self._path)
        self._config_files = [*bot.config.files, bot.project.folder / "endpoints.yml"]
        bot.problems.raise_errors()
        return bot

    def files(self) -> list[Path]:
        with suppress(CtxswapError):
            return [*find_files(self._path)[1], *self._config_files]
        return self._config_files


class TrainedModel:
    """The responses that are edited on disk from now on override the model's."""

    def __init__(
        self,
        responses: Responses,
        folder: Path,
        endpoint: Node | None = None,
        last_good: Config | None = None,
        domain: Domain | None = None,
    ) -> None:
        """`last_good` serves for the first load, so that a new model arrives even while ctxswap.yml is broken."""
        self._responses, self._folder, self._endpoint, self._last_good = responses, folder, endpoint, last_good
        self._domain, self._config_files = domain, list[Path]()
        self._texts_at_start = read_texts(self._bot_files(), Problems()) if responses else {}

    def load(self, reloading: bool) -> Bot:
        project = Project(self._folder, dict(self._responses), domain=self._domain)
        if reloading:
            project.responses |= self._edited(project.problems)
        last_good = None if reloading else self._last_good
        try:
            return self._validated(project, self._config(last_good), reloading)
        except ProjectError:
            if not last_good:
                raise
            return self._validated(project, last_good, reloading)

    def files(self) -> list[Path]:
        return [*self._bot_files(), *self._config_files]

    def _config(self, known: Config | None) -> Config:
        if not (known and known.is_up_to_date):
            known = read_config(self._folder, self._endpoint) if self._endpoint else read_settings(self._folder)
        self._config_files = known.files
        return known

    def _validated(self, project: Project, config: Config, reloading: bool) -> Bot:
        project.files = bot_files(config.folder)
        bot = validate(project, config)
        if not project.responses:  # the model has not arrived yet
            bot.response_problems.clear()
        # At first, a wrong tag in the model must not leave Rasa without responses.
        (bot.problems if reloading else bot.file_problems).raise_errors()
        return bot

    def _edited(self, problems: Problems) -> Responses:
        before, now = Project(self._folder), Project(self._folder)
        texts = read_texts(self._bot_files(), now.problems)
        if texts == self._texts_at_start:
            return {}
        read_responses(self._texts_at_start, before)
        read_responses(texts, now)
        problems += [problem for problem in now.problems if problem not in before.problems]
        edited = {name: listed for name, listed in now.responses.items() if listed != before.responses.get(name)}
        if edited and not problems.has_errors:
            logger.warning(
                "ctxswap uses %d edited responses in place of the model's. Retrain to keep them.", len(edited)
            )
        return edited

    def _bot_files(self) -> list[Path]:
        """A deployed Rasa may run in any folder, whose data/ is then not the bot's."""
        return bot_files(self._folder) if has_domain(self._folder) else []
