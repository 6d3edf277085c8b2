import io
import json
import random

import pytest
from helpers import ROOT

from ctxswap import Conversation, CtxswapError
from ctxswap.cli import main
from ctxswap.smalltalk import Lexicon, Matcher, read_lexicon
from ctxswap.smalltalk.threshold import Trial, lowest_precise_score
from eval.smalltalk.draws import Draw, development_sets

PAIRS = [("Do you like cats?", "Very much."), ("Are cats your thing?", "Very much."), ("Where do you live?", "Here.")]
QNA = """
> a comment
# ? Do you like cats?
- Are cats your thing?

**Filters:**
- editorial = chitchat

```markdown
Very much.
```

### ? Where do you live?
```
Here.
```
"""


@pytest.fixture(scope="module")
def matcher():
    return Matcher()


def pairs_of(lexicon):
    return [(question, topic.answers[0]) for topic in lexicon.topics for question in topic.questions]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "question,answer\n" + "".join(f"{q},{a}\n" for q, a in PAIRS)),
        (
            "a.CSV",
            ("Chat;\r\n\r\nAnswer;QUESTION\r\n" + "".join(f"{a};{q}\r\n;\r\n" for q, a in PAIRS)).encode("utf-16"),
        ),
        ("a.qna", QNA),
        ("a.yml", "".join(f"- question: {q}\n  answer: {a}\n" for q, a in PAIRS)),
        (
            "a.yaml",
            "version: 1\ntopics:\n  cats:\n    questions: ['Do you like cats?', 'Are cats your thing?']\n"
            "    answers: [Very much.]\n  home:\n    questions: ['Where do you live?']\n    answers: [Here.]",
        ),
    ],
)
def test_every_format_gives_the_same_groups(write, name, content):
    lexicon = read_lexicon(write(name, content))
    assert (pairs_of(lexicon), len(lexicon.topics), lexicon.warnings) == (PAIRS, 2, [])


def test_a_bots_retrieval_intents_are_a_lexicon():
    match = Matcher(read_lexicon(ROOT / "rasa_project")).match("at what time do you open")
    assert (match.topic.response, match.accepted) == ("utter_faq/hours", True)
    assert "11 am" in match.answer


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("a.csv", "question,answer\n", r"a\.csv:1: error: The lexicon is empty\. Add"),
        ("a.csv", "question,answer\nHi,Hello\nBye,\n", r"a\.csv:3: error: 'Bye' has no answer\. Give"),
        ("a.qna", "# ? Hi\n\n# ? Bye\n```\nBye\n```", r"a\.qna:1: error: 'Hi' has no answer"),
        ("a.qna", "# ? Hi\n```\nHello", r"a\.qna:2: error: The answer's block is never closed"),
        ("a.yml", "topics:\n  x:\n    questions: [Hi]", r"a\.yml:3: error: The topic has no answer"),
        ("a.yml", "version: 2", r"a\.yml:1: error: .*Upgrade"),
        ("a.xlsx", "x", r"a\.xlsx: error: This is no kind of lexicon"),
    ],
)
def test_a_broken_lexicon_names_file_line_and_remedy(write, name, content, says):
    with pytest.raises(CtxswapError, match=says):
        read_lexicon(write(name, content))


def test_a_question_under_two_answers_warns_and_the_first_stays(write):
    lexicon = read_lexicon(write("a.csv", "question,answer\nHi there,One\nhi there!,Two\n"))
    assert pairs_of(lexicon) == [("Hi there", "One")]
    assert [warning.place.line for warning in lexicon.warnings] == [3]


def test_any_lexicon_file_is_read_or_refused(write):
    rng, read = random.Random(0), 0
    pieces = [
        "# ? a",
        "- b",
        "```",
        "\n",
        "\n",
        "**F**",
        "question",
        "answer",
        ",",
        '"',
        ": ",
        "topics",
        "  ",
        "[",
        "]",
        "x",
    ]
    for _ in range(400):
        text = rng.choice(["", "question,answer\nq,a\n", "# ? q\n```\na\n```\n", "topics:\n "]) + "".join(
            rng.choices(pieces, k=rng.randint(0, 14))
        )
        try:
            lexicon = read_lexicon(write(f"a.{rng.choice(['csv', 'qna', 'yml'])}", text.encode()))
        except CtxswapError as error:
            assert "error:" in str(error)
        else:
            assert all(topic.questions and topic.answers for topic in lexicon.topics)
            read += bool(lexicon.topics)
    assert read > 20


