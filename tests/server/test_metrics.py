import pytest
from dialogue import Dialogue

from ctxswap import Conversation
from ctxswap.server.metrics import Metrics


@pytest.mark.parametrize(
    ("config", "response", "labels"),
    [
        ("", "Hi! 🎉", {}),
        ("", ["Hi!", "Hello there!"], {}),
        ("locked: [utter_x]", "Hi!", {"locked": 1}),
        ("", "I sell kites. I hope you have a great harvest!", {"no_act": 2}),
        ("", "Hoe gaat het met je?", {"language": 1}),
        ("", "- one\n- two", {"layout": 2}),
        ("acts: {a: [Red., {text: Blue., after: greet}]}", "Red.", {"context": 1}),
        ("acts: {a: [Red., Blue.], b: [Red., Pink.]}", "Red.", {"several_acts": 1}),
        ("acts: {a: [Red.]}", "Red.", {"no_wording": 1}),
        ("added: {utter_x: [{text: red, replaces: Red.}]}", "Red.", {"no_wording": 1}),
        ("acts: {a: [Red., Blue.]}\nvetoed: {utter_x: [Blue.]}", "Red.", {"guard_veto": 1}),
        ("", "Do you want to hurt yourself?", {"guard_register": 1}),
    ],
)
def test_a_part_that_cannot_vary_is_counted_under_its_reason(load, config, response, labels):
    metrics = Metrics()
    metrics.replied(load(config, utter_x=response).reply("utter_x", Conversation(), "collector", None), 0)
    assert metrics.summary()["refusals"] == labels


def test_situations_are_counted_by_attempt(load):
    metrics, chat = Metrics(), Dialogue(load(utter_default="I didn't understand."))
    for _ in range(6):
        metrics.replied(chat.swapper.reply("utter_default", chat.user("nlu_fallback").conversation(), "x", None), 0)
        chat.bot("utter_default")
    assert (metrics.summary()["situations"], metrics.summary()["refusals"]) == ({"not_understood": 6}, {})
    assert b'ctxswap_situations_total{attempt="4+",situation="not_understood"} 3.0' in metrics.exposition()
