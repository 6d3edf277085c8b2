"""`ctxswap match`: match each line of standard input to a small-talk lexicon."""

from __future__ import annotations

import argparse
import io
import json
import sys
from typing import Any

from ctxswap.cli.output import print_warnings, printable
from ctxswap.smalltalk import Matcher, read_lexicon
from ctxswap.smalltalk.matcher import DEFAULT_PRECISION

_LARGE_LEXICON = 2000


def add_to(commands: Any) -> None:
    parser = commands.add_parser("match", help="match queries to a small-talk lexicon", description=__doc__)
    parser.add_argument(
        "--lexicon",
        action="append",
        metavar="FILE",
        help="a CSV, YAML or .qna file, a bot's folder, or builtin (the default); may be given several times",
    )
    parser.add_argument("--json", action="store_true", help="write one JSON object a line")
    parser.add_argument("--encoder", default="infersent", help="see `ctxswap encoders` (default: %(default)s)")
    parser.add_argument(
        "--precision", type=float, default=DEFAULT_PRECISION, help="to fit the threshold to (%(default)s)"
    )
    parser.add_argument("--threshold", type=float, help="a fixed threshold instead")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    lexicon = read_lexicon(*options.lexicon or ())
    print_warnings(lexicon.warnings)
    if (size := sum(len(topic.questions) for topic in lexicon.topics)) >= _LARGE_LEXICON:
        print(f"Encoding {size:,} questions, which is slow only the first time ...", file=sys.stderr)
    matcher = Matcher(lexicon, options.encoder, precision=options.precision, threshold=options.threshold)
    if sys.stdin.isatty():
        print(f"The threshold is {matcher.threshold:.2f}. Type one query a line; Ctrl-D ends.", file=sys.stderr)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline="\n")
    for line in sys.stdin:
        match = matcher.match(line.rstrip("\r\n"))
        if options.json:
            fields = {"query": match.query, "question": match.question, "answer": match.answer}
            print(json.dumps(fields | {"score": round(match.score, 6), "accepted": match.accepted}), flush=True)
        else:
            answer = match.answer if match.accepted else "(no answer)"
            print(printable(f"{answer}  [{match.score:.2f}: {match.question}]"), flush=True)
