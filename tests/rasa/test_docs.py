"""The manual's examples run."""

import asyncio
import re
import shlex

import pytest
from helpers import ROOT
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from ctxswap import Swapper
from ctxswap.config import read_config
from ctxswap.smalltalk import read_lexicon
from ctxswap.workbench.drafts import read_drafts

DOMAIN = {"responses": {"utter_greet": [{"text": "Hi!"}]}}
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pattern=""):
    found = (block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL))
    return [block for block in found if re.search(pattern, block, re.MULTILINE)]


@pytest.mark.parametrize("code", blocks("python"), ids=range(len(blocks("python"))))
def test_a_python_example_runs_and_its_actions_speak(code, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(code, names := {"__name__": "example"})
    for action in (kind() for kind in names.values() if getattr(kind, "__module__", "") == "example"):
        result = action.run(dispatcher := CollectingDispatcher(), Tracker.from_dict({"sender_id": "a"}), DOMAIN)
        if asyncio.iscoroutine(result):
            asyncio.run(result)
        assert dispatcher.messages[0]["ctxswap"]["parts"][0]["act"]


def test_the_examples_of_files_load(write, tmp_path):
    pools, (lexicon,) = blocks("yaml", "^(acts|frames|added):"), blocks("yaml", "^topics:")
    assert len(pools) >= 2
    for pool in pools:
        write("ctxswap.yml", pool)
        assert read_config(tmp_path).problems == []
    assert read_lexicon(write("lexicon.yml", lexicon)).off_topic
    assert read_drafts(write("drafts.yml", *blocks("yaml", "^drafts:"))).rejected
    write("pool.csv", *blocks("csv", "^act,"))
    write("ctxswap.yml", "include: pool.csv")
    assert read_config(tmp_path).pool.acts["decline_invitation"].wordings[1].after == {"invite_lunch"}


def test_the_commands_print_what_the_manual_shows(run, write):
    """A YAML example that starts with a file's name is that file from then on. `...` stands for anything."""
    text = "".join((ROOT / "docs" / name).read_text() for name in ("getting-started.md", "workbench.md"))
    commands = 0
    for language, block in re.findall(r"```(yaml|console)\n(.*?)```", text, re.DOTALL):
        if language == "yaml":
            write(block.split()[1], block)
        for command, shown in re.findall(r"^\$ ctxswap (.*)\n((?:(?!\$).*\n)*)", block, re.MULTILINE):
            status, printed = run(*shlex.split(command))
            assert status == 0
            assert re.fullmatch(re.escape(shown).replace(re.escape("..."), ".*"), printed, re.DOTALL), printed
            commands += 1
    assert commands >= 9


def test_every_command_and_flag_in_the_manual_exists(run, capsys):
    lines = [line for block in blocks("sh") for line in re.findall(r"^[^#\n]*?\bctxswap ([a-z][^#\n|<]*)", block, re.M)]
    lines += [line for page in PAGES for line in re.findall(r"`ctxswap ([a-z][^`]*)`", page.read_text())]
    assert len(lines) > 20
    for line in lines:
        with pytest.raises(SystemExit, match="0"):
            run(line.split()[0], "--help")
        assert set(re.findall(r"--[a-z-]+", line)) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


def test_every_link_leads_to_a_file_and_a_heading():
    def exists(page, name, heading):
        target = page.parent / name if name else page
        if not heading or not target.exists():
            return target.exists()
        titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
        return heading in {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}

    links = [(page, *link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text())]
    assert [link for link in links if not exists(*link)] == []


def test_the_manuals_second_attempts_are_real():
    table = (
        (ROOT / "docs/situations.md").read_text().partition("| The second time |\n|---|---|\n")[2].partition("\n\n")[0]
    )
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()]
    assert len(rows) > 3
    for text, second in rows:
        assert second in {found.usable[0].text for found in Swapper({}).retell_text(text).values()}
