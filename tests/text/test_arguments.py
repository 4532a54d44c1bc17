import numpy as np
import pytest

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
