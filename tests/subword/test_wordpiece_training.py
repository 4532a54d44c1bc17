from fractions import Fraction
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from tesela import corpora
from tesela.subword.bpe import learn_merges
from tesela.subword.fast.wordpiece_training import iter_wordpiece
from tesela.subword.wordpiece_training import learn_wordpiece, score_pairs, spell_pieces
from tesela.text.words import count_words


def spelled(counts):
    return {spell_pieces(word): count for word, count in counts.items()}


def test_a_score_is_the_pairs_count_over_its_symbols_counts():
    scores = score_pairs(spelled({"la": 6, "lo": 2, "ya": 1}))
    assert scores["l", "##a"] == Fraction(6, 8 * 7)


def test_a_rare_inseparable_pair_beats_the_frequent_one_that_bpe_takes():
    words = spelled({"la": 9, "qu": 1})
    assert learn_wordpiece(words, 1) == [("q", "##u")]
    assert learn_merges(words, 1) == [("l", "##a")]


def test_among_equal_scores_the_smallest_pair_wins_in_any_order():
    for counts in ({"ab": 1, "cd": 1}, {"cd": 1, "ab": 1}):
        assert learn_wordpiece(spelled(counts), 50) == [("a", "##b"), ("c", "##d")]


def test_scores_that_floats_cannot_tell_apart_are_compared_exactly():
    many = 10**20
    assert 1 / (many + 1) == 1 / many
    words = spelled({"ab": many + 1, "cd": many})
    assert next(iter_wordpiece(words)) == learn_wordpiece(words, 1)[0] == ("c", "##d")


@settings(max_examples=300)
@given(st.dictionaries(st.text("abcñ", max_size=10), st.integers(1, 9)))
def test_fast_and_plain_learn_the_same_merges(counts):
    words = spelled(counts)
    assert list(iter_wordpiece(words)) == learn_wordpiece(words, 10_000)


@given(
    st.dictionaries(
        st.lists(st.sampled_from(["##a", "##b", "##ab", "##aa"]), max_size=8).map(
            tuple
        ),
        st.integers(1, 9),
    )
)
def test_fast_and_plain_agree_when_two_merges_spell_the_same_piece(words):
    assert list(iter_wordpiece(words)) == learn_wordpiece(words, 10_000)


def test_fast_and_plain_agree_on_real_prose():
    words = spelled(count_words(corpora.opening("es")[:3000]))
    assert list(islice(iter_wordpiece(words), 200)) == learn_wordpiece(words, 200)
