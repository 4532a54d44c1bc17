from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tesela
from tesela.corpora import quijote
from tesela.text.vocabulary import (
    PAD,
    UNK,
    UNK_ID,
    UnknownId,
    build_vocabulary,
    decode,
    encode,
)

TOKENS = st.lists(st.sampled_from(["a", "b", "c", "d", PAD, UNK]))


@given(TOKENS)
def test_ids_have_no_gaps_and_the_first_two_are_reserved(tokens):
    vocabulary = build_vocabulary(tokens)
    assert list(vocabulary.values()) == list(range(len(vocabulary)))
    assert encode([PAD, UNK], vocabulary) == [0, UNK_ID] == [0, 1]
    assert decode(encode(tokens, vocabulary), vocabulary) == tokens


@given(TOKENS)
def test_only_the_counts_matter(tokens):
    vocabulary = build_vocabulary(tokens)
    assert vocabulary == build_vocabulary(tokens[::-1])
    assert vocabulary == build_vocabulary(Counter(tokens))


def test_rare_and_unseen_tokens_are_unknown():
    vocabulary = build_vocabulary(["sí", "no", "sí"], min_count=2)
    assert encode(["sí", "no", "kiwi"], vocabulary) == [2, 1, 1]


@pytest.mark.parametrize("number", [-1, 3])
def test_an_unknown_id_is_named(number):
    with pytest.raises(UnknownId, match=f"unknown id {number}: .* 3 tokens"):
        decode([2, number], build_vocabulary(["sí"]))


def test_the_quijote_has_its_known_ids():
    vocabulary = build_vocabulary(tesela.words(quijote()), min_count=2)
    assert len(vocabulary) == 11_794
    ids = encode(tesela.words("En un lugar de la Mancha"), vocabulary)
    assert ids == [7, 28, 122, 3, 5, 223]
