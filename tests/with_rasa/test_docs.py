"""The manual's examples run."""

import re

import pytest
from helpers import ROOT

from ctxswap.pool.config import read_config
from ctxswap.smalltalk import read_lexicon

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pattern=""):
    found = (block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL))
    return [block for block in found if re.search(pattern, block, re.MULTILINE)]


@pytest.mark.parametrize("code", blocks("python"), ids=range(len(blocks("python"))))
def test_a_python_example_runs(code, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(code, {"__name__": "example"})


def test_the_examples_of_files_load(write, tmp_path):
    pools, (lexicon,) = blocks("yaml", "^(acts|frames):"), blocks("yaml", "^topics:")
    assert len(pools) >= 2
    for pool in pools:
        write("ctxswap.yml", pool)
        assert read_config(tmp_path).problems == []
    assert read_lexicon(write("lexicon.yml", lexicon)).off_topic


def test_every_link_leads_to_a_file():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text())]
    assert [link for page, link in links if not (page.parent / link).exists()] == []
