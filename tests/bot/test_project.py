import statistics

import pytest

from ctxswap import Conversation, Swapper
from ctxswap.errors import ProjectError
from ctxswap.planning.coverage import coverage
from eval.swaps.bots import ENGLISH_BOTS, OTHER_BOTS


def test_responses_come_from_the_domain_folder_and_from_data(write, tmp_path):
    write("domain/a/b.yaml", "slots: {x: *elsewhere}\nresponses: {utter_a: [{text: A}]}")
    write("data/deep/er/faq.yml", 'responses:\n  utter_faq/x:\n    - text: "\\ud83d\\ude00"')
    write("data/stories.yml", "stories: [broken")
    assert Swapper.from_project(tmp_path).responses == {"utter_a": [{"text": "A"}], "utter_faq/x": [{"text": "😀"}]}


def test_conditions_keep_their_types(write):
    domain = write(
        "other.yml",
        """
        responses:
          utter_x:
            - {text: boolean, condition: [{type: slot, name: s, value: true}]}
            - {text: number, condition: [{type: slot, name: s, value: 2}]}
            - {text: word, condition: [{type: slot, name: s, value: yes}]}
            - {text: unset, condition: [{type: slot, name: s, value: null}]}
            - {text: default}
        """,
    )
    swapper = Swapper.from_project(domain)
    said = [swapper.respond("utter_x", Conversation(slots={"s": s}))["text"] for s in (True, 2.0, "YES", None, "true")]
    assert said == ["boolean", "number", "word", "unset", "default"]


def test_a_folder_that_is_no_bot_is_refused(tmp_path):
    with pytest.raises(ProjectError, match="not a bot's folder"):
        Swapper.from_project(tmp_path)


def test_every_real_bot_loads(real_bots):
    counts = {bot.name: len(Swapper.from_project(bot).responses) for bot in real_bots.iterdir() if bot.is_dir()}
    assert min(counts.values()) > 20
    assert (counts["virtual-coach-rasa"], counts["financial-demo"], counts["covidflow"]) == (694, 51, 286)


def test_the_median_english_bot_is_well_covered(real_bots):
    swappers = [Swapper.from_project(real_bots / path) for path in ENGLISH_BOTS.values()]
    assert statistics.median(coverage(map(s.plans, s.responses)).share for s in swappers) >= 0.6


@pytest.mark.parametrize("path", OTHER_BOTS.values())
def test_no_english_enters_a_bot_in_another_language(real_bots, path):
    swapper = Swapper.from_project(real_bots / path)
    plans = [plan for name in swapper.responses for plan in swapper.plans(name)]
    varied = [plan.template for plan in plans if any(part.wordings for part in plan.parts)]
    # The Dutch bot has one English message, which is judged by itself.
    assert [text.split()[0] for text in varied] == (["Welcome"] if "coach" in path else [])
