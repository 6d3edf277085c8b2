import asyncio
import copy
import logging
import random

import pytest
import structlog
from helpers import eventually
from rasa.core.agent import Agent
from rasa.core.channels import CollectingOutputChannel
from rasa.core.nlg import NaturalLanguageGenerator, TemplatedNaturalLanguageGenerator
from rasa.core.nlg.generator import ResponseVariationFilter
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, Restarted, SessionStarted, UserUtteranceReverted, UserUttered
from rasa.shared.core.slots import AnySlot
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa.utils.endpoints import EndpointConfig

from ctxswap import Conversation, CtxswapError, Swapper
from ctxswap.rasa.generator import conversation_of

VALUES = [None, "a", "A", "true", True, False, 1, 0, 1.0, "", "{b}", ["a"], {"k": 1}]
PIECES = ["Hi! ", "Thanks. ", "{a}", "{b}", "{nope}", "{{a}}", "{{", "}}", "{a:>5}", "{}", "{0}", "\n\n", " ", "{a.b}"]
CHANNELS = ["collector", "slack", "rest"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def create(responses=None, **settings):
    endpoint = EndpointConfig(type="ctxswap.rasa.ContextualParaphraser", **settings)
    generator = NaturalLanguageGenerator.create(endpoint, Domain.empty())
    generator.responses = responses or {}
    return generator


def generate(generator, name, slots=None, channel="collector", **values):
    tracker = DialogueStateTracker(
        "ana", [AnySlot(key, [], initial_value=value) for key, value in (slots or {}).items()]
    )
    return asyncio.run(generator.generate(name, tracker, channel, **values))


def random_variation(rng):
    def text():
        return "".join(rng.choices(PIECES, k=rng.randint(0, 4)))

    fields = {
        "channel": rng.choice(CHANNELS),
        "condition": [
            {"type": "slot", "name": n, "value": rng.choice(VALUES)} for n in rng.sample("abc", rng.randint(0, 2))
        ],
        "buttons": [{"title": text(), "payload": '/x{{"k": "{a}"}}'}],
        "custom": {"blocks": [{"text": text(), "n": 3}, [text()]]},
        "image": text(),
        "attachment": {"url": text()},
        "quick_replies": [{"title": text()}],
        "elements": [{"title": "{a}"}],
        "id": "some-id",
        "metadata": {"note": "{a}"},
    }
    return {key: value for key, value in fields.items() if rng.random() < 0.3} | (
        {"text": text()} if rng.random() < 0.9 else {}
    )


def test_with_everything_locked_the_replies_are_rasas_own(monkeypatch):
    monkeypatch.setattr("rasa.core.nlg.interpolator.structlogger", structlog.testing.ReturnLogger())
    rng, ours, compared = random.Random(0), create(locked=["*"]), 0
    for _ in range(600):
        ours.responses = responses = {"utter_x": [random_variation(rng) for _ in range(rng.randint(1, 5))]}
        untouched = copy.deepcopy(responses)
        for _ in range(4):
            slots = {name: rng.choice(VALUES) for name in rng.sample("abc", rng.randint(0, 3))}
            channel, values = rng.choice(CHANNELS), {"a": "kwarg"} if rng.random() < 0.2 else {}
            reply = generate(ours, "utter_x", slots, channel, **values)
            allowed = ResponseVariationFilter(responses).responses_for_utter_action("utter_x", channel, slots)
            assert (reply is None) == (not allowed)
            try:
                expected = [
                    generate(TemplatedNaturalLanguageGenerator({"utter_x": [one]}), "utter_x", slots, channel, **values)
                    for one in allowed
                ]
            except (ValueError, IndexError):
                continue  # Rasa loses the message over a brace; ours was sent
            if reply is not None:
                del reply["ctxswap"]
                assert reply in expected
                compared += 1
        assert responses == untouched
    assert compared > 1000


def test_an_unknown_response_is_silence():
    assert generate(create({"utter_rest": [{"text": "Hi!"}]}), "utter_restart") is None


def test_a_lone_brace_in_the_domain_loses_no_message():
    assert generate(create({"utter_x": [{"text": "a { b"}]}), "utter_x", {"a": 1})["text"] == "a { b"


def test_settings_under_nlg_count_and_a_mistake_in_them_stops_start_up():
    assert generate(create({"utter_x": [{"text": "Hi!"}]}, keep_first=True), "utter_x")["text"] == "Hi!"
    with pytest.raises(CtxswapError, match=r"endpoints\.yml.*Did you mean 'keep_first'"):
        create(keepfirst=True)


def test_an_unknown_tag_in_a_model_is_logged_and_its_text_is_sent(caplog):
    with caplog.at_level(logging.ERROR):
        generator = create({"utter_x": [{"text": "Hi!", "metadata": {"act": "nope"}}]})
    assert "Unknown act 'nope'" in caplog.text
    assert generate(generator, "utter_x")["text"] == "Hi!"


def test_any_failure_sends_rasas_own_reply(monkeypatch, caplog):
    generator = create({"utter_x": [{"text": "Hi {name}!"}]})
    monkeypatch.setattr(Swapper, "respond", lambda *_: 1 / 0)
    assert [generate(generator, "utter_x", {"name": "Ana"}) for _ in "12"] == [{"text": "Hi Ana!"}] * 2
    assert caplog.text.count("ZeroDivisionError") == 1


@pytest.mark.slow
def test_the_generator_follows_a_newly_loaded_model(bot):
    generator = create({"utter_hi": [{"text": "The old model."}], "utter_gone": [{"text": "Gone."}]})
    assert generate(generator, "utter_hi")["text"] == "The old model."
    Agent(generator=generator).load_model(bot / "models/model.tar.gz")
    assert generate(generator, "utter_hi", {"name": "Ana"})["ctxswap"]["original"] == "Hi {name}"
    assert generate(generator, "utter_gone") is None


def test_edits_reach_the_class_and_a_broken_one_does_not(write, caplog):
    write("domain.yml", "responses: {utter_x: [{text: On disk.}], utter_y: [{text: Also on disk.}]}")
    generator = create({"utter_x": [{"text": "In the model."}], "utter_y": [{"text": "Untouched."}]})
    assert generate(generator, "utter_x")["text"] == "In the model."
    write("ctxswap.yml", "acts: {x: [In the model., From the pool.]}")
    eventually(lambda: generate(generator, "utter_x")["text"] == "From the pool.")
    write("ctxswap.yml", "acts: [broken")
    eventually(lambda: "keeps its last good state" in caplog.text)
    assert generate(generator, "utter_x")["text"] == "From the pool."
    generator.responses = {"utter_x": [{"text": "From the pool."}], "utter_y": [{"text": "Untouched."}]}
    assert generate(generator, "utter_x")["text"] == "In the model."
    write("ctxswap.yml", "")
    write("domain.yml", "responses: {utter_x: [{text: Edited.}], utter_y: [{text: Also on disk.}]}")
    eventually(lambda: generate(generator, "utter_x")["text"] == "Edited.")
    assert generate(generator, "utter_y")["text"] == "Untouched."


@pytest.mark.parametrize(
    "feature",
    [{"metadata": {"template": "jinja"}}, {"condition": "slots.a > 1"}, {"translation": {"de": "Hallo!"}}],
)
def test_rasa_pros_features_and_its_channel_object_go_to_rasas_generator(monkeypatch, feature):
    async def rasas_own(self, name, tracker, channel, **values):
        return {"channel": channel}

    monkeypatch.setattr(TemplatedNaturalLanguageGenerator, "generate", rasas_own)
    channel = CollectingOutputChannel()
    generator = create(
        {"utter_pro": [{"text": "Hi!", **feature}], "utter_x": [{"text": "Yes.", "channel": "collector"}]}
    )
    assert generate(generator, "utter_pro", channel=channel) == {"channel": channel}
    assert generate(generator, "utter_x", channel=channel)["text"] == "Yes."


def test_rasas_tracker_and_its_json_are_read_alike():
    rng, generator = random.Random(0), create({"utter_x": [{"text": "Hi! Could you rephrase?"}]})
    tracker = DialogueStateTracker("ana", [])
    for _ in range(300):
        message = asyncio.run(generator.generate("utter_x", tracker, "collector"))
        ours = BotUttered(message.pop("text"), metadata=message)
        others = [BotUttered("Hi!"), BotUttered(), UserUttered("hi", {"name": "greet"}), UserUtteranceReverted()]
        tracker.update(rng.choice([*[ours] * 12, *others * 2, Restarted(), SessionStarted()]))
        memory, state = rng.choice([0, 3, 50]), tracker.current_state(EventVerbosity.ALL)
        assert conversation_of(tracker, memory) == Conversation.from_tracker_state(state, memory)
