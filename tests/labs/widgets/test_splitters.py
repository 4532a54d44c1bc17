import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tesela


def tiles(page, panel, kind=""):
    return [t.text for t in page.select(f'[data-panel="{panel}"] .tile{kind} bdi')]


def stat(page, key):
    return page.select_one(f'[data-stat="{key}"]').text


def test_each_splitter_cuts_in_its_own_way(draw):
    page = draw("splitters", text="¿Sr. Gil?")
    assert tiles(page, "spaces") == ["¿Sr.", "Gil?"]
    assert tiles(page, "word_pattern") == ["Sr", "Gil"]
    assert tiles(page, "sign_pattern") == ["¿", "Sr", ".", "Gil", "?"]
    assert tiles(page, "rules") == ["¿", "Sr.", "Gil", "?"]


def test_a_token_is_marked_by_its_place_and_not_by_its_spelling(draw):
    page = draw("splitters", text="3,5 , 3")
    assert tiles(page, "sign_pattern", ".differs") == ["3", ",", "5"]


def test_a_loose_accent_cuts_a_word_until_it_is_normalised(draw):
    text = "man\u0303ana mañana sol"
    before = draw("splitters", text=text)
    assert tiles(before, "word_pattern", ".differs") == ["man", "ana"]
    assert not tiles(before, "spaces", ".differs")
    assert "U+006E U+0303" in before.text
    after = draw("splitters", text=text, normalize=1)
    assert tiles(after, "word_pattern") == ["mañana", "mañana", "sol"]
    assert [stat(page, "spaces-distinct") for page in (before, after)] == ["3", "2"]


@pytest.mark.parametrize(
    ("switches", "merged"),
    [({}, []), ({"lower": 1}, ["él"]), ({"lower": 1, "strip": 1}, ["el"])],
)
def test_it_lists_the_words_that_become_one(draw, switches, merged):
    page = draw("splitters", text="Él él el año ano", **switches)
    assert tiles(page, "merged") == merged


@settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(text=st.text("al'’ŀ·\u0301\u00ad\u200d👍 .3", max_size=12))
def test_the_rules_are_the_librarys_on_awkward_text(draw, text):
    page = draw("splitters", "ca", text=text)
    assert stat(page, "rules-tokens") == str(len(tesela.split(text, "ca")))


def test_a_list_that_is_cut_short_says_so(draw):
    text = " ".join(chr(0x4E00 + n) + "\u0301" for n in range(41))
    assert "40 grafemas compuestos, de 41" in draw("splitters", text=text).text
