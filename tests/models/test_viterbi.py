import math
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from tesela.models.tags import FIRST_TAGS, TAGS, is_legal
from tesela.models.viterbi import fill_trellis, path_score, viterbi

# Whole numbers add up exactly and tie often; -inf is a probability of zero.
numbers = st.sampled_from([-math.inf, *range(-4, 5)])
rows = st.fixed_dictionaries(dict.fromkeys(TAGS, numbers))
tables = st.tuples(
    st.lists(rows, max_size=6),
    st.fixed_dictionaries(dict.fromkeys(FIRST_TAGS, numbers)),
    st.fixed_dictionaries(dict.fromkeys(TAGS, rows)),
)


def legal_paths(length):
    return filter(is_legal, map("".join, product(TAGS, repeat=length)))


@given(tables)
def test_the_path_is_legal_and_as_good_as_the_best_by_brute_force(tables):
    length = len(tables[0])
    tags = viterbi(*tables)
    best = max(path_score(path, *tables) for path in legal_paths(length))
    assert len(tags) == length
    assert is_legal(tags)
    assert path_score(tags, *tables) == best


@given(tables)
def test_each_cell_holds_the_best_score_of_a_path_that_reaches_it(tables):
    trellis = fill_trellis(*tables)
    for length, column in enumerate(trellis, 1):
        best = {}
        for path in legal_paths(length + 1):
            tag, score = path[-2], path_score(path[:-1], *tables)
            if score > best.get(tag, -math.inf):
                best[tag] = score
        unreached = dict.fromkeys(TAGS, -math.inf)
        assert {tag: cell[0] for tag, cell in column.items()} == unreached | best


def test_tables_that_reward_illegal_starts_and_steps_still_give_a_legal_path():
    row = {"B": 0, "M": 9, "E": 9, "S": 0}
    assert viterbi([row] * 3, row, dict.fromkeys(TAGS, row)) == "BME"
    assert viterbi([row], row, {}) == "S"
