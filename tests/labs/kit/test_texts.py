"""The five widgets that train on a text."""

import pytest

PARAGRAPH = "En un lugar de la Mancha, de cuyo nombre no quiero acordarme. " * 16
TEXT = "el año\nque viene\n" * 20

pytestmark = pytest.mark.parametrize(
    "lab", ["workshop", "zipf", "ngrams", "patches", "trainer"]
)


def test_it_says_which_text_is_in_use(draw, lab):
    def in_use(**state):
        return draw(lab, **state).select_one("[data-in-use]").text

    assert "Trabalenguas" in in_use(source="twisters")
    assert "pegado, «el año que viene" in in_use(own=TEXT.encode())
    assert "archivo mío.txt" in in_use(own=TEXT.encode(), own_name="mío.txt")


def test_a_file_in_utf_16_gives_the_same(draw, lab):
    assert draw(lab, own=TEXT.encode("utf-16")) == draw(lab, own=TEXT.encode())


def test_a_paragraph_fits_in_boxes_that_state_their_limit(draw, lab):
    first = draw(lab)
    boxes = first.select("textarea[name]")
    assert all("Hasta" in first.find(id=box["aria-describedby"]).text for box in boxes)
    page = draw(lab, **{box["name"]: PARAGRAPH for box in boxes})
    assert not page.select(".lab-problem")
