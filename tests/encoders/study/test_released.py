"""Small files in the layout of the authors' releases, against an independent computation."""

import hashlib
import os
import pickle

import numpy as np
import pytest
import torch

from ctxswap import CtxswapError, load_encoder

RNG = np.random.default_rng(0)


def trust(folder, *names):
    lines = [f"{hashlib.sha256((folder / name).read_bytes()).hexdigest()}  {name}\n" for name in names]
    (folder / "SHA256SUMS").write_text("".join(lines))


@pytest.mark.parametrize(
    ("weights", "vectors", "prefix", "tokens"),
    [
        ("infersent1.pkl", "glove.840B.300d.txt", "", ["<s>", "I", "do", "n't", "eat", ".", "</s>"]),
        ("infersent2.pkl", "crawl-300d-2M.vec", "encoder.", ["<p>", "I", "don", "'t", "eat", ".", "</p>"]),
    ],
)
def test_infersent_equals_torchs_lstm(tmp_path, weights, vectors, prefix, tokens):
    table = {word: RNG.normal(size=6).round(4) for word in [*tokens, "i", "do", "don", ". . ."]}
    lines = [f"{word} {' '.join(map(str, row))}\n" for word, row in table.items()]
    (tmp_path / vectors).write_text(f"{len(table)} 6\n" * bool(prefix) + "".join(lines))
    lstm = torch.nn.LSTM(6, 5, bidirectional=True)
    torch.save({f"{prefix}enc_lstm.{name}": tensor for name, tensor in lstm.state_dict().items()}, tmp_path / weights)
    with pytest.raises(CtxswapError, match="SHA-256 is not a known one"):
        load_encoder(f"infersent:{tmp_path}")
    trust(tmp_path, weights)
    expected = (
        lstm(torch.tensor(np.array([table[token] for token in tokens]), dtype=torch.float32))[0].max(dim=0).values
    )
    actual = load_encoder(f"infersent:{tmp_path}").encode(["I don't eat quinces.", "I"])[0]
    np.testing.assert_allclose(actual, expected.detach(), atol=1e-5)


def theano_gru(prefix, width):
    shapes = {
        "W": (4, 2 * width),
        "U": (width, 2 * width),
        "b": 2 * width,
        "Wx": (4, width),
        "Ux": (width, width),
        "bx": width,
    }
    return {prefix + name: RNG.normal(size=shape).astype("f4") for name, shape in shapes.items()}


def last_state(weights, prefix, words):
    w = {name.removeprefix(prefix): value for name, value in weights.items()}
    state = np.zeros(len(w["bx"]))
    for word in words:
        reset, update = np.split(1 / (1 + np.exp(-(word @ w["W"] + state @ w["U"] + w["b"]))), 2)
        state = update * state + (1 - update) * np.tanh(reset * (state @ w["Ux"]) + word @ w["Wx"] + w["bx"])
    return state


@pytest.fixture
def skip_thought(tmp_path):
    (tmp_path / "dictionary.txt").write_text("<eos>\nUNK\nCats\neat\n.\n")
    tables = RNG.normal(size=(2, 5, 4)).astype("f4")
    for name, rows in zip(("utable.npy", "btable.npy"), tables, strict=True):
        ragged = np.empty(5, dtype=object)
        for index, row in enumerate(rows):
            ragged[index] = row[None] if index % 2 else row
        np.save(tmp_path / name, ragged)
    uni, bi = theano_gru("encoder_", 6), theano_gru("encoder_", 3) | theano_gru("encoder_r_", 3)
    np.savez(tmp_path / "uni_skip.npz", **uni)
    np.savez(tmp_path / "bi_skip.npz", **bi)
    trust(tmp_path, "utable.npy", "btable.npy")
    return tables, uni, bi


def test_skip_thought_equals_the_theano_formulas(tmp_path, skip_thought):
    tables, uni, bi = skip_thought
    uni_words, bi_words = tables[:, [2, 3, 1, 4]]
    halves = [
        last_state(uni, "encoder_", uni_words),
        np.concatenate([last_state(bi, "encoder_", bi_words), last_state(bi, "encoder_r_", bi_words[::-1])]),
    ]
    actual = load_encoder(f"skip-thought:{tmp_path}").encode(["Cats eat quinces."])[0]
    np.testing.assert_allclose(actual, np.concatenate([half / np.linalg.norm(half) for half in halves]), atol=1e-5)


def test_a_listed_pickle_may_still_build_only_arrays(tmp_path, skip_thought):
    with (tmp_path / "utable.npy").open("wb") as file:
        np.lib.format.write_array_header_1_0(file, {"descr": "|O", "fortran_order": False, "shape": (1,)})
        pickle.dump(os.getcwd, file)
    trust(tmp_path, "utable.npy", "btable.npy")
    with pytest.raises(CtxswapError, match="which is no array"):
        load_encoder(f"skip-thought:{tmp_path}")
