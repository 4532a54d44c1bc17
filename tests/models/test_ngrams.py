import math
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.lm import KneserNeyInterpolated
from nltk.util import everygrams

from tesela.models import ngrams
from tesela.models.ngram_model import MAX_ORDER, SMOOTHINGS, NgramModel

LETTERS = "abcde"
# "e" is never trained on, and "z" is not even in the vocabulary.
texts = st.text("abcd", min_size=1, max_size=40)
contexts = st.text(LETTERS + "z", max_size=6)
orders = st.integers(1, 5)
smoothings = st.sampled_from(SMOOTHINGS)
shares = st.floats(0, 1)


def plain_probability(text, n, smoothing, share):
    counts, size = ngrams.count_ngrams(text, n), len(LETTERS)
    if smoothing == "add-one":
        return partial(ngrams.add_one, counts=counts, size=size)
    if smoothing == "interpolation":
        return partial(ngrams.interpolated, counts=counts, size=size, weight=share)
    counts = ngrams.continuation_counts(counts, n)
    return partial(ngrams.kneser_ney, counts=counts, size=size, discount=share)


@given(texts, orders, smoothings, shares, contexts)
def test_plain_and_fast_distributions_agree_and_sum_to_one(
    text, n, smoothing, share, before
):
    plain = plain_probability(text, n, smoothing, share)
    context = ngrams.context_at(list(before), len(before), n)
    expected = {token: plain(token, context) for token in LETTERS}
    model = NgramModel(
        text, n, smoothing, weight=share, discount=share, vocabulary=LETTERS
    )
    one_by_one = {token: model.probability(token, before) for token in LETTERS}
    assert min(expected.values()) >= 0
    assert sum(expected.values()) == pytest.approx(1, abs=1e-12)
    assert model.distribution(before) == pytest.approx(expected, abs=1e-12)
    assert one_by_one == pytest.approx(expected, abs=1e-12)


@given(texts, orders, smoothings, st.text(LETTERS, min_size=1, max_size=20))
def test_perplexity_is_finite_on_unseen_tokens_and_contexts(text, n, smoothing, test):
    model = NgramModel(text, n, smoothing, vocabulary=LETTERS)
    assert 1 <= model.perplexity(test) < math.inf


@pytest.mark.parametrize("n", [2, 3, 4])
@pytest.mark.parametrize("discount", [0.1, 0.75])
def test_kneser_ney_equals_nltk(n, discount):
    # The opening recurs: NLTK's sums fall short of 1 for n-grams that nothing precedes.
    text = "el gato ve el pan y el perro ve el gato y come el gato ve el pan"
    tokens = text.split()
    reference = KneserNeyInterpolated(n, discount=discount)
    reference.fit([everygrams(tokens, max_len=n)], tokens)
    model = NgramModel(tokens, n, discount=discount)
    seen = [ngrams.context_at(tokens, end, n) for end in range(n, len(tokens))]
    for context in [*seen, ("pan",) * (n - 1)]:
        expected = {word: reference.score(word, context) for word in model.vocabulary}
        assert model.distribution(context) == pytest.approx(expected, abs=1e-12)


def test_a_uniform_model_scores_the_size_of_its_vocabulary():
    assert NgramModel(LETTERS, 1, "add-one").perplexity("aab") == pytest.approx(5)


def test_a_uniform_model_of_bytes_needs_eight_bits_per_byte():
    model = NgramModel(bytes(range(256)), 1, "add-one")
    assert model.bits_per_byte("añó🙂".encode(), "añó🙂") == pytest.approx(8)


def test_with_nothing_held_back_an_unseen_pair_makes_perplexity_infinite():
    assert NgramModel("abab", 2, "interpolation", weight=1).perplexity("aa") == math.inf


def test_a_variant_equals_a_fresh_model_and_leaves_the_original_alone():
    model = NgramModel("abracadabra", 3)
    original = model.probabilities("cabra")
    variant = model.variant(2, "interpolation", weight=0)
    fresh = NgramModel("abracadabra", 2, "interpolation", weight=0)
    assert variant.probabilities("cabra") == fresh.probabilities("cabra") != original
    assert model.probabilities("cabra") == original


def test_generation_follows_its_seed():
    model = NgramModel("abracadabra", 2)
    text = model.generate("c", 30, seed=1)
    assert (text[0], len(text)) == ("c", 31)
    assert text == model.generate("c", 30, seed=1) != model.generate("c", 30, seed=2)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_generation_draws_from_the_model_that_is_scored(smoothing):
    model = NgramModel("abracadabra", 2, smoothing)
    following = ngrams.count_ngrams(model.generate("", 8000), 2)[("a",)]
    for token in model.vocabulary:
        share = following[token] / following.total()
        assert share == pytest.approx(model.probability(token, "a"), abs=0.03)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: NgramModel([], 2), "no text"),
        (lambda: NgramModel("ab", 0), "n must be"),
        (lambda: NgramModel("ab", 2.5), "n must be"),
        (lambda: NgramModel("ab", MAX_ORDER + 1), "n must be"),
        (lambda: NgramModel("ab", 2, "magic"), "magic"),
        (lambda: NgramModel("ab", 2, weight=1.1), "weight must be"),
        (lambda: NgramModel("ab", 2, weight=math.nan), "weight must be"),
        (lambda: NgramModel("ab", 2).variant(discount=-1), "discount must be"),
        (lambda: NgramModel("ab", 2).perplexity(""), "no text"),
        (lambda: NgramModel("ab", 2).bits_per_byte("a", ""), "no text"),
        (lambda: NgramModel("ab", 2).perplexity("ak"), "'k' is not in the vocabulary"),
        (lambda: NgramModel("ab", 2).generate("a", -1), "length must be"),
    ],
)
def test_bad_input_gets_a_clear_error(action, message):
    with pytest.raises(ValueError, match=message):
        action()
