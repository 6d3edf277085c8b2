"""Reruns the papers behind ctxswap, offline: `python -m eval.all`. Writes results.json and report.html."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from dataclasses import asdict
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


def run(options: argparse.Namespace) -> int:
    from eval.report.page import write_report
    from eval.report.summary import summary_table
    from eval.study import runner, significance
    from eval.study.experiments import EXPERIMENTS, Protocol, pool_experiment
    from eval.study.models import DEFAULT_MODELS, QUICK_MODELS, Subject

    protocol, outcome = Protocol(options.data, options.quick, options.all_swda), runner.Outcome()
    experiments = [experiment for experiment in EXPERIMENTS if experiment.task in options.tasks]
    experiments += [pool_experiment(options.pool)] if options.pool else []
    subjects = []
    for name in options.models or (QUICK_MODELS if options.quick else DEFAULT_MODELS):
        try:
            subjects.append(Subject(name))
        except CtxswapError as error:
            if options.models:
                raise
            outcome.left_out.append(f"{name}: {error}")
    loaded = runner.load_inputs(experiments, protocol, outcome)
    for subject in subjects:
        try:
            outcome.models.append(subject.describe())
            for experiment, inputs in loaded:
                outcome.results += runner.run_cell(experiment, inputs, subject, protocol, options.out)
            subject.prepare([])
        except Exception as error:  # one model's fault must not cost the others' results
            outcome.errors.append(f"{subject.name} failed: {error!r}. Leave it out with --models.")
    if outcome.results:
        tests = {"t_tests": significance.t_tests(outcome.results), "anova": significance.anovas(outcome.results)}
        content = {"version": 1, "quick": options.quick, **asdict(outcome), **tests}
        runner.write_json(options.out / "results.json", content)
        write_report(content, options.out / "report.html")
        print(summary_table(outcome.results))
        print(f"\nWrote {options.out / 'results.json'} and {options.out / 'report.html'}.")
    for note in outcome.left_out:
        print(f"Left out: {note}")
    for error_note in outcome.errors:
        print(f"Error: {error_note}", file=sys.stderr)
    return int(bool(outcome.errors) or not outcome.results)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        require_extra("eval", "The study", "sklearn", "scipy", "matplotlib", "tqdm")
        return run(parse(arguments))
    except (CtxswapError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. The same command resumes from here.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
