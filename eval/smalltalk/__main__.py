"""Small talk beyond the main task: choosing the default matcher, and what the search's short cuts cost and save."""

from __future__ import annotations

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

from ctxswap import CtxswapError, load_encoder
from ctxswap.encoders.cache import CachedEncoder
from ctxswap.encoders.study.prefix_tree import score_alone
from ctxswap.smalltalk import Lexicon, Matcher, Topic
from ctxswap.smalltalk.matcher import examples_of
from ctxswap.smalltalk.scorers import DEFAULT_BEAM, Examples, LocalRidge, Nearest, Scorer, TreeSearch
from ctxswap.training import corpora
from eval.manifest import default_data_folder
from eval.smalltalk.draws import Draw, development_sets, personality_chat

CANDIDATES = 11_232
_DRAWS, _TIMED_QUERIES, _PAIRS_TIMED = 3, 100, 300


def recall(draw: Draw, scorer: Scorer) -> float:
    return draw.judge([scorer.best(query) for query in draw.queries]).recall_at_precision()


def develop(data: Path, name: str) -> None:
    encoder = CachedEncoder(load_encoder(name))
    variants: dict[str, Callable[[Examples], Scorer]] = {
        "nearest question": lambda examples: Nearest(encoder, examples),
        "default": lambda examples: LocalRidge(encoder, examples),
        "default, no margin": lambda examples: LocalRidge(encoder, examples, margin=0),
        "default, no lexical features": lambda examples: LocalRidge(encoder, examples, lexical_share=0),
        "default, no off-topic examples": lambda examples: LocalRidge(encoder, examples._replace(off_topic=())),
    }
    for corpus, (groups, off_topic) in development_sets(data).items():
        draws = [Draw.of(groups, off_topic, seed) for seed in range(_DRAWS)]
        for label, build in variants.items():
            print(
                f"{corpus}, {label}: {statistics.fmean(recall(d, build(examples_of(d.lexicon()))) for d in draws):.3f}",
                flush=True,
            )


def large_lexicon(data: Path) -> tuple[Lexicon, list[str]]:
    """As many questions as the whitepaper's lexicon has, and queries that are not among them."""
    groups = [*personality_chat(data), *corpora.clinc(data, "train").values()]
    listed = list({question: index for index, group in enumerate(groups) for question in group}.items())
    listed, queries = listed[:CANDIDATES], [question for question, _ in listed[CANDIDATES:]]
    topics = [Topic(str(n), [q for q, index in listed if index == n], [str(n)]) for n in range(listed[-1][1] + 1)]
    return Lexicon(topics), random.Random(0).sample(queries, _TIMED_QUERIES)


def milliseconds(answer: Callable[[str], object], queries: list[str]) -> str:
    spent = []
    for query in queries:
        start = time.perf_counter()
        answer(query)
        spent.append(1000 * (time.perf_counter() - start))
    return f"{statistics.median(spent):.1f} ms (p99 {statistics.quantiles(spent, n=100, method='inclusive')[-1]:.1f})"


def _searches(name: str, examples: Examples) -> dict[str, TreeSearch]:
    model = load_encoder(name)
    return {
        f"{'restricted' if restricted else 'full'} softmax, beam {beam or 'unlimited'}": TreeSearch(
            model, examples, beam, restricted
        )
        for restricted, beam in ((True, 5), (True, DEFAULT_BEAM), (True, None), (False, DEFAULT_BEAM), (False, None))
    }


def search(data: Path, name: str) -> None:
    groups, off_topic = development_sets(data)["clinc150"]
    draw = Draw.of(groups, off_topic, 0, queries=8)
    for label, scorer in _searches(name, examples_of(draw.lexicon())).items():
        answers = draw.judge([scorer.best(query) for query in draw.queries])
        print(
            f"{label}: recall {answers.recall_at_precision():.3f}, right {answers.right.sum() / answers.in_scope:.3f}",
            flush=True,
        )


def speed(data: Path, name: str) -> None:
    lexicon, queries = large_lexicon(data)
    print(f"default matcher: {milliseconds(Matcher(lexicon).match, queries)}", flush=True)
    examples = examples_of(lexicon)
    for label, scorer in _searches(name, examples).items():
        print(
            f"{name}, {label}: {milliseconds(scorer.best, queries[: 3 if 'unlimited' in label else None])}", flush=True
        )
    model, start = load_encoder(name), time.perf_counter()
    for candidate in random.Random(0).sample(examples.questions, _PAIRS_TIMED):
        score_alone(model, queries[0], candidate)
    estimate = (time.perf_counter() - start) * CANDIDATES / _PAIRS_TIMED
    print(f"{name}, each candidate alone: {1000 * estimate:.0f} ms, scaled up from {_PAIRS_TIMED} candidates")


def main() -> None:
    commands = {"develop": (develop, "infersent"), "search": (search, "nmt"), "speed": (speed, "nmt")}
    parser = argparse.ArgumentParser(prog="python -m eval.smalltalk", description=__doc__)
    parser.add_argument("command", choices=commands)
    parser.add_argument("--model", help="default: infersent for develop, else nmt")
    parser.add_argument("--data", type=Path, default=default_data_folder())
    options = parser.parse_args()
    command, default_model = commands[options.command]
    command(options.data, options.model or default_model)


if __name__ == "__main__":
    try:
        main()
    except CtxswapError as error:
        sys.exit(str(error))
