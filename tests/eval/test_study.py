import json
import re
import shutil
import socket
from collections import Counter
from itertools import islice

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ctxswap.training import corpora as training_corpora
from ctxswap.training.act_corpus import ActCorpus
from eval.all import main
from eval.smalltalk.draws import Answers, personality_chat
from eval.study import corpora, samples, significance, tasks


def test_the_corpora_have_their_published_counts(data):
    assert Counter(pair.label for pair in corpora.msrp(data)) == {1: 3900, 0: 1901}
    assert Counter(pair.label for pair in corpora.opusparcus(data)) == {4: 859, 3: 1138, 2: 332, 1: 571}
    assert len(corpora.spaadia(data)) == 6201 - 102
    switchboard = corpora.swda(data)
    assert (len(switchboard), len({act for _, act in switchboard})) == (199_740, 41)
    turns = training_corpora.sgd(data, "test")
    assert sum(turn.speaker == "SYSTEM" for turn in turns) == 24_863
    assert sum(len(texts) >= 10 for texts in training_corpora.sgd_acts(turns).values()) == 254
    pools = samples.circa_pools(data)
    assert (len(training_corpora.circa_all(data)), len(pools)) == (32_773, 490)
    assert sum(len(pool.exchanges) for pool in pools) == 4237
    assert len(personality_chat(data)) == 90


def test_subtitles_are_detokenised():
    assert corpora.detokenise("When 'd you go , and haven 't I ?") == "When'd you go, and haven't I?"


def test_the_own_corpus_is_seeded_and_built_as_described():
    corpus = ActCorpus.load()
    assert (len(corpus.starts), len(corpus.wordings)) == (2, 100)
    assert min(len(set(texts)) for texts in corpus.wordings.values()) >= 5
    assert sum(count > 1 for count in Counter(t for texts in corpus.wordings.values() for t in texts).values()) >= 40
    assert (
        list(islice(corpus.dialogues(1), 9))
        == list(islice(corpus.dialogues(1), 9))
        != list(islice(corpus.dialogues(2), 9))
    )


def test_fitting_weighted_rows_equals_fitting_every_row():
    rng = np.random.default_rng(0)
    labels = (rng.random(2000) < 0.67).astype(int)
    distances = rng.normal(-labels, 1)
    model, folds = (
        make_pipeline(StandardScaler(), LogisticRegression()),
        StratifiedKFold(10, shuffle=True, random_state=0),
    )
    expected = cross_val_score(model, distances[:, None], labels, cv=folds, scoring="balanced_accuracy").mean()
    assert np.mean(tasks.classify(distances, labels, "lr", 10)["uar"]) == pytest.approx(expected, abs=0.004)
    for classifier in ("nn", "svm"):
        assert np.mean(tasks.classify(distances, labels, classifier, 10)["uar"]) == pytest.approx(expected, abs=0.03)


def test_a_swap_is_right_if_the_nearest_text_lists_the_act():
    listed = [("0", "a"), ("1", "a"), ("1", "b"), ("5", "b"), ("7", "c")]
    scores = tasks.swap(
        [[samples.SwapPool.of(listed)]], lambda t: tasks.distance_matrix(np.array(t, float)[:, None], "euclidean")
    )
    assert scores.nearest == [2 / 5]


def test_the_statistics_agree_with_scipy():
    cells = np.random.default_rng(0).normal([[[0], [0]], [[1], [1]], [[0.5], [2]]], 1, (3, 2, 10))
    ours, theirs = (
        significance.welch(cells[0, 0], cells[1, 0]),
        stats.ttest_ind(cells[0, 0], cells[1, 0], equal_var=False),
    )
    assert (ours["t"], ours["df"], ours["p"]) == pytest.approx((theirs.statistic, theirs.df, theirs.pvalue))
    effects = significance.two_way_anova(cells).values()
    assert sum(e["F"] * e["df"] for e in effects) / 5 == pytest.approx(stats.f_oneway(*cells.reshape(6, 10)).statistic)


def test_recall_at_precision_takes_the_best_cut_and_never_parts_a_tie():
    right = np.array([True] * 8 + [False, True, False, True])
    assert Answers(np.arange(12.0)[::-1], right, 20).recall_at_precision() == 9 / 20
    assert Answers(np.zeros(12), right, 20).recall_at_precision() == 0


def results_in(folder):
    return json.loads((folder / "results.json").read_text())["results"]


@pytest.mark.slow
def test_the_quick_run_is_offline_complete_and_resumes(data, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was touched"))
    arguments = ["--quick", "--data", str(data), "--out", str(tmp_path)]
    assert main(arguments) == 0
    results, page = results_in(tmp_path), (tmp_path / "report.html").read_text()
    assert len({(row["task"], row["corpus"]) for row in results}) == 10
    assert all({"model", "distance", "classifier", "metric", "mean", "std", "n"} <= set(row) for row in results)
    sgd = {row["model"]: row["mean"] for row in results if row["corpus"] == "sgd"}
    assert sgd["infersent"] > sgd["ngrams"] > 0.3 > sgd["chance"]
    assert (page.count("<img"), "http" in re.sub(r"base64,[^\"]*", "", page)) == (10, False)
    assert "infersent" in capsys.readouterr().out
    monkeypatch.setattr(tasks, "classify", None)
    assert main([*arguments, "--tasks", "paraphrase"]) == 0
    assert results_in(tmp_path) == [row for row in results if row["task"] == "paraphrase"]


def test_without_outside_corpora_it_runs_on_its_own_and_says_so(tmp_path, capsys):
    assert main(["--models", "ngrams", "--quick", "--data", str(tmp_path), "--out", str(tmp_path)]) == 0
    assert {row["corpus"] for row in results_in(tmp_path)} == {"acts"}
    assert "python -m eval.download msrp" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "says"), [("msr_paraphrase_test.txt", "checksum"), ("msr_paraphrase_train.txt.gz", "damaged")]
)
def test_a_bad_file_is_an_error_and_the_other_results_are_kept(data, tmp_path, capsys, name, says):
    shutil.copytree(data / "msrp", tmp_path / "msrp", copy_function=shutil.copyfile)
    (path := tmp_path / "msrp" / name).write_bytes(path.read_bytes()[:5000])
    assert main(["--models", "ngrams", "--quick", "--data", str(tmp_path), "--out", str(tmp_path)]) == 1
    assert says in capsys.readouterr().err
    assert results_in(tmp_path)


def test_an_unknown_model_is_refused(tmp_path, capsys):
    assert main(["--models", "ngram", "--tasks", "swapping", "--data", str(tmp_path), "--out", str(tmp_path)]) == 1
    assert "Did you mean 'ngrams'" in capsys.readouterr().err


def test_encoders_are_ranked_on_a_users_pool_whose_text_stays_text(write, tmp_path, capsys):
    rows = [
        f"{act},<script>{text}" for act in ("tea", "coffee", "juice") for text in (f"{act} please", f"some {act}", act)
    ]
    pool = write("pool.csv", "\n".join(["act,text", *rows]))
    assert main(["--pool", str(pool), "--models", "chance,ngrams", "--out", str(tmp_path)]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[2:4]] == ["ngrams", "chance"]
    page = (tmp_path / "report.html").read_text()
    assert ("&lt;script&gt;" in page, "<script>" in page) == (True, False)
