from fractions import Fraction

from tesela.subword.bpe import learn_merges
from tesela.subword.wordpiece_training import learn_wordpiece, score_pairs, spell_pieces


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
