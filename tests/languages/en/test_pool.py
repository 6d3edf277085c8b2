import re

from helpers import ENGLISH, normal_form

from ctxswap import Swapper
from ctxswap.pool.acts import ARGUMENT

SAMPLES = {"action": "pay the bill", "clause": "we have it", "object": "a ticket", "detail": "your shoe size"}


def test_there_are_300_acts_of_five_distinct_wordings():
    acts = ENGLISH.pool.acts.values()
    assert len(acts) >= 300
    assert [act.name for act in acts if len({normal_form(w.text) for w in act.wordings if w.spoken}) < 5] == []


def test_every_file_says_that_it_is_model_written():
    files = list(ENGLISH.folder.glob("pool/**/*.yml"))
    assert len(files) > 20
    assert [path.name for path in files if "model-written" not in path.read_text().lower()[:300]] == []


def test_a_spoken_wording_is_one_plain_sentence():
    texts = [w.text for act in ENGLISH.pool.acts.values() for w in act.wordings if w.spoken]
    assert [text for text in texts if not re.fullmatch(r"[A-Z][A-Za-z ,'-]*[.!?]", text)] == []


def test_every_act_varies_from_its_first_wording_in_its_own_register():
    swapper, pool, stuck = Swapper({}), ENGLISH.pool, []
    for act in pool.acts.values():
        own = [w for w in act.wordings if w.recognised and len(pool.by_normal_form[normal_form(w.text)]) == 1]
        (part,) = swapper.plan_text(own[0].text).parts
        register = {normal_form(w.text) for w in act.wordings if w.register == own[0].register}
        assert {normal_form(option.text) for option in part.wordings} <= register
        if not part.wordings:
            stuck.append((act.name, part.why))
    assert stuck == []


def test_every_unrestricted_frame_matches_its_own_wordings():
    swapper, tried = Swapper({}), 0
    for frame in ENGLISH.pool.frames.values():
        kinds = [kind for kind, _ in ARGUMENT.findall(frame.wordings[0].text)]
        if not frame.only and len(kinds) == 1 and kinds[0] in SAMPLES:
            for wording in (wording for wording in frame.wordings if wording.recognised):
                plan = swapper.plan_text(ARGUMENT.sub(SAMPLES[kinds[0]], wording.text))
                assert any(part.wordings for part in plan.parts), wording.text
                tried += 1
    assert tried > 100
