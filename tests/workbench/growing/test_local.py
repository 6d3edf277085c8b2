"""`ctxswap grow` with real small models."""

from pathlib import Path

import pytest
from helpers import ENGLISH, say

from ctxswap import CtxswapError, Swapper
from ctxswap.guards.entailment import BothWays
from ctxswap.guards.protocol import Swap
from ctxswap.workbench.growing.local import DEFAULT_CHECKER, LocalWriter, NliChecker
from ctxswap.workbench.growing.prompt import chat_for
from ctxswap.workbench.workspace import Workspace

pytestmark = pytest.mark.slow
SMALL_WRITER = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def checker():
    return NliChecker(DEFAULT_CHECKER)


def test_the_checker_wants_the_same_facts_both_ways(checker):
    drafts = ["The shop is closed on Sundays.", "The shop is closed.", "The shop is open on Sundays."]
    drafts += ["The shop and the cafe are closed on Sundays."]
    objections = BothWays(checker).judge([Swap("On Sundays the shop is shut.", draft, ENGLISH) for draft in drafts])
    assert [not objection for objection in objections] == [True, False, False, False]


def test_a_small_model_drafts_and_nothing_is_spoken(checker, load, run):
    texts = ["Our shop is located near the station.", "The kites are made of nylon.", "Your parcel weighs {kg} kilos."]
    load(**{f"utter_{number}": text for number, text in enumerate(texts)})
    status, printed = run("grow", "--model", SMALL_WRITER, "--tries", "16")
    waiting = Workspace.open(Path()).drafts.waiting
    assert (status, bool(waiting), "Refused: " in printed) == (0, True, True)
    assert [set(say(Swapper.from_project("."), f"utter_{number}", 3)) for number in range(3)] == [{t} for t in texts]


def test_an_encoder_decoder_writes_too_and_by_its_seed():
    writer, chat = LocalWriter("google/flan-t5-small"), chat_for("The kites are made of nylon.")
    first = writer.answers(chat, 3, seed=1)
    assert any("nylon" in answer for answer in first)
    assert first == writer.answers(chat, 3, seed=1) != writer.answers(chat, 3, seed=2)


def test_a_model_that_knows_no_entailment_is_refused():
    with pytest.raises(CtxswapError, match="no label for entailment"):
        NliChecker(SMALL_WRITER)
