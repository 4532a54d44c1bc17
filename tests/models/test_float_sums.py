"""`sum` rounds floats in one way up to Python 3.11, and in another after it.

A sum that is exact is the same in every order, and in every version.
"""

from itertools import permutations

import pytest

from tesela.models.classifier import probability
from tesela.models.crf import crf_scores
from tesela.models.hmm import smoothed_logs
from tesela.models.ngrams import total_bits
from tesela.models.patches import entropy

ODDS = {"a": 0.1, "b": 0.2, "c": 0.3, "d": 0.07, "e": 0.33}
WEIGHTS = {
    "longest": 1,
    "bias": -2.5,
    "features": {name: [1, 5 * odd] for name, odd in ODDS.items()},
}


@pytest.mark.parametrize(
    "total",
    [
        lambda names: entropy(map(ODDS.get, names)),
        lambda names: total_bits(map(ODDS.get, names)),
        lambda names: smoothed_logs(ODDS, names, 0.01)["a"],
        lambda names: probability(" ".join(names), WEIGHTS),
        lambda names: crf_scores([names], {n: [ODDS[n]] * 4 for n in names})[0]["B"],
    ],
)
def test_a_result_does_not_depend_on_how_its_terms_are_added(total):
    assert len(set(map(total, permutations(ODDS)))) == 1
