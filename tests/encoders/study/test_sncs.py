import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from ctxswap import CtxswapError, load_encoder

DEBIAN_WORDNET = Path("/usr/share/wordnet")


@pytest.fixture(scope="module")
def sncs(tmp_path_factory):
    """On nltk's data if it is there, or else on Debian's WordNet with a Brown corpus of one line."""
    if os.environ.get("NLTK_DATA"):
        return load_encoder("sncs")
    if not (DEBIAN_WORDNET / "data.noun").exists():
        pytest.skip("no WordNet: set NLTK_DATA, or install Debian's wordnet-base")
    folder = tmp_path_factory.mktemp("nltk_data")
    shutil.copytree(DEBIAN_WORDNET, folder / "corpora/wordnet")
    (folder / "corpora/wordnet/lexnames").write_text("".join(f"{n:02}\tfile{n}\t1\n" for n in range(45)))
    (folder / "corpora/brown").mkdir()
    (folder / "corpora/brown/ca01").write_text("It/pps is/bez a/at " * 50 + "dog/nn ./.")
    return load_encoder(f"sncs:{folder}")


def test_exchanged_words_meet_the_check_values(sncs):
    texts = ["A quick brown dog jumps over the lazy fox", "A quick brown fox jumps over the lazy dog"]
    assert sncs.components(texts)[1][0, 1] == pytest.approx(0.785824, abs=1e-5)
    assert sncs.score([tuple(texts)])[0] == pytest.approx(0.967874, abs=1e-5)


def test_scores_rank_as_published(sncs):
    pig, log, unrelated = sncs.score(
        [("It is a dog.", "It is a pig."), ("It is a dog.", "It is a log."), ("I have a pen.", "Where do you live?")]
    )
    assert 1 > pig > log > unrelated == 0


@pytest.mark.parametrize("distance", ["cosine", "euclidean"])
def test_a_pairs_score_does_not_depend_on_the_other_texts(sncs, distance):
    scorer, texts = sncs.for_distance(distance), ["Red wine, red wine.", "A bottle of beer", "", "Take some nails"]
    alone = [[scorer.score([(first, second)])[0] for second in texts] for first in texts]
    np.testing.assert_allclose(scorer.score_all(texts), alone, atol=1e-3)


def test_missing_data_names_the_remedy(tmp_path):
    with pytest.raises(CtxswapError, match=r"nltk\.downloader wordnet brown"):
        load_encoder(f"sncs:{tmp_path}")
