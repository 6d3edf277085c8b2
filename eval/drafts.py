"""How many of a language model's drafts are usable: `python -m eval.drafts --bots FOLDER --model NAME`."""

from __future__ import annotations

import argparse
import json
import os
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from ctxswap import CtxswapError
from ctxswap.workbench.growing.grower import DEFAULT_TRIES, KEPT, NOTHING_NEW, Grower, targets
from ctxswap.workbench.growing.local import DEFAULT_CHECKER, DEFAULT_WRITER, LocalWriter, NliChecker
from ctxswap.workbench.workspace import Workspace
from eval.swaps.ablation import Swap
from eval.swaps.bots import CORPORA, ENGLISH_BOTS
from eval.swaps.correctness import name_of, wilson_interval

SENTENCES = 40
VERDICTS = CORPORA / "draft_verdicts.json"
_DEVELOPMENT_BOT = "retail-demo"  # the prompt and the rules were written with it in view


def write_drafts(bots: Path, model: str, path: Path) -> list[dict[str, Any]]:
    """One line a sentence, so that a run resumes."""
    benches = {name: Workspace.open(bots / place) for name, place in ENGLISH_BOTS.items() if name != _DEVELOPMENT_BOT}
    population = {
        t.sentence: (name, t)
        for name, b in benches.items()
        for t in targets(b, b.swapper.responses)
        if t.language.has_pool
    }
    sample = random.Random(0).sample(sorted(population.values(), key=lambda found: (found[0], found[1][:2])), SENTENCES)
    done = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []
    if len(done) < len(sample):
        writer, checker = LocalWriter(model), NliChecker(DEFAULT_CHECKER)
        path.parent.mkdir(parents=True, exist_ok=True)
    for name, target in sample[len(done) :]:
        started = time.monotonic()
        judged = Grower(benches[name], writer, checker, DEFAULT_TRIES).draft(target)
        drafts = [{"id": name_of(Swap(target.sentence, text)), "text": text, "outcome": how} for text, how in judged]
        done.append({"sentence": target.sentence, "seconds": time.monotonic() - started, "drafts": drafts})
        with path.open("a", encoding="utf-8") as file:
            print(json.dumps(done[-1], ensure_ascii=False), file=file)
        print(f"{len(done)}/{len(sample)}", file=sys.stderr)
    return done


def report(sentences: list[dict[str, Any]], verdicts: dict[str, bool]) -> None:
    drafts = [draft for sentence in sentences for draft in sentence["drafts"]]
    print(f"{len(drafts)} drafts:", dict(Counter(draft["outcome"] for draft in drafts).most_common()))
    print(f"Median time for a sentence: {statistics.median(sentence['seconds'] for sentence in sentences):.0f} s")
    kept = [draft["id"] for draft in drafts if draft["outcome"] == KEPT]
    refused = [draft["id"] for draft in drafts if draft["outcome"] not in (KEPT, NOTHING_NEW)]
    if unjudged := [name for name in kept + refused if name not in verdicts]:
        print(f"{len(unjudged)} drafts have no verdict in {VERDICTS.name}. Judge them from the output file.")
        return
    usable = sum(verdicts[name] for name in kept)
    low, high = wilson_interval(usable, max(len(kept), 1))
    helped = sum(any(d["outcome"] == KEPT and verdicts[d["id"]] for d in sentence["drafts"]) for sentence in sentences)
    print(f"Usable, by model-labelled verdicts: {usable} of {len(kept)} kept (95% interval {low:.0%} to {high:.0%}),")
    print(f"and {sum(verdicts[name] for name in refused)} of {len(refused)} refused.")
    print(f"{helped} of {len(sentences)} sentences got a usable draft.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m eval.drafts", description=__doc__)
    parser.add_argument("--bots", type=Path, default=os.environ.get("CTXSWAP_BOTS"), help="default: CTXSWAP_BOTS")
    parser.add_argument("--model", default=DEFAULT_WRITER, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=Path("out/drafts"), help="default: %(default)s")
    options = parser.parse_args()
    if not options.bots:
        parser.error("name the real bots' folder with --bots or CTXSWAP_BOTS; docs/results.md lists the bots")
    sentences = write_drafts(options.bots, options.model, options.out / f"{Path(options.model).name}.jsonl")
    report(sentences, json.loads(VERDICTS.read_text(encoding="utf-8"))["verdicts"] if VERDICTS.exists() else {})


if __name__ == "__main__":
    try:
        main()
    except (CtxswapError, OSError) as error:
        sys.exit(str(error))
