"""Reruns the papers behind ctxswap, offline: `python -m eval.all`. Writes results.json and report.html."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from ctxswap.errors import CtxswapError, require_extra, suggest


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    from eval.manifest import default_data_folder
    from eval.study.experiments import TASKS

    parser = argparse.ArgumentParser(prog="python -m eval.all", description=__doc__)
    parser.add_argument("--models", nargs="+", metavar="NAME", help="chance, minilm, or any name that `encoder:` takes")
    parser.add_argument("--tasks", nargs="+", metavar="TASK", help=", ".join(TASKS))
    parser.add_argument("--data", type=Path, default=default_data_folder(), help="the corpora (default: %(default)s)")
    parser.add_argument("--out", type=Path, default=Path("out/eval"), help="default: %(default)s")
    parser.add_argument("--quick", action="store_true", help="small samples, 3 runs and the small models")
    parser.add_argument("--pool", type=Path, metavar="PATH", help="rank the encoders on your own pool")
    parser.add_argument("--all-swda", action="store_true", help="all of Switchboard, not a sample of 20,000")
    options = parser.parse_args(arguments)
    options.models, options.tasks = (_split(names) for names in (options.models, options.tasks))
    for task in set(options.tasks) - set(TASKS):
        parser.error(f"unknown task {task!r}. {suggest(task, TASKS, 'The tasks are: ' + ', '.join(TASKS))}")
    options.tasks = options.tasks or ([] if options.pool else list(TASKS))
    return options


def _split(names: list[str] | None) -> list[str]:
    return list(dict.fromkeys(name for listed in names or () for name in listed.split(",") if name))


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        require_extra("eval", "The study", "sklearn", "scipy", "matplotlib", "tqdm")
        from eval.run import run

        return run(parse(arguments))
    except (CtxswapError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. The same command resumes from here.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
