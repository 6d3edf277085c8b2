"""Speed and memory, each beside a peer in the same run. Use an idle machine."""

from __future__ import annotations

import argparse
import importlib.util
import os
import tempfile
from pathlib import Path

from eval.speed import large_pool, planning
from eval.swaps.bots import ENGLISH_BOTS, OTHER_BOTS

# What each benchmark needs. Rasa and torch do not share an environment, so run this in each.
NEEDS = {
    "generate": "rasa",
    "start-up": "rasa",
    "encoding": "sentence_transformers",
    "long-texts": "ctxswap",
    "large-pool": "ctxswap",
    "server": "uvicorn",
    "soak": "uvicorn",
    "review": "playwright",
}


def run(name: str, bots: Path) -> None:
    if name == "generate":
        from eval.speed.in_rasa import reading_the_user, warm_generate

        for bot, only, *intents in (
            ("helpdesk-assistant", None, "ask", "ask_more"),
            ("retail-demo", None, "ask", "ask_more"),
            ("retail-demo", None, "ask", "ask"),
            ("helpdesk-assistant", "utter_default", "nlu_fallback", "nlu_fallback"),
        ):
            warm_generate(bots / ENGLISH_BOTS[bot], only, *intents)
        reading_the_user([f"I would like to change my booking number {number} to Tuesday" for number in range(3000)])
    elif name == "start-up":
        from eval.speed.in_rasa import start_up

        for path in (OTHER_BOTS["virtual-coach (nl)"], ENGLISH_BOTS["covidflow (en)"]):
            start_up(bots / path)
    elif name == "review":
        from eval.speed import review

        for path in (OTHER_BOTS["virtual-coach (nl)"], ENGLISH_BOTS["rasa-demo"]):
            review.measure(bots / path)
    elif NEEDS[name] == "uvicorn":
        from eval.speed import server

        {"server": server.throughput, "soak": server.soak}[name]()
    else:
        {"encoding": planning.encoding, "long-texts": planning.long_texts, "large-pool": large_pool.measure}[name]()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m eval.speed", description=__doc__)
    parser.add_argument("benchmarks", nargs="*", help=f"default: all of {', '.join(NEEDS)}")
    parser.add_argument("--bots", type=Path, default=os.environ.get("CTXSWAP_BOTS"), help="default: CTXSWAP_BOTS")
    options = parser.parse_args()
    for name in set(options.benchmarks) - set(NEEDS):
        parser.error(f"unknown benchmark {name!r}; there are: {', '.join(NEEDS)}")
    with tempfile.TemporaryDirectory() as cache:
        os.environ["CTXSWAP_CACHE"] = cache
        for name in options.benchmarks or NEEDS:
            if not importlib.util.find_spec(NEEDS[name]):
                print(f"{name}: left out, as it needs {NEEDS[name]}")
            elif NEEDS[name] in ("rasa", "playwright") and not options.bots:
                print(f"{name}: left out, as it needs the real bots (--bots or CTXSWAP_BOTS)")
            else:
                run(name, options.bots)


if __name__ == "__main__":
    main()