@pytest.mark.parametrize(
    ("query", "topic"),
    [
        ("who is it that built you", "who_made_you"),
        ("know any good jokes??", "tell_joke"),
        ("I feel so sleepy", "user_tired"),
    ],
)
def test_a_paraphrase_is_answered(matcher, query, topic):
    match = matcher.match(query)
    assert (match.topic.name, match.accepted) == (topic, True)


@pytest.mark.parametrize(
    "query",
    ["", "   ", "😀😀", "how are you " * 10_000, "Cancel my flight to Oslo", "xqzt vbnm"],
    ids=lambda query: query[:12],
)
def test_anything_else_is_rejected_but_reports_its_best_match(matcher, query):
    match = matcher.match(query)
    assert not match.accepted
    assert match.question in match.topic.questions


def test_a_negated_query_does_not_get_its_opposites_answer():
    cheerful = Matcher(Lexicon.from_pairs([("I am so happy", "Good!"), PAIRS[2]]))
    assert [cheerful.match(query).accepted for query in ("I am very happy", "I am not so happy")] == [True, False]


def test_one_question_a_group_gets_a_sound_threshold():
    small = Matcher(Lexicon.from_pairs([PAIRS[0], PAIRS[2]]))
    accepted = [
        small.match(q).accepted for q in ("where do you live", "Are you fond of cats?", "Book a taxi", "Do you sing?")
    ]
    assert accepted == [True, True, False, False]


def test_a_higher_precision_raises_the_threshold(matcher):
    assert Matcher(precision=0.7).threshold < matcher.threshold < Matcher(precision=0.99).threshold
    with pytest.raises(CtxswapError, match="at most 1"):
        Matcher(precision=90)


def test_the_threshold_counts_off_topic_queries():
    right = [Trial(score, True) for score in (9, 8, 7, 3, 2, 1)]
    assert lowest_precise_score(right, 0.9) == 1
    assert lowest_precise_score([*right, Trial(5, False, off_topic=True)], 0.9) == 7
    assert lowest_precise_score([Trial(5, False)], 0.9) > 5


def test_the_fitted_threshold_holds_on_development_data(data):
    draw = Draw.of(*development_sets(data)["clinc150"], seed=0, queries=6)
    matcher = Matcher(draw.lexicon())
    precision, recall = draw.judge([matcher.scorer.best(query) for query in draw.queries]).at(matcher.threshold)
    assert precision >= 0.85
    assert recall >= 0.5


def test_every_input_line_gets_its_output_line(write, capsys, monkeypatch):
    lines = b"\xef\xbb\xbfWhere do you live?\r\n\n\xff\xfe\na\rb\x0bc\nno newline at the end"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
    assert main(["match", "--lexicon", str(write("a.qna", QNA)), "--json"]) == 0
    first, *others = map(json.loads, capsys.readouterr().out.splitlines())
    assert first.pop("score") > max(other["score"] for other in others)
    assert first == {
        "query": "Where do you live?",
        "question": "Where do you live?",
        "answer": "Here.",
        "accepted": True,
    }
    assert [other["accepted"] for other in others] == [False] * 4


def test_the_response_says_the_matched_answers_and_varies_them(load):
    swapper = load(utter_small_talk="Never said.", **{"utter_faq/a": "Own answer."})
    conversation, said = Conversation(small_talk={"answers": ["Hello!", "Meow."]}), []
    for _ in range(4):
        conversation.add(message := swapper.respond("utter_small_talk", conversation))
        said.append(message["text"])
    assert set(said[:2]) == {"Hello!", "Meow."} < set(said)
    assert (
        swapper.respond("utter_small_talk", Conversation(small_talk={"response": "utter_faq/a"}))["text"]
        == "Own answer."
    )
    assert swapper.respond("utter_small_talk", Conversation(small_talk={"answers": 7}))["text"] == "Never said."
