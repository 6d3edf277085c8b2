"""Readers for the corpora that only the study uses. No model trains on them."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from ctxswap.training.corpora import find, read_archive, read_rows


class Pair(NamedTuple):
    first: str
    second: str
    label: int


class Utterance(NamedTuple):
    text: str
    act: str


def msrp(data: Path) -> list[Pair]:
    """Train and test joined. Label 1 is a paraphrase."""
    return [
        Pair(first, second, int(quality))
        for split in ("train", "test")
        for quality, _, _, first, second in read_rows(find(data, "msrp", f"msr_paraphrase_{split}.txt"))[1:]
    ]


def opusparcus(data: Path) -> list[Pair]:
    """English dev and test joined, with the score rounded down to 1 to 4."""
    return [
        Pair(detokenise(first), detokenise(second), int(float(score)))
        for split in ("dev", "test")
        for _, first, second, score in read_rows(find(data, "opusparcus", f"en-{split}.txt"))
    ]


def detokenise(text: str) -> str:
    return re.sub(r" (?=[.,!?;:%]|'(?:s|t|m|d|re|ve|ll|am|clock)\b)", "", text, flags=re.IGNORECASE)


def spaadia(data: Path) -> list[Utterance]:
    """The trainline units that have text, by the first part of their speech act."""
    units = (
        Utterance(" ".join("".join(unit.itertext()).split()), unit.attrib["sp-act"].split("-")[0])
        for _, content in sorted(read_archive(find(data, "spaadia", "trainline.tar.gz"), ".xml"))
        for turn in ElementTree.fromstring(content).iter("turn")
        for unit in turn
        if "sp-act" in unit.attrib
    )
    return [unit for unit in units if unit.text]


def swda(data: Path) -> list[Utterance]:
    """The plain-text edition, with its 41 collapsed tags."""
    return [
        Utterance(*line.split("|")[1:])
        for _, content in sorted(read_archive(find(data, "swda", "swda_plain.tar.gz"), ".txt"))
        for line in content.decode().splitlines()
        if line
    ]
