import numpy as np
import pytest

from tesela.labs.widgets.zipf import fit_line
from tesela.text.vocabulary import build_vocabulary, encode

TEXT = "la la la la sol sol mar mar casa pi"


def stats(page):
    return {item["data-stat"]: item.text for item in page.select("[data-stat]")}


def test_the_line_is_numpys():
    counts = [90, 70, 20, 20, 9, 3, 1, 1]
    expected = np.polyfit(np.log10(range(1, 9)), np.log10(counts), 1)
    assert fit_line(counts) == pytest.approx(expected)


@pytest.mark.parametrize("minimum", [1, 2, 3, 5])
def test_the_cut_off_gives_the_librarys_vocabulary(draw, minimum):
    page = draw("zipf", own=TEXT.encode(), minimum=minimum, sentence="Sol pi la kiwi")
    vocabulary = build_vocabulary(TEXT.split(), minimum)
    assert stats(page)["vocabulary"] == str(len(vocabulary))
    assert stats(page)["unknown"] == str(encode(TEXT.split(), vocabulary).count(1))
    ids = [int(label.text) for label in page.select('[data-panel="try"] small')]
    assert ids == encode(["sol", "pi", "la", "kiwi"], vocabulary)


def test_the_whole_quijote_gives_the_lessons_figures(draw):
    page = draw("zipf", source="book", minimum=2)
    shown = ["".join(value.split()) for value in stats(page).values()]
    assert shown == ["383640", "22950", "11158", "11794", "11158"]
    assert "1,05" in page.select_one(".lab-chart ul").text


def test_characters_can_be_unknown_too(draw):
    page = draw("zipf", source="book", unit="characters", sentence="kiwi")
    assert stats(page)["distinct"] == "62"
    assert [tile.text for tile in page.select(".unknown bdi")] == ["k"]


def test_the_fitted_line_needs_logarithmic_axes(draw):
    lines = ".lab-chart > svg polyline"
    assert [len(draw("zipf", log=log).select(lines)) for log in (0, 1)] == [1, 2]


def test_a_text_with_no_words_is_refused(draw):
    assert "nada que contar" in draw("zipf", own=b"...").select_one(".lab-problem").text
