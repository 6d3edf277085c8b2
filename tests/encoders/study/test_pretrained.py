import numpy as np
import pytest
import torch
import transformers
from helpers import all_messages, say

from ctxswap import load_encoder
from ctxswap.encoders.infersent import BUNDLED
from ctxswap.encoders.study.prefix_tree import PrefixTree, score_alone
from ctxswap.encoders.wordpiece import WordPiece
from ctxswap.smalltalk import Lexicon, Matcher

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
CANDIDATES = ["How are you?", "How are you today?", "How old are you?", "Who made you?", "How are you?", "Bye"]


def test_our_word_pieces_are_the_reference_tokenizers():
    reference, ours = transformers.AutoTokenizer.from_pretrained(MINILM), WordPiece.load(BUNDLED / "vocab.txt")
    for text in ["Don't over-think it, Zoë!", "Pay $12.50 to {payee_name}.", "Antidisestablishmentarianism 漢字"]:
        assert [ours.vocabulary[index] for index in ours.ids(text)[1:-1]] == reference.tokenize(text)


def test_a_sentence_transformer_recognises_and_orders(load):
    swapper = load(f"encoder: st:{MINILM}", utter_x="Is there anything else that I could help you with?")
    assert swapper.plans("utter_x")[0].parts[0].found_by == "encoder"
    assert len(set(say(swapper, "utter_x", 4))) == 4


def test_a_multilingual_model_recognises_a_projects_act_but_not_its_negation(load):
    config = """
    encoder: st:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    acts:
      helpen: [Ik kan je daarmee helpen., Daar help ik je graag mee., "Dat is niet moeilijk, ik help je."]
    """
    swapper = load(config, utter_a="Ik kan je daarmee graag helpen.", utter_b="Ik kan je daarmee niet helpen.")
    assert "Daar help ik je graag mee." in all_messages(swapper.plans("utter_a")[0])
    assert "Dat is niet moeilijk, ik help je." not in all_messages(swapper.plans("utter_a")[0])
    assert all_messages(swapper.plans("utter_b")[0]) == {"Ik kan je daarmee niet helpen."}


def test_berts_poolings(tmp_path):
    tokenizer = transformers.AutoTokenizer.from_pretrained(MINILM)
    config = transformers.BertConfig(hidden_size=8, num_hidden_layers=5, num_attention_heads=2, intermediate_size=8)
    model = transformers.BertModel(config).eval()
    model.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    with torch.no_grad():
        layers = model(tokenizer("Hi you", return_tensors="pt")["input_ids"], output_hidden_states=True).hidden_states
    expected = {
        "bert": (sum(layers[2:]) / 4)[0].mean(0),
        "bert-last": layers[5][0].mean(0),
        "bert-cls": layers[5][0, 0],
    }
    for name, vector in expected.items():
        actual = load_encoder(f"{name}:{tmp_path}").encode(["A much longer sentence beside it.", "Hi you"])[1]
        np.testing.assert_allclose(actual, vector, atol=1e-5)


@pytest.mark.parametrize("name", ["nmt", "nmt-no-attention", "seq2seq:google/flan-t5-small"])
def test_the_unlimited_tree_search_equals_scoring_each_candidate_alone(name):
    model, query = load_encoder(name), "how are you doing"
    alone = [score_alone(model, query, candidate) for candidate in CANDIDATES]
    np.testing.assert_allclose(PrefixTree(model, CANDIDATES, restricted=False).search(query, None), alone, atol=1e-3)
    assert (PrefixTree(model, CANDIDATES).search(query, None) > alone).all()
    narrow = PrefixTree(model, CANDIDATES, restricted=False).search(query, 1)
    assert np.isinf(narrow).any()
    np.testing.assert_allclose(narrow[np.isfinite(narrow)], np.array(alone)[np.isfinite(narrow)], atol=1e-3)


def test_the_seq2seq_score_is_transformers_own_loss():
    name = "google/flan-t5-small"
    tokenizer, model = (
        transformers.AutoTokenizer.from_pretrained(name),
        transformers.AutoModelForSeq2SeqLM.from_pretrained(name),
    )
    loss = model(
        **tokenizer("Paraphrase this sentence: Hi there", text_target="Hello to you", return_tensors="pt")
    ).loss
    assert score_alone(load_encoder(f"seq2seq:{name}"), "Hi there", "Hello to you") == pytest.approx(
        -loss.item(), abs=1e-3
    )


@pytest.mark.parametrize("name", ["infersent-nli", "skip-thought", "dvm", "word-average", "lstm-average", "nmt"])
def test_each_model_of_the_checkout_can_be_a_bots_encoder(load, name):
    swapper = load(f"encoder: {name}", utter_x="Could you rephrase?")
    distances = [option.distance for option in swapper.plans("utter_x")[0].parts[0].wordings]
    assert distances == sorted(set(distances))
    assert len(set(say(swapper, "utter_x", 3))) == 3


def test_the_translation_scorer_can_be_the_matcher():
    matcher = Matcher(Lexicon.from_pairs((question, question.upper()) for question in CANDIDATES), "nmt")
    assert matcher.match("so how old are you").answer == "HOW OLD ARE YOU?"
    assert not matcher.match("Transfer my savings to Oslo").accepted
