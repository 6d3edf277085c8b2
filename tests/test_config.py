import pytest
from helpers import all_messages, say

from ctxswap import Conversation, Swapper
from ctxswap.config import read_config
from ctxswap.errors import ProjectError

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("config", "line", "says"),
    [
        ("version: 1\nacts:\n  a: [x\n", 3, "Broken YAML"),
        ("acts:\n\ta: [x]\n", 2, "spaces, not tabs"),
        ("version: 1\nstratgy: fresh", 2, "Did you mean 'strategy'"),
        ("\nmemory: 3\nencoder: infersnt", 2, "Did you mean 'infersent'"),
        ("encoder: no_such_module:Thing", 1, "module:Class"),
        ("encoder: infersent:nowhere", 1, "model.onnx"),
        ("encoder: pathlib:Path", 1, "encode(texts)"),
        ("acts: {greeting: [x]}\nresponses:\n  utter_x: greting", 3, "Did you mean 'greeting'"),
        ("acts:\n  a: [x]\n  a: [y]", 3, "given twice, first at"),
        ("acts:\n  a:\n    - fine\n    - a { b", 4, "lone brace"),
        ("acts:\n  a:\n    - Note: this", 3, "in quotes"),
        ("acts:\n  a:\n    - {text: x, afer: y}", 3, "Did you mean 'after'"),
        ("acts:\n  builtin/greet: [x]", 2, "another name"),
        ("acts:\n  - a", 2, "no dash"),
        ("version: 2\nnew_key: 1", 1, "Upgrade"),
        ("distance: manhattan", 1, "euclidean or cosine"),
        ("memory: -1", 1, "from 0 to"),
        ("keep_first: maybe", 1, "true"),
        ("memory: 1\nmemory: 2", 2, "twice"),
        ("include: [gone.csv]", 1, "no file"),
        ("frames:\n  f:\n    - Buy <nown>.", 3, "Did you mean 'noun'"),
        ("frames:\n  f:\n    - Buy <noun>.\n    - Buy it.", 4, "same 1 to 3 arguments"),
        ("acts: " + "[" * 5000, 1, "deeper than 100"),
        (BOMB, 7, "Aliases expand"),
        ("a: 1\nb: \x07", 2, "control character"),
    ],
)
def test_an_error_names_file_line_and_remedy(load, tmp_path, config, line, says):
    with pytest.raises(ProjectError) as raised:
        load(config, utter_x="x")
    (problem,) = raised.value.problems
    assert (problem.place.file, problem.place.line) == (str(tmp_path / "ctxswap.yml"), line)
    assert says in str(problem)
    assert problem.remedy


@pytest.mark.parametrize(
    ("config", "line", "says"),
    [
        ("acts:\n  a:\n    - {text: x, after: [invite_lnch]}", 3, "Did you mean 'invite_lunch'"),
        ("acts:\n  a:\n    - x\n    - '{{x}} for {name}'", 4, "skipped"),
        ("acts:\n  a:", 2, "no wordings"),
        ("locked:\n  - utter_y", 2, "names no response"),
    ],
)
def test_what_can_be_skipped_is_a_warning(load, config, line, says):
    (warning,) = load(config, utter_x="x").warnings
    assert warning.place.line == line
    assert says in str(warning)


def test_all_errors_come_at_once(load):
    with pytest.raises(ProjectError) as raised:
        load("memory: x\ndistance: y\nz: 1", utter_x="x")
    assert [problem.place.line for problem in raised.value.problems] == [1, 2, 3]


def test_an_unknown_tag_in_the_domain_names_its_line(load):
    with pytest.raises(ProjectError, match=r"domain\.yml:4: error: Unknown act 'nope'"):
        load(utter_x={"text": "x", "metadata": {"act": "nope"}})


def test_scalars_stay_as_typed(write, tmp_path):
    write(
        "domain.yml",
        "responses:\n  utter_a:\n    - text: yes\n  utter_b:\n    - text: 007\n  utter_c:\n    - text: 12:30",
    )
    write("ctxswap.yml", "builtin: false\nacts:\n  x:\n    - 007\n    - no\n    - text: 1.50\n    - null")
    swapper = Swapper.from_project(tmp_path)
    assert [say(swapper, name, 1)[0] for name in ("utter_a", "utter_c")] == ["yes", "12:30"]
    assert set(say(swapper, "utter_b", 4)) == {"007", "no", "1.50", "null"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_csv_pool_reads_as_spreadsheets_save_it(load, write, encoding, separator):
    rows = ["My wordings", "", "Act|TEXT| After ", "x|Café.|", "||", 'X|"Tea, or; ""not""."|invite_lunch', ""]
    write("pool.csv", "\r\n".join(rows).replace("|", separator).encode(encoding))
    swapper = load("include: pool.csv", utter_x="Café.")
    assert say(swapper, "utter_x", 1, Conversation(intents=("invite_lunch",))) == ['Tea, or; "not".']
    assert say(swapper, "utter_x", 1) == ["Café."]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("name,words\na,b", r"pool\.csv:1: error: No header"),
        ("act,text\na,Hi, there", r"pool\.csv:2: error: The cell 'there' is in no column"),
        ('act,text\na,"Hi\nb,Bye\n', r"pool\.csv:2: error: A quotation mark is never closed"),
    ],
)
def test_an_ambiguous_csv_is_refused(load, write, content, says):
    write("pool.csv", content)
    with pytest.raises(ProjectError, match=says):
        load("include: pool.csv", utter_x="x")


def test_includes_nest_relative_to_their_file_and_may_form_a_cycle(load, write):
    write("pools/a.yml", "include: [b.yml]\nacts: {a: [A1, A2]}")
    write("pools/b.yml", "include: [a.yml]\nacts: {b: [B1, B2]}")
    assert all_messages(load("include: [pools/a.yml]", utter_x="B1").plans("utter_x")[0]) == {"B1", "B2"}


def test_endpoints_override_the_file_and_may_name_another(load, write, monkeypatch):
    monkeypatch.setenv("STRATEGY", "nearest")
    write("elsewhere/pool.yml", "memory: 7\nstrategy: fresh")
    write(
        "endpoints.yml",
        "nlg:\n  type: ctxswap.rasa.ContextualParaphraser\n  config: elsewhere/pool.yml\n  strategy: ${STRATEGY}",
    )
    config = load("memory: 3", utter_x="x").config
    assert (config.memory, config.strategy) == (7, "nearest")


def test_a_large_pool_is_the_same_from_its_cache_and_after_damage_to_it(write, tmp_path, monkeypatch):
    monkeypatch.setenv("CTXSWAP_CACHE", str(tmp_path / "cache"))
    acts = "".join(f"  act_{n}:\n    - Number {n} is here.\n    - {{text: 007, after: act_0}}\n" for n in range(5500))
    write("ctxswap.yml", f"acts:\n{acts}")

    def listings():
        return {form: [w for _, w in own] for form, own in read_config(tmp_path).pool.by_normal_form.items()}

    first = listings()
    assert (first["number 7 is here"][0].place.line, len(first["007"])) == (24, 5500)
    cached = list((tmp_path / "cache").iterdir())
    assert (len(cached), listings()) == (2, first)
    for path in cached:
        path.write_bytes(path.read_bytes().replace(b"7 is", b"8 is"))
    assert listings() == first
