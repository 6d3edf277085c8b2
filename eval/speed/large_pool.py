"""Start-up, planning and memory as a pool grows. As a module, it measures one start in this fresh process."""

from __future__ import annotations

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ctxswap import Swapper
from ctxswap.languages.en.word_classes import DETAILS, VERBS
from eval.speed.timing import resident_megabytes

_WORDINGS = (
    "I can {0} the {1} of your {2}.",
    "The {1} of your {2} is something I can {0}.",
    "I am able to {0} the {1} of your {2}.",
    "Your {2} has a {1} that I can {0}.",
    "I know how to {0} the {1} of your {2}.",
)
_UNSEEN = "I really can {0} the {1} of your {2}."
_PLANNED = 50


def _topics(count: int) -> list[tuple[str, ...]]:
    rng, verbs, nouns = random.Random(0), sorted(VERBS), sorted(DETAILS)
    return [(rng.choice(verbs), *rng.sample(nouns, 2)) for _ in range(count)]


def measure() -> None:
    for size in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            lines = ["acts:"]
            for number, topic in enumerate(_topics(size // len(_WORDINGS))):
                lines += [f"  act_{number}:", *(f"    - {wording.format(*topic)}" for wording in _WORDINGS)]
            Path(folder, "ctxswap.yml").write_text("\n".join(lines))
            Path(folder, "domain.yml").write_text("responses: {utter_greet: [{text: 'Hi, how can I help you?'}]}")
            for start, label in enumerate(("first start", "next start")):
                output = subprocess.check_output([sys.executable, "-m", __name__, folder, str(start)])
                seconds, megabytes, median, slowest, recognised = json.loads(output)
                print(
                    f"pool of {size:,}, {label}: {seconds:.2f} s, +{megabytes:.0f} MB; an unseen text "
                    f"{1000 * median:.1f} ms "
                    f"(slowest {1000 * slowest:.1f}), {recognised} of {_PLANNED} recognised",
                    flush=True,
                )


def _measure_this_process(folder: str, start: int) -> None:
    megabytes, began = resident_megabytes(), time.perf_counter()
    swapper = Swapper.from_project(folder)
    swapper.warm_up()
    seconds, spent, recognised = time.perf_counter() - began, [], 0
    for topic in _topics((start + 1) * _PLANNED)[-_PLANNED:]:
        began = time.perf_counter()
        recognised += swapper.plan_text(_UNSEEN.format(*topic)).parts[0].found_by == "encoder"
        spent.append(time.perf_counter() - began)
    print(json.dumps([seconds, resident_megabytes() - megabytes, statistics.median(spent), max(spent), recognised]))


if __name__ == "__main__":
    _measure_this_process(sys.argv[1], int(sys.argv[2]))
