import pytest

from tesela.notebook import display, show_table


@pytest.fixture
def shown(monkeypatch):
    def shown(*arguments, **options):
        texts = []
        monkeypatch.setattr(display, "screen", lambda html, text: texts.append(text))
        show_table(*arguments, **options)
        return [line.split("\t") for line in texts[0].split("\n")]

    return shown


@pytest.mark.parametrize(
    ("rows", "header"),
    [
        ([("sol", 1, 0.5)], ["palabra", "n", "p"]),
        (zip(["sol"], [1], [0.5], strict=True), iter(["palabra", "n", "p"])),
        ({"sol": [1, 0.5]}, ["palabra", "n", "p"]),
        ({"sol": {"n": 1, "p": 0.5}}, ["palabra"]),
    ],
)
def test_every_shape_gives_the_same_table(shown, rows, header):
    assert shown(rows, header) == [["palabra", "n", "p"], ["sol", "1", "0,50"]]


def test_a_missing_cell_is_empty_and_a_rows_name_takes_no_format(shown):
    rows = {1: {"a": 0.25}, 2: {"b": "no"}}
    assert shown(rows, spec=".1f") == [
        ["", "a", "b"],
        ["1", "0,2", ""],
        ["2", "", "no"],
    ]


def test_uneven_rows_and_a_string_for_a_row_are_refused(shown):
    with pytest.raises(ValueError, match=r"2 .* 3"):
        shown([["a", 1]], ["x", "y", "z"])
    with pytest.raises(TypeError):
        shown(["sol", "mar"])
