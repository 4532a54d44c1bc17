"""Tokenizers put together here: exact, deaf to markers, and good elsewhere too."""

import pickle
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela import load
from tesela.subword import assemble
from tests.subword.references import (
    KINDS,
    SPECIAL,
    awkward_texts,
    both,
    reference_ids,
    tiny,
)

LOSSLESS = ["byte-bpe", "unigram"]
MARKERS = "##a a▁b Ġ <0x41> <unk> [UNK] [CLS] <|endoftext|>"


@pytest.mark.parametrize("kind", LOSSLESS)
@given(text=awkward_texts | st.text(), allow_special=st.booleans())
def test_any_text_comes_back_exactly(kind, text, allow_special):
    ids = tiny(kind).encode(text, allow_special=allow_special)
    assert tiny(kind).decode(ids) == text


@pytest.mark.parametrize("kind", KINDS)
@given(text=awkward_texts, allow_special=st.booleans())
def test_tokenizers_reads_the_file_to_the_same_ids_and_text(kind, text, allow_special):
    loaded, reference = both(tiny(kind).to_json())
    ids = tiny(kind).encode(text, allow_special=allow_special)
    assert ids == reference_ids(reference, text, allow_special)
    assert ids == loaded.encode(text, allow_special=allow_special)
    cut_short = ids[1:-1]
    assert loaded.decode(cut_short) == reference.decode(cut_short, False)


@pytest.mark.parametrize("kind", KINDS)
def test_transformers_reads_the_file_to_the_same_ids(kind, tmp_path):
    from transformers import PreTrainedTokenizerFast

    tiny(kind).save(tmp_path / "tokenizer.json")
    theirs = PreTrainedTokenizerFast.from_pretrained(tmp_path)
    text = "  la año\n\n" + MARKERS
    assert theirs.encode(text) == tiny(kind).encode(text, allow_special=True)
    assert theirs.encode(text, split_special_tokens=True) == tiny(kind).encode(text)


@pytest.mark.parametrize("kind", LOSSLESS)
def test_markers_in_a_text_are_text(kind):
    ids = tiny(kind).encode(MARKERS)
    assert not set(ids) & set(tiny(kind).special_tokens.values())
    assert tiny(kind).decode(ids) == MARKERS


def test_wordpiece_takes_no_text_for_a_marker():
    assert tiny("wordpiece").tokenize("##a [UNK]") == ["#", "#", "a", "[", "UNK", "]"]


def test_wordpiece_keeps_accents_however_they_are_typed():
    assert tiny("wordpiece").tokenize("an\u0303o") == ["a", "##ñ", "##o"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_lone_surrogate_is_the_replacement_character(kind):
    assert tiny(kind).encode("a\ud800") == tiny(kind).encode("a\ufffd")


@pytest.mark.parametrize("kind", KINDS)
@given(text=awkward_texts)
def test_training_counts_the_words_that_the_model_is_handed(kind, text):
    assert assemble.count_pretokens(text, kind) == Counter(tiny(kind).pretokenize(text))


@pytest.mark.parametrize(
    ("kind", "build", "nothing"),
    [
        ("byte-bpe", assemble.byte_bpe_tokenizer, []),
        ("wordpiece", assemble.wordpiece_tokenizer, []),
        ("unigram", assemble.unigram_tokenizer, {}),
    ],
)
def test_an_untrained_vocabulary_is_the_reserved_tokens(kind, build, nothing):
    reserved = assemble.reserved_tokens(kind, SPECIAL)
    assert sorted(build(nothing, SPECIAL).vocabulary) == sorted(reserved)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("token", ["", "PAD", "<0x41>", "##a"])
def test_a_special_token_that_text_could_become_is_refused(kind, token):
    with pytest.raises(ValueError, match="could be ordinary text"):
        assemble.reserved_tokens(kind, [token])


def test_a_learned_piece_may_not_be_a_reserved_one():
    with pytest.raises(ValueError, match="'<unk>' cannot be both"):
        assemble.unigram_tokenizer({"<unk>": -1.0})


def test_unknown_ids_are_named():
    with pytest.raises(ValueError, match="unknown ids: -1, 9999 "):
        tiny("byte-bpe").decode([97, 9999, -1])


def test_what_is_not_text_is_refused():
    with pytest.raises(TypeError, match="not bytes"):
        tiny("byte-bpe").encode(b"la")


def test_a_tokenizer_can_be_pickled():
    copy = pickle.loads(pickle.dumps(tiny("unigram")))
    assert copy.encode("la ala") == tiny("unigram").encode("la ala")


@pytest.mark.parametrize(
    ("kind", "ids"),
    [
        ("byte-bpe", [256, 32, 97, 259, 111, 265]),
        ("wordpiece", [5, 3, 8, 9, 1]),
        ("unigram", [262, 261, 259, 198, 180, 114, 1]),
    ],
)
def test_a_file_saved_by_the_first_release_still_opens(kind, ids):
    tokenizer = load(Path(__file__).parent / "saved" / f"{kind}.json")
    assert tokenizer.encode("la año[CLS]", allow_special=True) == ids
