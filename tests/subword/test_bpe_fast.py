from itertools import islice
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers.models import BPE

from tesela import corpora
from tesela.subword.bpe import (
    apply_merges,
    count_pairs,
    learn_merges,
    merge_everywhere,
    spell,
)
from tesela.subword.bpe_fast import (
    TokensTooLong,
    iter_merges,
    merge_long_word,
    merge_word,
    rank_merges,
)
from tesela.subword.fast.merge_table import MergeTable
from tesela.text.words import count_words

# Few letters make for many ties and overlaps.
WORDS = st.text("ab\0", max_size=12)
FREQUENCIES = st.integers(1, 4) | st.sampled_from([9, 70, 600])
# Symbols of several letters let different merges spell the same token.
SYMBOLS = st.sampled_from(["a", "b", "aa", "ab", "ba", "aab"])


def fast_merges(words, count=None):
    return [pair for pair, _ in islice(iter_merges(words), count)]


@pytest.mark.parametrize("longest_short_word", [-1, 500], ids=["long", "short"])
@settings(max_examples=200)
@given(
    words=st.dictionaries(WORDS.map(spell), FREQUENCIES)
    | st.dictionaries(st.lists(SYMBOLS, max_size=9).map(tuple), FREQUENCIES)
)
def test_fast_and_plain_learn_the_same_merges_with_the_same_counts(
    longest_short_word, words
):
    with patch("tesela.subword.fast.pair_index.LONGEST_SHORT_WORD", longest_short_word):
        learned = list(iter_merges(words))
    assert [pair for pair, _ in learned] == learn_merges(words, 10_000)
    for pair, count in learned:
        assert count == count_pairs(words)[pair]
        words = merge_everywhere(words, pair)


def test_two_merges_that_spell_the_same_token_share_its_counts():
    words = {("ab", "c"): 5, ("ab", "c", "d"): 2, ("a", "bc"): 4, ("a", "bc", "d"): 2}
    words["x", "y"] = 3
    expected = [("ab", "c"), ("a", "bc"), ("abc", "d"), ("x", "y")]
    assert fast_merges(words) == learn_merges(words, 9) == expected


def test_fast_and_plain_agree_on_real_prose():
    counts = count_words(corpora.opening("ca"), "ca")
    words = {spell(word): count for word, count in counts.items()}
    assert fast_merges(words, 60) == learn_merges(words, 60)


@given(st.dictionaries(WORDS, FREQUENCIES))
def test_a_string_stands_for_its_characters(words):
    spelled = {tuple(word): count for word, count in words.items()}
    assert fast_merges(words) == fast_merges(spelled)


@given(st.dictionaries(WORDS, FREQUENCIES), st.text("ab\0k", max_size=90))
def test_merging_by_rank_equals_replaying_the_merges(words, word):
    merges = fast_merges(words)
    expected = list(apply_merges(tuple(word), merges))
    assert merge_word(word, rank_merges(merges)) == expected
    assert merge_long_word(word, rank_merges(merges)) == expected


@given(st.lists(st.tuples(SYMBOLS, SYMBOLS), unique=True), st.text("ab", max_size=40))
def test_merges_in_any_order_cut_as_in_hugging_face(merges, word):
    tokens = {"a", "b", *(token for pair in merges for token in (*pair, "".join(pair)))}
    ids = {token: number for number, token in enumerate(sorted(tokens))}
    model = BPE(ids, merges)
    expected = [token.value for token in model.tokenize(word)]
    assert MergeTable(ids, merges).encode(word) == tuple(map(ids.get, expected))
    assert merge_word(word, rank_merges(merges)) == expected
    assert merge_long_word(word, rank_merges(merges)) == expected


class CountingRanks(dict):
    lookups = 0

    def get(self, *arguments):
        self.lookups += 1
        return super().get(*arguments)


def test_a_very_long_word_takes_a_few_lookups_a_symbol():
    word = "".join(Random(0).choices("abcdefgh", k=30_000))
    ranks = CountingRanks(rank_merges(fast_merges({word: 1}, 500)))
    tokens = merge_word(word, ranks)
    assert "".join(tokens) == word
    assert len(tokens) < len(word) / 2
    assert 0 < ranks.lookups < 3 * len(word)


def test_each_merge_doubles_a_run_of_one_letter():
    merges = fast_merges({"a" * 2**16: 1})
    assert merges == [("a" * 2**power, "a" * 2**power) for power in range(16)]


def test_tokens_that_outgrow_the_limit_are_refused_with_a_size_that_fits():
    words = {"abcdefghijklmnopqrstuvwxyz": 1}  # ab, abc, abcd...: 2 + 3 + 4 + 5 + 6
    with patch("tesela.subword.bpe_fast.MOST_CHARACTERS", 20):
        assert len(fast_merges(words, 5)) == 5
        with pytest.raises(TokensTooLong, match="at most 5 merges"):
            fast_merges(words, 6)
