"""The plain cuts, the models held to them, and random segmentations."""

import math
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tesela.subword.assemble import unigram_tokenizer
from tesela.subword.byte_bpe import byte_bpe_tokens, merge_with_dropout
from tesela.subword.fast.dropout import drop_merges
from tesela.subword.unigram import sample_segmentation, segmentations, viterbi
from tests.subword.references import awkward_texts, tiny

words = st.text("ab", min_size=1, max_size=9)
# Whole numbers, so that many segmentations tie.
score_tables = st.dictionaries(
    st.text("ab", min_size=1, max_size=6), st.integers(-6, -1).map(float)
)
DRAWS = 4000


def shares(draw):
    random = Random(0)
    counts = Counter(tuple(draw(random)) for _ in range(DRAWS))
    return {cut: count / DRAWS for cut, count in counts.items()}


@given(text=awkward_texts)
def test_byte_bpe_equals_its_plain_version(text):
    tokenizer = tiny("byte-bpe")
    assert tokenizer.tokenize(text) == byte_bpe_tokens(text, tokenizer.model.ranks)


@given(word=words, scores=score_tables)
def test_viterbi_finds_the_best_of_all_segmentations(word, scores):
    totals = {tuple(c): sum(map(scores.get, c)) for c in segmentations(word, scores)}
    best = [cut for cut in totals if totals[cut] == max(totals.values())]
    assert tuple(viterbi(word, scores)) in (best or [()])


@given(texts=st.lists(words), scores=score_tables)
def test_unigram_equals_its_plain_version_whatever_came_before(texts, scores):
    scores = {"a": -3.0, "b": -3.0} | scores
    tokenizer = unigram_tokenizer(scores)
    for word in texts:
        assert tokenizer.tokenize(word) == viterbi(word, scores)


@pytest.mark.parametrize("alpha", [0, 0.3, 1])
def test_a_segmentation_is_drawn_as_often_as_its_probability_says(alpha):
    scores = {"a": -2.0, "l": -2.5, "al": -3.0, "la": -2.2, "ala": -5.0}
    weights = {
        tuple(cut): math.exp(alpha * sum(map(scores.get, cut)))
        for cut in segmentations("ala", scores)
    }
    expected = {cut: weight / sum(weights.values()) for cut, weight in weights.items()}
    drawn = shares(lambda random: sample_segmentation("ala", scores, random, alpha))
    assert drawn == pytest.approx(expected, abs=0.03)


def test_fast_dropout_draws_like_the_plain_one():
    ranks = {("a", "a"): 0, ("l", "a"): 1, ("aa", "a"): 2, ("aa", "la"): 3}
    plain = shares(lambda random: merge_with_dropout("aaala", ranks, 0.4, random))
    fast = shares(lambda random: drop_merges("aaala", ranks, 0.4, random))
    assert fast == pytest.approx(plain, abs=0.03)


@given(text=awkward_texts)
def test_no_dropout_is_encoding_and_full_dropout_is_bytes(text):
    tokenizer = tiny("byte-bpe")
    assert tokenizer.sample(text, seed=0, dropout=0) == tokenizer.encode(text)
    assert tokenizer.sample(text, seed=0, dropout=1) == list(text.encode())


@pytest.mark.parametrize(
    ("kind", "option"), [("byte-bpe", {"dropout": 0.3}), ("unigram", {"alpha": 0.2})]
)
def test_samples_vary_with_the_seed_alone_and_keep_the_text(kind, option):
    tokenizer, text = tiny(kind), "la ala aaaa  año <unk>"
    samples = [tokenizer.sample(text, seed=seed, **option) for seed in range(10)]
    assert samples[3] == tokenizer.sample(text, seed=3, **option)
    assert len(set(map(tuple, samples))) > 3
    assert {tokenizer.decode(ids) for ids in samples} == {text}


@pytest.mark.parametrize(
    ("kind", "option"),
    [
        ("byte-bpe", {"dropout": 1.5}),
        ("byte-bpe", {"alpha": 1}),
        ("unigram", {"alpha": math.nan}),
        ("unigram", {"dropout": 0.1}),
        ("wordpiece", {}),
        ("wordpiece", {"dropout": 0.1}),
    ],
)
def test_sampling_refuses_an_option_that_does_not_fit(kind, option):
    with pytest.raises(ValueError, match=r"dropout|alpha"):
        tiny(kind).sample("la", seed=0, **option)


@pytest.mark.parametrize(
    ("kind", "name"), [("byte-bpe", "dropout"), ("unigram", "alpha")]
)
def test_sampling_needs_nothing_but_the_text(kind, name):
    tokenizer, text = tiny(kind), "la ala aaaa " * 50
    ids = tokenizer.sample(text)
    assert (
        ids == tokenizer.sample(text, seed=0, **{name: 0.1}) != tokenizer.encode(text)
    )
    assert tokenizer.decode(ids) == text
    assert tokenizer.sample(text, seed=None) != tokenizer.sample(text, seed=None)
