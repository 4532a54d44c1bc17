import pytest

from tesela.text.languages import LANGUAGES

SONG = b"tralala " * 50


def tiles(page):
    return [tile.get_text() for tile in page.select(".tile bdi")]


def stat(page, key):
    return page.select_one(f'[data-stat="{key}"]').get_text()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_higher_threshold_gives_fewer_patches_of_the_same_text(draw, lang):
    cuts = [tiles(draw("patches", lang, threshold=t)) for t in (0, 2, 3, 8)]
    assert len(cuts[0]) > len(cuts[1]) > len(cuts[2]) > len(cuts[3]) == 1
    assert len(set(map("".join, cuts))) == 1


def test_the_chart_has_a_bar_a_byte_and_marks_each_patch(draw):
    page = draw("patches", sentence="el año que viene")
    assert len(page.select(".patches-chart i")) == int(stat(page, "bytes")) == 17
    assert len(page.select(".patches-chart .cut")) == int(stat(page, "count"))


def test_the_model_learns_from_the_readers_text(draw):
    state = {"sentence": "tralala tralala", "threshold": 1.5}
    assert tiles(draw("patches", own=SONG, **state))[-1].endswith("la␣tralala")
    assert max(map(len, tiles(draw("patches", **state)))) < 5


def test_with_less_memory_it_doubts_more(draw):
    state = {"own": SONG, "sentence": "tralala tralala", "threshold": 1}
    short, long = (tiles(draw("patches", memory=m, **state)) for m in (1, 4))
    assert len(short) > len(long)


def test_a_cut_inside_a_grapheme_shows_its_bytes(draw):
    page = draw("patches", sentence="ñ🇪🇸", threshold=0)
    assert tiles(page) == ["ñ", "🇪🇸"]
    assert page.select_one(".tile small").get_text() == "C3 | B1"
    assert "\ufffd" not in page.get_text()


def test_it_shows_what_the_model_expected_at_a_byte(draw):
    page = draw("patches", sentence="don Quijx", position=9)
    assert "«Quij»" in page.select_one(".lab-hint").get_text()
    assert page.select_one(".lab-bars code").get_text() == "o"


def test_a_long_text_is_read_up_to_the_stated_limit(draw):
    page = draw("patches", "ca", own=SONG * 600)
    assert "Bytes llegits: 200.000" in page.get_text()
