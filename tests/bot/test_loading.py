import subprocess
import sys
import threading

import pytest
from helpers import ByLength, domain_text, eventually

from ctxswap import Swapper
from ctxswap.bot import origins
from ctxswap.bot.loading import load_bot
from ctxswap.bot.origins import BotFiles, TrainedModel
from ctxswap.bot.planning_ahead import THREAD_NAME, plan_ahead
from ctxswap.bot.project import read_project
from ctxswap.errors import ProjectError
from ctxswap.workbench.checks import check_project


def test_every_way_in_finds_the_same_errors(write, tmp_path):
    write("domain.yml", domain_text({"utter_a": "Hi!"}))
    write("ctxswap.yml", "memory: lots\nencoder: ngram\nresponses: {utter_a: nope}")
    expected = check_project(tmp_path)
    assert [(problem.place.line, problem.remedy) for problem in expected][1] == (2, "Did you mean 'ngrams'?")
    assert len(expected) == 3
    model = TrainedModel(read_project(tmp_path).responses, tmp_path)
    for load in (
        lambda: Swapper.from_project(tmp_path),
        lambda: BotFiles(tmp_path).load(False),
        lambda: model.load(False),
    ):
        with pytest.raises(ProjectError) as raised:
            load()
        assert set(raised.value.problems) == set(expected)


def test_settings_are_read_again_for_a_new_model_only_if_they_changed(write, tmp_path, monkeypatch):
    write("ctxswap.yml", "memory: 7")
    first = TrainedModel({}, tmp_path).load(False).config
    with monkeypatch.context() as patch:
        patch.setattr(origins, "read_settings", None)
        assert TrainedModel({}, tmp_path, last_good=first).load(False).config is first
    write("ctxswap.yml", "memory: 70")
    assert TrainedModel({}, tmp_path, last_good=first).load(False).config.memory == 70


def test_a_running_bot_is_planned_off_the_thread_that_replies(write, tmp_path):
    class Noting(ByLength):
        fingerprint, threads, texts = str(tmp_path), set(), set()

        def encode(self, texts):
            self.threads.add(threading.current_thread())
            self.texts.update(texts)
            return super().encode(texts)

    texts = {f"utter_{number}": f"Would you like to pay bill {number}?" for number in range(20)}
    write("domain.yml", domain_text(texts))
    bot = load_bot(tmp_path)
    bot.model = Noting()
    swapper = Swapper.running(bot)
    eventually(lambda: Noting.texts >= set(texts.values()))
    assert all(swapper.respond(name)["text"] != text for name, text in texts.items())
    assert threading.current_thread() not in Noting.threads


def test_a_program_may_end_while_plans_are_being_made(write, tmp_path):
    write("domain.yml", domain_text({f"utter_{n}": f"Would you like to pay bill {n}?" for n in range(3000)}))
    code = (
        "import atexit, pathlib, time, ctxswap, ctxswap.bot.loading as loading\n"
        "swapper = ctxswap.Swapper.running(loading.load_bot(pathlib.Path()))\n"
        "while not swapper._responses: time.sleep(0.01)\n"
        "atexit.register(lambda: print(len(swapper._responses)))"
    )
    assert 0 < int(subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path)) < 3000


def test_a_newer_state_ends_the_planning_of_the_one_before():
    old, new, release = [], [], threading.Event()
    plan_ahead(lambda name: (old.append(name), release.wait(60)), "abc")
    eventually(lambda: old)
    plan_ahead(new.append, "xyz")
    release.set()
    eventually(lambda: all(thread.name != THREAD_NAME for thread in threading.enumerate()))
    assert (old, new) == (["a"], ["x", "y", "z"])
