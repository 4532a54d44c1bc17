import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.subword.fast.unigram_seeds import find_seeds
from tesela.subword.fast.unigram_training import Lattices, iter_unigram
from tesela.subword.unigram_training import (
    expected_counts,
    prune,
    seed_pieces,
)
from tests.subword.test_unigram_training import CORPORA, seeded


@given(CORPORA)
def test_fast_and_plain_counts_agree_before_and_after_pruning(words):
    probabilities = seeded(words)
    lattices = Lattices(words, probabilities)
    for pieces in (probabilities, prune(probabilities, 6)):
        lattices.keep(pieces)
        expected = expected_counts(words, pieces)
        assert lattices.expected_counts(pieces) == pytest.approx(expected)


@given(CORPORA, st.integers(3, 12))
def test_training_ends_at_the_size_asked_for_with_every_character(words, size):
    rounds = list(iter_unigram(words, size))
    probabilities, _ = rounds[-1]
    assert [remaining for _, remaining in rounds] == list(range(len(rounds)))[::-1]
    assert len(probabilities) == min(size, len(seed_pieces(words, 999)))
    assert set("".join(words)) <= set(probabilities)
    assert sum(probabilities.values()) == pytest.approx(1)


def test_a_reserved_spelling_is_never_learned():
    *_, (probabilities, _) = iter_unigram({"<unk>": 9}, 99, reserved={"<unk>"})
    assert "<unk" in probabilities
    assert "<unk>" not in probabilities


@given(
    st.dictionaries(st.text("abñ", min_size=1, max_size=24), st.integers(1, 3)),
    st.sampled_from([0, 5, 10_000]),
)
def test_the_fast_seeds_are_the_plain_ones_in_the_same_order(words, size):
    fast, plain = find_seeds(words, size), seed_pieces(words, size)
    assert list(fast.items()) == list(plain.items())
