from math import log, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.subword.unigram import segmentations
from tesela.subword.unigram_training import (
    backward,
    em_step,
    expected_counts,
    forward,
    log_likelihood,
    prune,
    removal_loss,
    seed_pieces,
    to_probabilities,
)

CORPORA = st.dictionaries(
    st.text("abñ", min_size=1, max_size=8), st.integers(1, 5), min_size=1, max_size=6
)


def seeded(words):
    return to_probabilities(seed_pieces(words, 20))


def every_cut(word, probabilities):
    """The slow way: list the cuts, each with its probability."""
    cuts = segmentations(word, probabilities)
    return [(cut, prod(probabilities[piece] for piece in cut)) for cut in cuts]


@given(CORPORA)
def test_forward_and_backward_add_up_every_cut(words):
    probabilities = seeded(words)
    for word in words:
        total = sum(chance for _, chance in every_cut(word, probabilities))
        assert forward(word, probabilities)[-1] == pytest.approx(total, abs=0, rel=1e-9)
        assert backward(word, probabilities)[0] == pytest.approx(total, abs=0, rel=1e-9)


@given(CORPORA)
def test_expected_counts_weigh_every_cut_by_its_probability(words):
    probabilities = seeded(words)
    expected = dict.fromkeys(probabilities, 0.0)
    for word, frequency in words.items():
        cuts = every_cut(word, probabilities)
        total = sum(chance for _, chance in cuts)
        for cut, chance in cuts:
            for piece in cut:
                expected[piece] += frequency * chance / total
    assert expected_counts(words, probabilities) == pytest.approx(expected)


@given(CORPORA)
def test_no_em_step_lowers_the_likelihood(words):
    probabilities = seeded(words)
    for _ in range(4):
        earlier = log_likelihood(words, probabilities)
        probabilities = em_step(words, probabilities)
        assert log_likelihood(words, probabilities) >= earlier - 1e-6


def test_a_word_can_still_be_spelled_after_em_has_starved_its_letters():
    words = {"molinos": 5}
    probabilities = to_probabilities(seed_pieces(words, 99))
    for _ in range(40):
        probabilities = em_step(words, probabilities)
    assert probabilities["molinos"] == pytest.approx(1)
    letters = prune(probabilities, 0)
    assert set(letters) == set("molinos")
    assert em_step(words, letters)["o"] == pytest.approx(2 / 7)


def test_a_pieces_loss_compares_it_with_all_its_other_cuts():
    probabilities = {"a": 0.2, "b": 0.1, "ab": 0.3, "aab": 0.4}
    others = 0.2 * 0.2 * 0.1 + 0.2 * 0.3
    assert removal_loss("aab", probabilities) == pytest.approx(0.4 * log(0.4 / others))


def test_pruning_drops_a_likelier_piece_if_it_is_easier_to_spell_out():
    probabilities = {"a": 0.5, "x": 0.01, "y": 0.01, "aa": 0.28, "xy": 0.2}
    assert set(prune(probabilities, 4)) == {"a", "x", "y", "xy"}
