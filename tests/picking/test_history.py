import random

from ctxswap import Conversation
from ctxswap.picking.history import ages_of, newest_of, parts_heard, was_heard_whole
from ctxswap.picking.record import Heard, heard_in
from ctxswap.picking.tracker import bot_event, intents_of, parse_data_of
from ctxswap.text.digests import digest_of, variation_digest


def test_the_latest_hearing_of_each_part_counts():
    heard = [heard_in(text, None) for text in ("Red. Blue.", "Grey.", "Green.", "blue", "Pink.")]
    colours = {digest_of(colour): colour for colour in ("Pink", "Blue", "Green", "Red", "Brown")}
    assert [colours[digest] for digest in ages_of(colours, heard)] == ["Red", "Blue", "Green", "Pink"]
    assert parts_heard(heard[:2]) == [(digest_of("Red"), digest_of("Blue")), (digest_of("Grey"),)]
    assert newest_of([digest_of("Pink"), digest_of("Green")], heard) == 2
    wholes = (["Red", "Blue"], ["Red"], ["Blue", "Red"])
    assert [was_heard_whole(map(digest_of, parts), heard) for parts in wholes] == [True, False, False]


def test_what_is_stored_reads_back():
    rng = random.Random(0)
    for _ in range(300):
        digests = [digest_of(str(rng.random())) for _ in range(rng.randint(0, 4))]
        heard = Heard(variation_digest(str(rng.random())), tuple(digests[1:]), tuple(digests[:1]))
        assert Heard.from_stored(heard.as_stored()) == heard


def test_a_damaged_field_hides_no_other_message():
    rng = random.Random(0)
    for _ in range(300):
        junk = "".join(rng.choices(["|", ";", " ", "#", "abcdef", "\ud800"], k=rng.randint(0, 8)))
        assert digest_of("Red") in ages_of([digest_of("Red")], [junk, heard_in("Red.", None), junk])


def test_only_this_sessions_last_messages_are_read():
    events = [bot_event({"text": "Old."}), {"event": "session_started"}, *(bot_event({"text": t}) for t in "ABC")]
    for memory, texts in ((50, "CBA"), (2, "CB")):
        conversation = Conversation.from_tracker_state({"events": events}, memory)
        assert conversation.heard == [heard_in(text, None) for text in texts]


def test_a_replayed_intent_reads_as_rasas():
    assert [intents_of(parse_data_of(name)) for name in ("greet", "faq/hours")] == [("greet",), ("faq", "faq/hours")]
