import ast
from pathlib import Path

import numpy as np
import pytest

import tesela
from tesela.text.arguments import (
    as_ids,
    as_list,
    as_text,
    as_texts,
    as_token_lists,
    as_tokens,
    takes,
)


@pytest.mark.parametrize(
    ("read", "value", "message"),
    [
        (as_text, b"la", "decode it first"),
        (as_text, None, "one string"),
        (as_tokens, "la luna", r"is a string.*tesela\.words\(text\).*list\(text\)"),
        (as_tokens, "", "is a string"),
        (as_tokens, b"la luna", "bytes"),
        (as_tokens, {"la": 2}, "dict"),
        (as_tokens, [["la"]], "list of lists"),
        (as_ids, "12", "list of ids"),
        (as_ids, 12, "list of ids"),
        (as_texts, "<s>", "even if there is only one"),
        (as_texts, [["la"]], "an item of given"),
        (as_token_lists, [["la"], "la luna"], "an item of given is a string"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused_by_name(read, value, message):
    with pytest.raises(TypeError, match=message) as refusal:
        read(value, "given")
    assert "given" in str(refusal.value)


def test_a_list_is_not_copied_and_an_array_gives_plain_numbers():
    tokens = ["la"]
    assert as_tokens(tokens) is tokens
    assert [type(number) for number in as_ids(np.array([1, 2]))] == [int, int]


def test_an_error_inside_a_generator_is_not_blamed_on_its_kind():
    with pytest.raises(TypeError, match="has no len"):
        as_list(map(len, [1]), "lengths")


def test_an_argument_is_read_however_it_is_passed():
    @takes(first=as_tokens, second=as_tokens)
    def both(first, *, second=()):
        return first, second

    assert both(iter("a")) == (["a"], ())
    assert both(second=iter("b"), first=iter("a")) == (["a"], ["b"])


def test_an_argument_with_no_reader_is_left_as_it_is():
    @takes(word=None, tokens=as_tokens)
    def both(word, tokens):
        return word, tokens

    assert both("la", iter("b")) == ("la", ["b"])


def test_every_use_of_takes_names_its_functions_parameters_in_order():
    uses = [
        (function, decorator)
        for path in Path(tesela.__file__).parent.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(function, ast.FunctionDef)
        for decorator in function.decorator_list
        if ast.unparse(decorator).startswith("takes(")
    ]
    assert uses
    for function, decorator in uses:
        named = [keyword.arg for keyword in decorator.keywords]
        parameters = [*function.args.args, *function.args.kwonlyargs]
        assert named == [p.arg for p in parameters[: len(named)]], function.name
