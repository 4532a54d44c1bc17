from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tesela import corpora
from tesela.subword.bpe import count_pairs
from tesela.subword.fast.wordpiece_training import iter_by_count, iter_wordpiece
from tesela.subword.wordpiece_training import learn_wordpiece, score_pairs
from tesela.text.words import count_words
from tests.subword.test_wordpiece_training import spelled

by_either_score = pytest.mark.parametrize(
    ("fast", "score"), [(iter_wordpiece, score_pairs), (iter_by_count, count_pairs)]
)


def test_scores_that_floats_cannot_tell_apart_are_compared_exactly():
    many = 10**20
    assert 1 / (many + 1) == 1 / many
    words = spelled({"ab": many + 1, "cd": many})
    assert next(iter_wordpiece(words)) == learn_wordpiece(words, 1)[0] == ("c", "##d")


@by_either_score
@settings(max_examples=300)
@given(st.dictionaries(st.text("abcñ", max_size=10), st.integers(1, 9)))
def test_fast_and_plain_learn_the_same_merges(fast, score, counts):
    words = spelled(counts)
    assert list(fast(words)) == learn_wordpiece(words, 10_000, score)


@by_either_score
@given(
    st.dictionaries(
        st.lists(st.sampled_from(["##a", "##b", "##ab", "##aa"]), max_size=8).map(
            tuple
        ),
        st.integers(1, 9),
    )
)
def test_fast_and_plain_agree_when_two_merges_spell_the_same_piece(fast, score, words):
    assert list(fast(words)) == learn_wordpiece(words, 10_000, score)


@by_either_score
def test_fast_and_plain_agree_on_real_prose(fast, score):
    words = spelled(count_words(corpora.opening("es")[:3000]))
    assert list(islice(fast(words), 200)) == learn_wordpiece(words, 200, score)
