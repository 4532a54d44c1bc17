import pytest
from hypothesis import given
from hypothesis import strategies as st

import tesela
from tesela import corpora
from tesela.subword.bpe import show
from tesela.subword.character_bpe import CharacterBPE
from tesela.text.vocabulary import UnknownId


@pytest.fixture(scope="module")
def quijote():
    """The tokenizer of lesson 04."""
    trained = tesela.train(corpora.quijote(), "bpe", 400)
    return CharacterBPE(trained.alphabet, trained.merges[:300])


def test_the_first_merges_of_the_quijote(quijote):
    tokens = [show("".join(pair)) for pair in quijote.merges[:12]]
    assert " ".join(tokens) == "e_ a_ o_ s_ n_ qu er que_ es en de_ os_"


def test_300_merges_take_a_word_from_5_30_tokens_to_2_08(quijote):
    text = corpora.quijote()
    words = len(tesela.words(text))
    assert round(len(CharacterBPE(quijote.alphabet).encode(text)) / words, 2) == 5.30
    assert round(len(quijote.encode(text)) / words, 2) == 2.08


@pytest.mark.parametrize(
    "cut", ["quijote_", "m ol in os_", "com pu t ad ora_", "b o li vi an o_"]
)
def test_known_and_unseen_words_are_cut_as_in_lesson_04(quijote, cut):
    assert quijote.tokenize(cut.replace(" ", "").rstrip("_")) == cut.split()


def test_an_unknown_character_keeps_its_place_with_id_1(quijote):
    pairs = zip(quijote.tokenize("kilo"), quijote.encode("kilo"), strict=True)
    assert [token for token, number in pairs if number == 1] == ["k"]
    assert quijote.decode(quijote.encode("Un kilo")) == "un <UNK>ilo"


def test_a_token_has_the_same_id_under_every_prefix_of_the_merges(quijote):
    shorter = CharacterBPE(quijote.alphabet, quijote.merges[:50])
    assert shorter.vocab_size == quijote.vocab_size - 250
    assert shorter.vocabulary.items() <= quijote.vocabulary.items()


def test_ids_start_with_padding_and_unknown_and_have_no_holes():
    merges = [("a", "b"), ("b", "c"), ("ab", "c"), ("a", "bc")]
    tokens = ["<PAD>", "<UNK>", "_", "a", "b", "c", "ab", "bc", "abc"]
    expected = {token: number for number, token in enumerate(tokens)}
    assert CharacterBPE("cab", merges).vocabulary == expected


@pytest.mark.filterwarnings("ignore:training stopped early")
@given(st.text())
def test_decoding_gives_back_the_words_of_the_training_text(text):
    tokenizer = tesela.train(text + " a", "bpe")
    assert tokenizer.decode(tokenizer.encode(text)) == " ".join(tesela.words(text))


@pytest.mark.parametrize("number", [-1, 4])
def test_an_unknown_id_is_named(number):
    with pytest.raises(UnknownId, match=f"unknown id {number}"):
        CharacterBPE("a").decode([number])


@pytest.mark.filterwarnings("ignore:training stopped early")
@given(st.text("al_ ñ·'") | st.text())
def test_tokens_are_the_keys_of_their_ids_and_only_a_words_end_is_marked(text):
    tokenizer = tesela.train(text, "bpe")
    tokens, keys = tokenizer.tokenize(text), dict(tokenizer.vocabulary.items())
    assert [keys[token] for token in tokens] == tokenizer.encode(text)
    assert "".join(tokens).split("_")[:-1] == tesela.words(text)


def test_what_a_merge_makes_is_found_in_the_vocabulary(quijote):
    ids = [quijote.vocabulary[left + right] for left, right in quijote.merges]
    assert ids == list(range(quijote.vocab_size))[-300:]


def test_an_alphabet_may_not_hold_the_shown_mark():
    with pytest.raises(ValueError, match="end of a word"):
        CharacterBPE("a_b")


def test_a_sample_is_another_cut_of_the_same_words(quijote):
    text = "en un lugar de la mancha de cuyo nombre no quiero acordarme"
    assert quijote.sample(text, dropout=0) == quijote.encode(text)
    assert quijote.sample(text) == quijote.sample(text, seed=0) != quijote.encode(text)
    assert quijote.decode(quijote.sample(text)) == text


def test_decoding_can_skip_the_unknown(quijote):
    assert quijote.decode(quijote.encode("kilo"), skip_special=True) == "ilo"


def test_saving_is_refused_and_writes_nothing(tmp_path):
    with pytest.raises(ValueError, match="byte-bpe"):
        CharacterBPE("a").save(tmp_path / "tokenizer.json")
    assert list(tmp_path.iterdir()) == []
