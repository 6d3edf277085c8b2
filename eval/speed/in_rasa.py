"""The NLG class beside Rasa's own generator. As a module, it measures one start-up in this fresh process."""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import structlog
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.shared.core.events import ActionExecuted, BotUttered, UserUttered
from rasa.shared.core.slots import AnySlot
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from eval.speed.timing import compare, resident_megabytes

STARTS = 5
_TICK_SECONDS = 0.01
# Rasa logs a traceback for each JSON payload that it fills, which would flood the output and slow its side.
structlog.configure(processors=[], logger_factory=structlog.ReturnLoggerFactory())


def generator(kind: str, responses: dict[str, Any]) -> Any:
    created = NaturalLanguageGenerator.create(EndpointConfig(type=kind), None)
    created.responses = responses
    return created


def generate(nlg: Any, name: str, tracker: DialogueStateTracker) -> Any:
    """Runs the coroutine without an event loop, whose cost would flatter the ratio."""
    try:
        nlg.generate(name, tracker, "collector", domain_responses=nlg.responses).send(None)
    except StopIteration as finished:
        return finished.value


def _tracker(responses: dict[str, Any]) -> DialogueStateTracker:
    from ctxswap.text.placeholders import placeholders

    slots = sorted({slot for listed in responses.values() for v in listed for slot in placeholders(v.get("text", ""))})
    return DialogueStateTracker("ana", [AnySlot(name, [], initial_value="x") for name in slots])


def warm_generate(bot: Path, only: str | None, before: str, now: str) -> None:
    """Over all of a real bot's responses in turn, or only one, with a history of the same.

    The user's intent was `before` in every turn, and is `now` in the last. If equal, every answer is said again.
    """
    from ctxswap.bot.endpoints import NLG_CLASS
    from ctxswap.bot.project import read_project

    responses = read_project(bot).responses
    names, ours, plain = (
        [only] if only else list(responses),
        generator(NLG_CLASS, responses),
        generator("response", responses),
    )
    for turns in (1, 500):
        tracker = _tracker(responses)
        for turn in range(turns):
            message = generate(ours, name := names[turn % len(names)], tracker)
            for event in (
                UserUttered("tell me", {"name": before}),
                ActionExecuted(name),
                BotUttered(message.pop("text", None), metadata=message),
                ActionExecuted("action_listen"),
            ):
                tracker.update(event)
        tracker.update(UserUttered("tell me", {"name": now}))
        compare(
            f"generate on {bot.name} ({only or 'all responses'}; {before}, then {now}), {turns} turns",
            lambda run, tracker=tracker: generate(ours, names[run % len(names)], tracker),  # type: ignore[misc]
            lambda run, tracker=tracker: generate(plain, names[run % len(names)], tracker),  # type: ignore[misc]
            "Rasa",
            10_000,
        )


def reading_the_user(sentences: Sequence[str]) -> None:
    """A cheerful reply to a new sentence each time, beside Rasa's generator and one encoding."""
    from ctxswap import load_encoder
    from ctxswap.bot.endpoints import NLG_CLASS

    responses = {"utter_noted": [{"text": "Great! I have made a note."}]}
    ours, plain, encoder = generator(NLG_CLASS, responses), generator("response", responses), load_encoder("infersent")
    trackers = [DialogueStateTracker.from_events("ana", [UserUttered(text, {"name": "inform"})]) for text in sentences]
    compare(
        "generate that reads the user's turn",
        lambda run: generate(ours, "utter_noted", trackers[run]),
        lambda run: (generate(plain, "utter_noted", trackers[run]), encoder.encode([sentences[run]])),
        "Rasa and one encoding",
        len(sentences),
    )


def start_up(bot: Path) -> None:
    """From an imported Rasa to the first reply, with an empty cache; then until all is planned and said."""
    from ctxswap.bot.endpoints import NLG_CLASS
    from ctxswap.bot.project import read_project

    responses = read_project(bot).responses
    given = json.dumps({"responses": responses, "slots": list(_tracker(responses).slots)})
    added = []
    for _ in range(STARTS):
        with tempfile.TemporaryDirectory() as cache:
            ours, plain = (
                json.loads(
                    subprocess.check_output(
                        [sys.executable, "-W", "ignore", "-m", __name__, kind],
                        input=given,
                        text=True,
                        env=os.environ | {"CTXSWAP_CACHE": cache},
                    ).splitlines()[-1]
                )
                for kind in (NLG_CLASS, "response")
            )
        added.append([mine - theirs for mine, theirs in zip(ours, plain, strict=True)])
    seconds, megabytes, planning, delay, slowest = map(statistics.median, zip(*added, strict=True))
    print(
        f"start-up on {bot.name} ({len(responses)} responses): +{seconds:.2f} s and +{megabytes:.0f} MB; "
        f"planned in the background in {planning:.1f} s, which delayed the main thread by at most "
        f"{1000 * delay:.0f} ms; after that, the slowest first use {1000 * slowest:+.1f} ms",
        flush=True,
    )


def _measure_this_process(kind: str) -> None:
    given = json.load(sys.stdin)
    tracker = DialogueStateTracker("ana", [AnySlot(name, [], initial_value="x") for name in given["slots"]])
    first, *others = given["responses"]
    megabytes, started = resident_megabytes(), time.perf_counter()
    generate(nlg := generator(kind, given["responses"]), first, tracker)
    ticks = [time.perf_counter()]
    while any(thread.name == "ctxswap-plan" for thread in threading.enumerate()):
        time.sleep(_TICK_SECONDS)  # as Rasa's loop would wait for its next request
        ticks.append(time.perf_counter())
    delay = max((end - start - _TICK_SECONDS for start, end in pairwise(ticks)), default=0)
    moments = [time.perf_counter()]
    for name in others:
        generate(nlg, name, tracker)
        moments.append(time.perf_counter())
    slowest = max(end - start for start, end in pairwise(moments))
    print(json.dumps([ticks[0] - started, resident_megabytes() - megabytes, ticks[-1] - ticks[0], delay, slowest]))


if __name__ == "__main__":
    _measure_this_process(sys.argv[1])
