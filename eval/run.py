"""One run of `python -m eval.all`: which model takes part in which experiment, and what is written."""

from __future__ import annotations

import argparse
import sys
from dataclasses import asdict

from ctxswap.errors import CtxswapError
from eval.report.page import write_report
from eval.report.summary import summary_table
from eval.smalltalk import experiment as small_talk
from eval.study import runner, significance
from eval.study.experiments import EXPERIMENTS, Experiment, Protocol, pool_experiment
from eval.study.models import DEFAULT_MODELS, QUICK_MODELS, Subject


def takes_part(model: str, experiment: Experiment, options: argparse.Namespace) -> bool:
    if options.models:
        return True
    if experiment is small_talk.EXPERIMENT:
        return model in small_talk.DEFAULT_MODELS and not (options.quick and model == "minilm")
    return model in (QUICK_MODELS if options.quick else DEFAULT_MODELS)


def load_subjects(experiments: list[Experiment], options: argparse.Namespace, outcome: runner.Outcome) -> list[Subject]:
    """A model that was asked for must load. A default one that cannot is left out."""
    subjects = []
    for name in options.models or dict.fromkeys([*DEFAULT_MODELS, *small_talk.DEFAULT_MODELS]):
        try:
            if any(takes_part(name, experiment, options) for experiment in experiments):
                subjects.append(Subject(name))
        except CtxswapError as error:
            if options.models:
                raise
            outcome.left_out.append(f"{name}: {error}")
    return subjects


def run(options: argparse.Namespace) -> int:
    protocol, outcome = Protocol(options.data, options.quick, options.all_swda), runner.Outcome()
    experiments = [
        experiment for experiment in (*EXPERIMENTS, small_talk.EXPERIMENT) if experiment.task in options.tasks
    ]
    experiments += [pool_experiment(options.pool)] if options.pool else []
    loaded = runner.load_inputs(experiments, protocol, outcome)
    for subject in load_subjects([experiment for experiment, _ in loaded], options, outcome):
        try:
            outcome.models.append(subject.describe())
            for experiment, inputs in loaded:
                if takes_part(subject.name, experiment, options):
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
