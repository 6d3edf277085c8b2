"""The review server's routes and guards. test_page.py has the page in a browser."""

import json
import re

import pytest
from servers import request, reviewing

from ctxswap import Swapper


@pytest.fixture
def url(load, tmp_path):
    config = "acts: {no: [Nope.]}\nresponses: {utter_no: no}\nlocked: [utter_legal_*]\nvetoed: {'*': [Yo!]}\n"
    load(config, utter_greet="Hi!", utter_km=["That is {km} km.", "{km} km it is."], utter_legal_a="Thanks!")
    with reviewing(tmp_path) as url:
        yield url


def choose(url, headers=None, **fields):
    revision = request(f"{url}changes")[1]["revision"]
    return request(f"{url}choices", {"revision": revision} | fields, headers={"Origin": url[:-1]} | (headers or {}))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://example.com"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": ""}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "http://example.com", "Host": "example.com"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_only_the_page_itself_may_write(url, tmp_path, headers, status):
    before = (tmp_path / "ctxswap.yml").read_bytes()
    assert choose(url, headers, do="lock", response="utter_greet")[0] == status
    assert (tmp_path / "ctxswap.yml").read_bytes() == before


def test_the_page_is_on_loopback_and_under_no_other_name(url):
    assert url.startswith("http://127.0.0.1:")
    assert [request(url, headers={"Host": host})[0] for host in ("localhost:9", "127.0.0.1.example.com")] == [200, 403]


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"do": 1}', b"[" * 50_000], ids=range(4))
def test_a_malformed_body_is_refused(url, body):
    assert request(f"{url}choices", body, headers={"Origin": url[:-1]})[0] == 400


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"do": "add", "text": "That is far."}, "lacks {km}"),
        ({"do": "add", "text": "{km} km {"}, "lone brace"),
        ({"do": "add", "text": "that is {km} km"}, "the text itself"),
        ({"do": "add", "text": "{km} km it is!"}, "a variation"),
        ({"do": "add", "text": " "}, "empty"),
        ({"do": "add", "text": "{km}\ud800"}, "control character"),
        ({"do": "add", "text": "{km}" + "m" * 5000}, "5,000"),
        ({"do": "add", "text": "{km}!", "replaces": "Gone."}, "no sentence"),
        ({"do": "add", "text": "Yo!", "response": "utter_greet", "replaces": "Hi!"}, "is vetoed for '*'"),
        ({"do": "add", "text": "Ta!", "response": "utter_legal_a", "replaces": "Thanks!"}, "locked"),
        ({"do": "unlock", "response": "utter_legal_a"}, "locked by 'utter_legal_*'"),
        ({"do": "veto", "text": "Nope.", "response": "utter_no"}, "last wording"),
        ({"do": "lock", "response": "utter_gret"}, "Did you mean"),
        ({"do": "dance"}, "must be one of"),
    ],
)
def test_a_choice_that_could_not_work_is_explained_and_not_saved(url, tmp_path, fields, words):
    before = (tmp_path / "ctxswap.yml").read_bytes()
    status, reply = choose(url, **{"response": "utter_km", "replaces": "That is {km} km."} | fields)
    assert (status, words in reply["error"], (tmp_path / "ctxswap.yml").read_bytes()) == (422, True, before), reply


def test_a_wording_of_an_own_act_joins_that_act(url, tmp_path):
    assert choose(url, do="add", response="utter_no", replaces="", text="Never.")[0] == 200
    assert [w.text for w in Swapper.from_project(tmp_path).config.pool.acts["no"].wordings] == ["Nope.", "Never."]
    assert choose(url, do="remove", response="utter_no", replaces="", text="Nope.")[0] == 200
    assert choose(url, do="remove", response="utter_no", replaces="", text="Never.")[0] == 422
    assert [w.text for w in Swapper.from_project(tmp_path).config.pool.acts["no"].wordings] == ["Never."]


def test_a_known_wording_is_not_saved_again_and_a_doubtful_one_is_questioned(url):
    assert "already" in choose(url, do="add", response="utter_greet", replaces="Hi!", text="Hello!")[1]["message"]
    reply = choose(url, do="add", response="utter_km", replaces="That is {km} km.", text="That is not {km} km.")[1]
    assert "by a negation" in reply["caution"]


def test_only_what_changed_is_sent_again(url):
    fragments = choose(url, do="veto", response="utter_greet", text="Hello!")[1]["fragments"]
    assert [re.findall('data-response="(.*?)"', html) for html in fragments.values()] == [["utter_greet"]]


def test_a_choice_on_an_outdated_page_is_refused(url, write, tmp_path):
    revision = request(f"{url}changes")[1]["revision"]
    write("ctxswap.yml", "# mine\n")
    status, reply = choose(url, revision=revision, do="lock", response="utter_greet")
    assert (status, "cards" in reply["fragments"], (tmp_path / "ctxswap.yml").read_text()) == (409, True, "# mine\n")


def test_the_export_has_small_talk_and_a_logs_counts_but_no_users_words(load, write, run, tmp_path):
    load(utter_kite="I sell <b>kites</b>.", utter_small_talk="Hm.")
    write("config.yml", "pipeline: [{name: ctxswap.rasa.SmallTalk, lexicon: talk.csv}]")
    write("talk.csv", "question,answer\nwho are you,A kite bot.")
    events = [{"event": "user", "text": "my secret"}, *[{"event": "action", "name": "utter_kite"}] * 8]
    write("log.json", json.dumps({"sender_id": "ana@example.com", "events": events}))

    def exported():
        assert run("review", "--export", "--log", "log.json")[0] == 0
        return (tmp_path / "review.html").read_text()

    html = exported()
    assert ("A kite bot." in html, "&lt;b&gt;kites" in html, '"number">7<' in html) == (True, True, True)
    assert ("my secret" in html, "ana@" in html, "<button" in html) == (False, False, False)
    write("talk.csv", "question,answer\nwho are you,A kite seller.")
    assert len({re.search(r"fingerprint, (\w+)", text)[1] for text in (html, exported(), exported())}) == 2
    assert run("review", "--export", "domain.yml")[0] == 1
