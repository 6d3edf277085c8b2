import random

import numpy as np
import pytest
import torch

from ctxswap import load_encoder
from ctxswap.cli import main
from ctxswap.encoders.study.prefix_tree import score_alone
from ctxswap.encoders.study.small_models import Vocabulary
from ctxswap.encoders.wordpiece import WordPiece
from ctxswap.languages.en.hard_negatives import negated, renumbered, roles_exchanged
from ctxswap.training import averages, bilstm, corpora, loop, nmt, skip_thought
from ctxswap.training.small_models import padded, save

WORDS = Vocabulary(["<unk>", "</s>", "a", "b", "c"])
TEXTS = ["a b c a", "b", "c a"]


def test_the_onnx_export_equals_torch(tmp_path):
    model = bilstm.BiLstm(
        WordPiece(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "a", "b", "c"]), torch.randn(7, 8), 6, 5
    ).eval()
    bilstm.export(model, tmp_path)
    np.testing.assert_allclose(load_encoder(f"infersent:{tmp_path}").encode(TEXTS), model(TEXTS).detach(), atol=0.02)


@pytest.mark.parametrize(("name", "recurrent"), [("word-average", False), ("lstm-average", True)])
def test_the_averages_in_numpy_equal_torch(tmp_path, name, recurrent):
    save(model := averages.Average(torch.randn(5, 8), recurrent), WORDS, tmp_path)
    expected = model([WORDS.ids(text) for text in TEXTS]).detach()
    np.testing.assert_allclose(load_encoder(f"{name}:{tmp_path}").encode(TEXTS), expected, atol=2e-3)


def test_two_unknown_words_are_not_one():
    burp, yodel = load_encoder("word-average").encode(["Can you burpify?", "Can you yodelise?"])
    assert burp @ yodel < 0.95


def test_skip_thought_in_numpy_equals_torch_and_both_decoders_teach_the_encoder(tmp_path):
    save(model := skip_thought.SkipThought(60), WORDS, tmp_path, ("embedding.", "encoder."))
    ids = padded([WORDS.ids(TEXTS[0])])
    expected = torch.nn.functional.normalize(model.encoder(model.embedding(ids))[1][0]).detach()
    np.testing.assert_allclose(load_encoder(f"skip-thought:{tmp_path}").encode(TEXTS[:1]), expected, atol=2e-3)
    for loss in model.losses(ids, ids, ids).values():
        assert torch.autograd.grad(loss, model.encoder.weight_hh_l0, retain_graph=True)[0].any()


@pytest.mark.parametrize("attention", [True, False])
def test_the_translator_in_numpy_equals_torch(tmp_path, attention):
    save(model := nmt.Translator(torch.randn(5, 8), attention), WORDS, tmp_path)
    sources, targets = padded([WORDS.ids("b c"), WORDS.ids(TEXTS[0])]), padded([WORDS.ids("a c b")] * 2)
    logits = model(sources, targets)[:4] @ model.embedding.weight.T + model.bias
    expected = -torch.nn.functional.cross_entropy(logits, targets[0]).item()
    assert score_alone(load_encoder(f"nmt:{tmp_path}"), "b c", "a c b") == pytest.approx(expected, abs=5e-3)


def test_the_margin_loss_is_the_whitepapers():
    vectors = torch.tensor([[1.0, 0], [0, 1], [0.6, 0.8], [0, 1]])  # pairs (0, 2) and (1, 3)
    assert averages.margin_loss(vectors).item() == pytest.approx(((0 + 0.6) + (0.2 + 0.2)) / 2)


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path):
    def run(folder, stop_after=None):
        torch.manual_seed(0)
        model, calls = torch.nn.Linear(2, 1), []

        def losses(rng):
            if len(calls) == stop_after:
                raise KeyboardInterrupt
            calls.append(None)
            return {"loss": (model(torch.randn(4, 2)) - rng.random()).square().mean()}

        loop.train(model, losses, loop.Stage("test", 250, 0.01), tmp_path / folder)
        return model.weight.tolist(), len(calls)

    with pytest.raises(KeyboardInterrupt):
        run("broken", stop_after=150)
    assert run("broken") == (run("whole")[0], 150)


def test_hard_negatives_differ_in_one_thing():
    assert (negated("It is open."), negated("I can't go."), negated("Is it open?")) == (
        "It is not open.",
        "I can go.",
        None,
    )
    assert roles_exchanged("I can help you.") == "you can help me."
    assert renumbered("In 3 days.", random.Random(0)) not in (None, "In 3 days.")


def test_training_splits_hold_no_test_data(data):
    questions = [{answer.question for answer in corpora.circa(data, split)} for split in ("train", "dev", "test")]
    assert sum(map(len, questions)) == len(set().union(*questions))
    assert not set(corpora.clinc(data, "train")) & set(corpora.clinc(data, "train", held_out=True))
    assert len(corpora.clinc(data, "train", held_out=True)) == 45


@pytest.mark.slow
@pytest.mark.parametrize("name", ["infersent", "infersent-nli", "skip-thought", "dvm", "lstm-average", "nmt"])
def test_a_trial_run_of_a_recipe_gives_a_model_that_loads(data, tmp_path, name):
    assert main(["train", name, "--data", str(data), "--out", str(tmp_path), "--scale", "0.002"]) == 0
    model = load_encoder(f"{name}:{tmp_path}")
    first, second = model.encode(["Hi", "A pizza"]) if name != "nmt" else model.score([("Hi", "Hi"), ("Hi", "A pizza")])
    assert np.isfinite([first, second]).all()
    assert (first != second).any()
