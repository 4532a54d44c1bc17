import math
from collections import Counter
from unittest.mock import ANY

import pytest

from tesela.grading.checker import grade
from tesela.grading.checking.learner import Learner
from tesela.grading.checking.values import difference, plain


@pytest.fixture
def judge(add_exercise):
    """Write an exercise from one check and a right result; grade another result."""

    def judge(check, right, attempt, imports=""):
        code = imports + "\ndef f(x=None):\n    # begin\n    {}\n    # end\n"
        checks = f"{imports}\ndef check(code, random):\n    {check}\n"
        exercise = add_exercise(checks=checks, solution=code.format(right))
        return grade(exercise, Learner("ca", code.format(attempt)))

    return judge


@pytest.mark.parametrize(
    ("got", "expected", "equal"),
    [
        (0.1 + 0.2, 0.3, True),
        (0.3001, 0.3, False),
        (0, 1e-7, False),
        (10**9 + 1, 10**9, False),
        (-math.inf, -math.inf, True),
        (math.nan, 0.5, False),
        ((1, [2]), [1, (2,)], True),
        (Counter("aab"), {"b": 1, "a": 2}, True),
        ({"a": 1, "b": 0}, {"a": 1}, False),
        ("ab", ["a", "b"], False),
        ({1, 2}, [1, 2], False),
        ("1", 1, False),
        (ANY, "a", False),
    ],
)
def test_results_are_compared_by_value(got, expected, equal):
    assert (difference(plain(got), plain(expected), 1e-6) is None) == equal


@pytest.mark.parametrize(
    ("attempt", "status"), [("return 3", "passed"), ("return 4", "failed")]
)
def test_an_open_answer_is_judged_by_its_property(judge, attempt, status):
    outcome = judge("code.f().holds(lambda n: n % 2, 'other')", "return 1", attempt)
    assert outcome["status"] == status
    assert ("Esperat:  algo ca" in outcome["message"]) == (status == "failed")


def test_a_result_that_breaks_the_property_test_fails_it(judge):
    outcome = judge("code.f().holds(lambda n: n > 0, 'other')", "return 1", "return []")
    assert outcome["question"] == "other"


@pytest.mark.parametrize("attempt", ["return 1", "raise KeyError"])
def test_an_expected_exception_must_be_of_its_kind(judge, attempt):
    outcome = judge("code.f().raises(ValueError, 'twice')", "int('x')", attempt)
    assert "Esperat:  un error de tipus ValueError" in outcome["message"]


def test_methods_and_conversions_show_in_the_input(judge):
    check = "code.f(x='a b').method('split', ' ').then(len).gives(2, 'twice')"
    outcome = judge(check, "return x", "return 'c'")
    assert "len(f(x='a b').split(' '))" in outcome["message"]


def test_a_long_result_says_where_it_first_differs(judge):
    right, attempt = "return list(range(40))", "return [*range(39), 0]"
    outcome = judge("code.f().matches('twice')", right, attempt)
    assert "a [39]: 0 en lloc de 39" in outcome["message"]


def test_recorded_answers_keep_sets_tuples_bytes_and_infinities(judge):
    right = "return {('a',): {b'x', b'y'}, (): [-1e999, set()]}"
    assert judge("code.f().matches('twice')", right, right)["status"] == "passed"


@pytest.mark.parametrize(
    ("imports", "make"),
    [("import numpy", "numpy.array"), ("import torch", "torch.tensor")],
)
@pytest.mark.parametrize(
    ("attempt", "question"),
    [
        ("return x + x", None),
        ("return x * 3", "twice"),
        ("return (x * 2).tolist()", "twice"),
        ("return (x * 2)[0]", "twice"),
        ("x *= 2; return x", "mutated"),
    ],
)
def test_arrays_need_their_values_shape_and_type(
    judge, imports, make, attempt, question
):
    check = f"code.f({make}([[0.1, 2.0]])).gives({make}([[0.2, 4.0]]), 'twice')"
    assert judge(check, "return 2 * x", attempt, imports)["question"] == question


def test_a_missing_package_is_named_with_its_command(add_exercise):
    exercise = add_exercise(settings="needs = ['absent_package']")
    outcome = grade(exercise, Learner("es", "import absent_package"))
    assert "python -m pip install absent_package" in outcome["message"]


def test_a_failed_download_is_not_blamed_on_the_learner(judge):
    imports = "from tesela.corpora import CorpusUnavailable"
    check = 'code.f().gives(1, "twice")'
    outcome = judge(check, "return 1", "raise CorpusUnavailable('x')", imports)
    assert outcome["question"] == "corpus"
