"""The small talk that a bot answers, if its pipeline has ctxswap's component."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from ctxswap.errors import ProjectError
from ctxswap.files.yaml_tree import read_yaml
from ctxswap.smalltalk.lexicon import Topic
from ctxswap.smalltalk.readers import BUILTIN, read_lexicon


def lexicon_sources(folder: Path) -> list[str | Path]:
    with suppress(ProjectError):  # Rasa reports a broken config.yml
        pipeline = read_yaml(folder / "config.yml").get("pipeline")
        for component in pipeline.members() if pipeline else ():
            name, lexicon = component.get("name"), component.get("lexicon")
            if name and (name.text or "").startswith("ctxswap.") and (name.text or "").endswith(".SmallTalk"):
                named = [item.text or "" for item in lexicon.members()] if lexicon else [BUILTIN]
                return [source if source == BUILTIN else folder / source for source in named]
    return []


def read_topics(folder: Path) -> list[Topic]:
    """Those with answers of their own. A retrieval intent's answer is a response anyway."""
    sources = lexicon_sources(folder)
    return [topic for topic in read_lexicon(*sources).topics if not topic.response] if sources else []
