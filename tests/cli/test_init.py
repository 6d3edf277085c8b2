import pytest
from servers import NLG_CLASS

from ctxswap import Swapper
from ctxswap.cli import init
from ctxswap.workbench.sensitive import sensitivity

DOMAIN = """
    responses:
      utter_greet: [{text: "Hi! How can I help you?"}]
      utter_ask_email: [{text: "What is your email address?"}]
      utter_default: [{text: "I didn't understand that."}]
      utter_notice: [{text: "Thanks! By going on you accept our privacy policy."}]
    """
OTHER = "nlg:  # ours\n  url: http://localhost:5055/nlg\n\n# the store\ntracker_store: {type: redis}\n"


@pytest.fixture(autouse=True)
def domain(write):
    write("domain.yml", DOMAIN)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_init_connects_a_bot_and_is_safe_to_run_twice(run, tmp_path):
    status, printed = run("init")
    assert (status, (tmp_path / "endpoints.yml").read_text()) == (0, NLG_CLASS)
    assert ("4 responses. Of the 4 with one wording" in printed, printed.count("\n  ~ ")) == (True, 3)
    assert "utter_notice  (legal: 'privacy')" in printed
    assert "  # - utter_notice" in (tmp_path / "ctxswap.yml").read_text()
    first = files(tmp_path)
    assert (run("init")[0], files(tmp_path)) == (0, first)
    assert run("check", "--strict") == (0, "No problems.\n")


def test_the_comments_of_the_new_file_work_when_switched_on(run, tmp_path):
    run("init")
    path = tmp_path / "ctxswap.yml"
    path.write_text(path.read_text().replace("\n  # ", "\n  ").replace("  # looks", "  looks"))
    path.write_text(path.read_text().replace("  looks legal", ""))
    config = Swapper.from_project(tmp_path).config
    assert (config.keep_first, list(config.pool.acts), list(config.locked)) == (True, ["sold_out"], ["utter_notice"])


def test_locks_can_be_accepted_later_and_are_not_proposed_again(run, tmp_path):
    run("init")
    assert not Swapper.from_project(tmp_path).config.locked
    run("init", "--lock")
    assert list(Swapper.from_project(tmp_path).config.locked) == ["utter_notice"]
    assert "legal" not in run("init")[1] + (tmp_path / "ctxswap.yml").read_text()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# nlg:\n#   url: x\n", "# nlg:\n#   url: x\n\n" + NLG_CLASS),
        ("action_endpoint:\n    url: ${URL}  # why", "action_endpoint:\n    url: ${URL}  # why\n\n" + NLG_CLASS),
        ("\ufeffa: 1\r\n", "\ufeffa: 1\r\n\r\n" + NLG_CLASS.replace("\n", "\r\n")),
        ("nlg:\n# next\na: 1\n", NLG_CLASS + "# next\na: 1\n"),
        ("---\na: 1\n...\n", "---\na: 1\n\n" + NLG_CLASS + "...\n"),
        ("{}", '{nlg: {type: "ctxswap.rasa.ContextualParaphraser"}}'),
        (NLG_CLASS + "  memory: 3\n", NLG_CLASS + "  memory: 3\n"),
        (NLG_CLASS.replace("rasa.", "rasa.generator."),) * 2,
    ],
)
def test_endpoints_keeps_its_comments_and_layout(run, write, before, after):
    path = write("endpoints.yml", before.encode())
    assert (run("init")[0], path.read_bytes().decode()) == (0, after)


def test_another_generator_is_replaced_only_when_asked(run, write, tmp_path):
    path = write("endpoints.yml", OTHER)
    before = files(tmp_path)
    status, printed = run("init")
    assert (status, "--replace-nlg" in printed, files(tmp_path)) == (1, True, before)
    assert run("init", "--replace-nlg")[0] == 0
    kept = "# nlg:  # ours\n#   url: http://localhost:5055/nlg\n"
    assert path.read_text() == kept + NLG_CLASS + "\n# the store\ntracker_store: {type: redis}\n"


@pytest.mark.parametrize(("answer", "status"), [("y", 0), ("", 1)])
def test_at_a_terminal_it_asks(run, write, tmp_path, monkeypatch, answer, status):
    write("endpoints.yml", OTHER)
    monkeypatch.setattr(init, "_is_interactive", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: answer)
    assert run("init")[0] == status
    assert list(Swapper.from_project(tmp_path).config.locked) == ["utter_notice"] * (not status)


def test_a_broken_file_is_named_and_nothing_is_written(run, write, tmp_path):
    write("endpoints.yml", "a: 1\n b: [")
    before = files(tmp_path)
    status, printed = run("init")
    assert (status, printed.startswith("endpoints.yml:2: error"), files(tmp_path)) == (1, True, before)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("This call may be recorded.", "legal"),
        ("Lees onze algemene voorwaarden.", "legal"),
        ("Take 200 mg twice a day.", "medical"),
        ("If it gets worse, call 911.", "medical"),
        ("In terms of size it is small, {doctor}.", None),
        ("Que legal!", None),
        ("See you on 3 Apr.", None),
    ],
)
def test_what_looks_legal_or_medical(text, kind):
    found = sensitivity("utter_a", [{"text": text}])
    assert (found and found.kind) == kind
