"""Readers for the corpora that models learn from, with the splits that keep test data out."""

from __future__ import annotations

import csv
import gzip
import json
import re
import tarfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ctxswap.errors import CtxswapError

Split = Literal["train", "dev", "test"]
NLI_LABELS = ("entailment", "neutral", "contradiction")
# Small talk is developed on these, so no shipped model may learn from them.
CLINC_HELD_OUT_DOMAINS = ("meta", "home", "work")


class MissingCorpusError(CtxswapError):
    """A corpus file is not in the data folder."""


class NliPair(NamedTuple):
    premise: str
    hypothesis: str
    label: str


class CircaAnswer(NamedTuple):
    question: str
    answer: str
    label: str


class SgdTurn(NamedTuple):
    speaker: str
    text: str
    template: str  # slot spans replaced by {slot}
    act: str


def find(data: Path, corpus: str, *names: str) -> Path:
    """The first of these files that exists, packed with gzip or not."""
    for name in names:
        for path in (data / corpus / name, data / corpus / f"{name}.gz"):
            if path.is_file():
                return path
    raise MissingCorpusError(
        f"{data / corpus / names[0]} is missing. Fetch it with `python -m eval.download {corpus}`, "
        "or point --data or CTXSWAP_DATA at a folder that holds it."
    )


def read_bytes(path: Path) -> bytes:
    try:
        return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    except (OSError, EOFError, zlib.error) as error:
        raise _damaged(path, error) from error


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _damaged(path, error) from error


def _damaged(path: Path, error: Exception) -> CtxswapError:
    reason = str(error).partition("\n")[0]
    return CtxswapError(
        f"{path} is damaged ({reason}).", f"Delete it and run `python -m eval.download {path.parent.name}`."
    )


def read_rows(path: Path) -> list[list[str]]:
    """Tab-separated rows in which quotation marks are ordinary characters."""
    return [line.rstrip("\r").split("\t") for line in read_text(path).split("\n") if line.strip()]


def read_archive(path: Path, suffix: str) -> Iterator[tuple[str, bytes]]:
    try:
        with tarfile.open(path) as archive:
            for member in archive:
                if member.name.endswith(suffix) and (file := archive.extractfile(member)):
                    yield member.name, file.read()
    except (OSError, EOFError, tarfile.TarError, zlib.error) as error:
        raise _damaged(path, error) from error


def snli(data: Path, split: Split) -> list[NliPair]:
    """SNLI. Without the full training file, its published samples stand in."""
    try:
        lines = read_text(find(data, "snli", f"snli_1.0_{split}.jsonl")).splitlines()
    except MissingCorpusError:
        if split != "train":
            raise
        return _snli_samples(data)
    pairs = (NliPair(row["sentence1"], row["sentence2"], row["gold_label"]) for row in map(json.loads, lines))
    return [pair for pair in pairs if pair.label in NLI_LABELS]


def _snli_samples(data: Path) -> list[NliPair]:
    labels = {"1": "neutral", "2": "contradiction", "3": "entailment"}
    pairs = [
        NliPair(premise, hypothesis, labels[label])
        for name in ("train_sample_18k.tsv", "train_sample_2k.tsv")
        for label, _, premise, hypothesis in csv.reader(
            read_text(find(data, "snli", name)).splitlines(), delimiter="\t"
        )
    ]
    for row in json.loads(read_text(find(data, "snli", "train_sample_twoclass_train.json"))):
        label = "entailment" if row["gold_label"] else "neutral"
        pairs.append(NliPair(" ".join(row["sentence1"]), " ".join(row["sentence2"]), label))
    # The samples overlap, and one of them is tokenised.
    return list({(pair.premise + pair.hypothesis).replace(" ", ""): pair for pair in pairs}.values())


def counterfactual_snli(data: Path) -> list[NliPair]:
    lines = read_text(find(data, "nli_counterfactual", "train.tsv")).splitlines()
    return [NliPair(*row) for row in csv.reader(lines[1:], delimiter="\t")]


def sgd(data: Path, split: Split) -> list[SgdTurn]:
    return [
        _sgd_turn(turn)
        for name, content in read_archive(find(data, "sgd", f"sgd_{split}.tar.gz"), ".json")
        if "dialogues_" in name
        for dialogue in json.loads(content)
        for turn in dialogue["turns"]
    ]


def _sgd_turn(turn: dict[str, Any]) -> SgdTurn:
    template = turn["utterance"]
    spans = {(s["start"], s["exclusive_end"]): s["slot"] for frame in turn["frames"] for s in frame["slots"]}
    limit = len(template)
    for (start, end), slot in sorted(spans.items(), reverse=True):
        if end <= limit:
            template, limit = f"{template[:start]}{{{slot}}}{template[end:]}", start
    acts = {f"{a['act']}({a['slot']})" for frame in turn["frames"] for a in frame["actions"]}
    return SgdTurn(turn["speaker"], turn["utterance"], template, " ".join(sorted(acts)))


def sgd_acts(turns: list[SgdTurn], speaker: str = "SYSTEM") -> dict[str, list[str]]:
    """Each act's distinct templates."""
    acts = defaultdict(set)
    for turn in turns:
        if turn.speaker == speaker:
            acts[turn.act].add(turn.template)
    return {act: sorted(templates) for act, templates in sorted(acts.items())}


def circa_all(data: Path) -> list[CircaAnswer]:
    header, *rows = read_rows(find(data, "circa", "circa-data.partial.tsv", "circa-data.tsv"))
    columns = [header.index(name) for name in ("question-X", "answer-Y", "goldstandard2")]
    return [CircaAnswer(*(row[column] for column in columns)) for row in rows]


def circa(data: Path, split: Split) -> list[CircaAnswer]:
    """Yes and No answers. Of the sorted questions, every fifth is test and every tenth dev."""
    answers = [answer for answer in dict.fromkeys(circa_all(data)) if answer.label in ("Yes", "No")]
    splits = {
        question: "test" if index % 5 == 0 else "dev" if index % 10 == 1 else "train"
        for index, question in enumerate(sorted({answer.question for answer in answers}))
    }
    return [answer for answer in answers if splits[answer.question] == split]


def clinc(data: Path, split: str, *, held_out: bool = False) -> dict[str, list[str]]:
    """CLINC150's queries by intent: the held-out domains' intents, or all the others."""
    domains = json.loads(read_text(find(data, "clinc150", "domains.json")))
    reserved = {intent for domain in CLINC_HELD_OUT_DOMAINS for intent in domains[domain]}
    intents = defaultdict(list)
    for query, intent in json.loads(read_text(find(data, "clinc150", "data_full.json")))[split]:
        if (intent in reserved) == held_out:
            intents[intent].append(query)
    return dict(intents)


def tatoeba(data: Path) -> list[list[str]]:
    """English sentences, grouped by a shared French translation."""
    groups = defaultdict(set)
    for english, french, *_ in read_rows(find(data, "tatoeba", "fra.txt")):
        groups[french].add(english)
    return [list(group) for group in sorted({tuple(sorted(group)) for group in groups.values()})]


def novels(data: Path, limit: int | None = None) -> Iterator[list[str]]:
    """Each novel's sentences, in order."""
    files = read_archive(find(data, "novels", "novels.tar.gz"), ".txt")
    for _, content in islice(files, limit):
        text = " ".join(content.decode("utf-8-sig", errors="replace").split())
        yield re.split(r"(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?<!St\.)(?:(?<=[.!?])|(?<=[.!?][\"'”’])) (?=[^a-z])", text)
