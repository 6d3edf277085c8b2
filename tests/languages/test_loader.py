import shutil
from pathlib import Path

import pytest
from helpers import ENGLISH, all_messages

from ctxswap import Swapper
from ctxswap.config import Config
from ctxswap.errors import ProjectError
from ctxswap.languages.en import word_classes
from ctxswap.languages.loader import Languages, builtin_languages, load_language

TOY = Path(__file__).parent / "toy"


@pytest.fixture(scope="module")
def swapper():
    return Swapper({}, Config(languages=Languages((ENGLISH, load_language(TOY)), builtin_languages().other)))


def test_a_folder_of_data_brings_its_acts_frames_and_tokenizer(swapper):
    assert "Behöver du hjälp med något?" in all_messages(swapper.plan_text("Kan jag hjälpa dig med nåt?"))
    assert all_messages(swapper.plan_text("Vi säljer drakar.")) == {"Vi säljer drakar.", "Vi har drakar."}
    assert len(swapper.plan_text("Vi säljer drakar kl. 9.").parts) == 1


def test_the_guards_read_its_patterns(swapper):
    offer = "Kan jag hjälpa dig med något?"
    assert "Tack, behöver du hjälp?" in all_messages(swapper.plan_text(offer))
    refused = swapper.plan_text(f"Tack så mycket. {offer}").parts[1].refused
    assert [(refusal.wording, refusal.guard) for refusal in refused] == [("Tack, behöver du hjälp?", "courtesy")]


def test_each_text_takes_the_wordings_of_its_own_language(swapper):
    texts = ("What else can I help you with?", "Kan jag hjälpa dig med något?", "Hoe gaat het met je?")
    assert [swapper.language_of(text).code for text in texts] == ["en", "toy", "und"]
    assert "What else can I do for you?" in all_messages(swapper.plan_text(texts[0]))
    assert swapper.plan_text(texts[2]).parts[0].why == "not English or Swedish, and no act of the project"


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("words.yml", "# a list\nnegatons: inte", r"words\.yml:2: error: .*Did you mean 'negations'"),
        ("words/dictionry.txt", "jag", r"dictionry\.txt: error: .*Did you mean 'dictionary'"),
        ("patterns.yml", "thanks: '(tack'", r"patterns\.yml:1: error: The regular expression is broken"),
        ("language.yml", "tokenizer:\n  abreviations: kl", r"language\.yml:2: error: .*Did you mean 'abbreviations'"),
        ("language.yml", "based_on: eng", r"language\.yml:1: error: .*Did you mean 'en'"),
    ],
)
def test_a_mistake_in_a_folder_names_its_place(write, tmp_path, name, content, says):
    shutil.copytree(TOY, tmp_path, dirs_exist_ok=True)
    write(name, content)
    with pytest.raises(ProjectError, match=says):
        load_language(tmp_path)


def test_the_english_dictionary_is_its_own_file(tmp_path):
    shutil.copytree(ENGLISH.folder, tmp_path, dirs_exist_ok=True)
    (tmp_path / "words/dictionary.txt").write_text("flibber")
    assert [load_language(tmp_path).has_word(word) for word in ("flibbers", "house")] == [True, False]
    assert [ENGLISH.has_word(word) for word in ("flibbers", "house")] == [False, True]


def test_englishs_closed_classes_are_among_its_function_words():
    names = (
        "AUXILIARIES",
        "PRONOUNS",
        "DETERMINERS",
        "PREPOSITIONS",
        "SUBORDINATORS",
        "CONJUNCTIONS",
        "WH_WORDS",
        "NEGATIONS",
    )
    assert {word for name in names for word in getattr(word_classes, name)} <= ENGLISH.words.function_words
