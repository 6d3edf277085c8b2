import os
import subprocess
import sys

import numpy as np
import pytest

from ctxswap import load_encoder
from ctxswap.encoders.cache import CachedEncoder
from ctxswap.encoders.infersent import BUNDLED


class Counting:
    def __init__(self, fingerprint="one"):
        self.fingerprint, self.seen = fingerprint, []

    def encode(self, texts):
        self.seen += texts
        return np.array([[len(text), 1.0] for text in texts])


@pytest.mark.parametrize("name", ["infersent", "ngrams"])
def test_a_vector_is_float32_and_never_depends_on_its_batch(name):
    encoder = load_encoder(name)
    texts = ["Hi!", "", "A much longer sentence, with 😀 and 漢字. " * 200, "\ud800"]
    together = encoder.encode(texts)
    assert together.dtype == np.float32
    assert np.isfinite(together).all()
    assert all((encoder.encode([text])[0] == row).all() for text, row in zip(texts, together, strict=True))
    assert encoder.encode([]).shape == (0, together.shape[1])


@pytest.mark.parametrize(
    ("text", "nearer", "farther"),
    [
        ("Where is the nearest pharmacy?", "Is there a drugstore close by?", "Where is my parcel?"),
        ("The shop is open on Sundays.", "On Sundays the store is open.", "The shop is not open on Sundays."),
        ("I can send you the file.", "I'm able to send the file to you.", "You can send me the file."),
    ],
)
def test_infersent_is_trained(text, nearer, farther):
    own, near, far = load_encoder("infersent").encode([text, nearer, farther])
    assert np.linalg.norm(own - near) < np.linalg.norm(own - far)


def test_infersent_is_at_most_15_mb_and_calibrated():
    assert sum(path.stat().st_size for path in BUNDLED.iterdir()) <= 15e6
    assert set(load_encoder("infersent").thresholds) == {"euclidean", "cosine"}


def test_the_base_install_imports_neither_torch_nor_rasa():
    code = (
        "import sys, ctxswap, ctxswap.cli, ctxswap.rasa; ctxswap.Swapper({}).plan_text('Hi!');"
        "print({'torch', 'rasa', 'transformers'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_vectors_are_cached_on_disk_by_encoder_and_text(tmp_path):
    first, second, other = Counting(), Counting(), Counting("two")
    CachedEncoder(first, tmp_path).encode(["a", "bb", "a"])
    assert CachedEncoder(second, tmp_path).encode(["bb", "ccc"]).tolist() == [[2, 1], [3, 1]]
    CachedEncoder(other, tmp_path).encode(["a"])
    assert (first.seen, second.seen, other.seen) == (["a", "bb"], ["ccc"], ["a"])


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"junk" * 100,
        lambda content: content[: len(content) // 2],
        lambda content: content.replace(np.float32(3).tobytes(), np.float32(9).tobytes()),
    ],
)
def test_a_damaged_cache_is_a_miss_and_heals(tmp_path, damage):
    CachedEncoder(Counting(), tmp_path).encode(["abc"])
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert CachedEncoder(Counting(), tmp_path).encode(["abc"]).tolist() == [[3, 1]]
    CachedEncoder(later := Counting(), tmp_path).encode(["abc"])
    assert later.seen == []


def test_a_cache_that_cannot_be_written_warns_once(tmp_path, caplog):
    (tmp_path / "file").touch()
    encoder = CachedEncoder(Counting(), tmp_path / "file" / "cache")
    assert [encoder.encode([text])[0, 0] for text in ("a", "bb")] == [1, 2]
    assert len(caplog.records) == 1


def test_onnxruntimes_telemetry_is_off_before_it_is_imported(tmp_path):
    code = (
        "import os, sys\n"
        "def note(event, arguments):\n"
        "    if event == 'import' and arguments[0] == 'onnxruntime': print(os.environ.get('ORT_DISABLE_TELEMETRY'))\n"
        "sys.addaudithook(note)\n"
        "import ctxswap; ctxswap.Swapper({}).plan_text('Hi!')"
    )
    variables = {"HOME": str(tmp_path), "CTXSWAP_CACHE": os.environ["CTXSWAP_CACHE"]}
    assert subprocess.check_output([sys.executable, "-c", code], env=variables, text=True).split() == ["1"]
    assert list(tmp_path.iterdir()) == []
