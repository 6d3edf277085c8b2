"""How Rasa is told of ctxswap: endpoints.yml and config.yml."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from ctxswap.bot.endpoints import CLASS_NAMES, NLG_CLASS, read_endpoint
from ctxswap.bot.project import yaml_under
from ctxswap.errors import Problems, ProjectError, quote
from ctxswap.files.yaml_tree import read_yaml


def rasa_configs(folder: Path) -> list[Path]:
    return [*sorted(folder.glob("config*.y*ml")), *yaml_under(folder / "config")]


def check(folder: Path) -> Problems:
    problems = Problems()
    for path in rasa_configs(folder):
        with suppress(ProjectError):  # Rasa reports that when it trains
            for name, key, _ in read_yaml(path).entries():
                if name == "nlg" and "endpoint" not in path.name:
                    problems.warn(key.place, f"Rasa ignores `nlg:` in {path.name}.", "Move it to endpoints.yml.")
    if not (path := folder / "endpoints.yml").is_file():
        return problems
    try:
        nlg = read_yaml(path).get("nlg")
    except ProjectError as error:
        return Problems([*problems, *error.problems])
    kind = nlg and (nlg.get("type") or nlg)
    if kind and (kind.text or "").lower().startswith("ctxswap") and (kind is nlg or kind.text not in CLASS_NAMES):
        remedy = f"Write `type: {NLG_CLASS}` below `nlg:`."
        problems.error(kind.place, f"Rasa cannot load a generator from {quote(kind.text or '')}.", remedy)
    return problems


def is_connected(folder: Path) -> bool:
    """An address may be that of `ctxswap serve`."""
    with suppress(ProjectError):
        nlg = read_yaml(folder / "endpoints.yml").get("nlg")
        return bool(read_endpoint(folder) or (nlg and nlg.get("url")))
    return False
