"""Writes generated dialogues as JSON lines: `python corpora/acts/generate.py --count 100 --seed 0`."""

import argparse
import json
from itertools import islice
from pathlib import Path

from ctxswap.training.act_corpus import ActCorpus

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for dialogue in islice(ActCorpus.load(Path(__file__).parent).dialogues(options.seed), options.count):
        print(json.dumps([{"act": act, "text": text} for text, act in dialogue]))
