"""Joins a bot's responses to its pool: which act a variation is tagged with, and which are locked."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase

from ctxswap.bot.variations import Variation, metadata_of, text_of
from ctxswap.config import Config
from ctxswap.errors import Place, Problems, quote, suggest
from ctxswap.pool.acts import BUILTIN_PREFIX, Act
from ctxswap.text.placeholders import missing_placeholder


def tag_of(response: str, variation: Variation, config: Config) -> str | None:
    if (own := metadata_of(variation).get("act")) is not None:
        return str(own)
    plain = variation.get("text") and variation.get("condition") is None and variation.get("channel") is None
    return config.tags[response][0] if plain and response in config.tags else None


def is_locked(response: str, variation: Variation, config: Config) -> bool:
    opted_out = str(metadata_of(variation).get("rephrase")).lower() in ("false", "no", "off")
    return opted_out or config.is_locked(response)


def is_from_pool(response: str, variations: Sequence[Variation], config: Config) -> bool:
    """A tagged response that the domain lacks is spoken from the pool."""
    return response in config.tags and list(variations) == [{}]


def find_act(name: str, config: Config) -> Act | None:
    if name.startswith(BUILTIN_PREFIX):
        return config.languages.default.pool.acts.get(name) if config.builtin else None
    return config.pool.acts.get(name)


def check_config(config: Config, intents: Callable[[], set[str]]) -> Problems:
    """What is wrong in ctxswap.yml whichever responses the bot has."""
    problems = Problems()
    for act, place in config.tags.values():
        _check_act(act, place, config, problems)
    own_names = config.pool.names()
    open_names = [(name, w.place) for w in config.wordings() if w.after for name in sorted(w.after - own_names)]
    if open_names and (known := intents()):
        known |= own_names | config.languages.default.pool.names()
        for name, place in open_names:
            if name not in known:
                remedy = suggest(name, known, "Name an intent or an act.")
                problems.warn(place, f"`after:` names {quote(name)}, which is no intent and no act.", remedy)
    return problems


def check_responses(
    config: Config, responses: Mapping[str, Sequence[Variation]], places: Mapping[str, Sequence[Place]]
) -> Problems:
    problems = Problems()
    for name, variations in responses.items():
        for index, variation in enumerate(variations):
            if (tag := tag_of(name, variation, config)) is None:
                continue
            if "act" in metadata_of(variation):
                _check_act(
                    tag, places[name][index] if name in places else Place(f"the model's {name}"), config, problems
                )
            text = text_of(variation)
            for wording in act.wordings if "{" in text and (act := config.pool.acts.get(tag)) else ():
                if missing := missing_placeholder(text, wording.text):
                    message = f"{quote(wording.text)} lacks {missing}, so {name} never uses it."
                    problems.warn(wording.place, message, "Add the placeholder.")
    for name, (_, place) in config.tags.items():
        if responses.get(name) and not any(tag_of(name, variation, config) for variation in responses[name]):
            message = f"The tag covers no variation of {name}: each has a condition or a channel, or no text."
            problems.warn(place, message, "Tag them one by one, with `metadata: {act: ...}`.")
    for pattern, place in config.locked.items():
        if not any(fnmatchcase(name, pattern) for name in [*responses, *config.tags]):
            retrieval = any(name.startswith(f"{pattern}/") for name in responses)
            remedy = f"Write {pattern}/* for its answers." if retrieval else suggest(pattern, responses, "Remove it.")
            problems.warn(place, f"The lock {quote(pattern)} names no response.", remedy)
    return problems


def _check_act(name: str, place: Place, config: Config, problems: Problems) -> None:
    if find_act(name, config) or not config.whole:
        return
    if name.startswith(BUILTIN_PREFIX) and not config.builtin:
        remedy = "Set `builtin: true`, or name one of your own acts."
    elif name in config.pool.frames:
        remedy = "Remove the tag: a frame is found by its wordings."
    else:
        remedy = suggest(
            name, [*config.pool.acts, *config.languages.default.pool.acts], "Add it under `acts:` in ctxswap.yml."
        )
    problems.error(place, f"Unknown act {quote(name)}.", remedy)
