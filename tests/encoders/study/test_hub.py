"""Each way of loading a model from Hugging Face, first with an empty cache and then offline."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
PROGRAM = f"""
from ctxswap import load_encoder
from ctxswap.workbench.growing.local import DEFAULT_CHECKER, LocalWriter, NliChecker
from ctxswap.workbench.growing.prompt import chat_for

text, near, far = "The shop is shut.", "The shop is closed.", "Kites are made of nylon."
own, nearer, farther = load_encoder("st:{MINILM}").encode([text, near, far])
print(own @ nearer > own @ farther)
for model in (load_encoder("seq2seq:google/flan-t5-small").score, NliChecker(DEFAULT_CHECKER).entailment):
    high, low = model([(text, near), (text, far)])
    print(high > 2 * low)
print(any("nylon" in answer for answer in LocalWriter("google/flan-t5-small").answers(chat_for(far), 3, seed=1)))
"""


def test_models_load_whole_from_an_empty_cache_and_again_offline(tmp_path):
    for offline in "01":
        variables = os.environ | {"HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": offline}
        assert (
            subprocess.check_output([sys.executable, "-c", PROGRAM], env=variables, text=True).split() == ["True"] * 4
        )
