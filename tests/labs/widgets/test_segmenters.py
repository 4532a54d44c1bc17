import tomllib
from pathlib import Path

import pytest

from tesela.labs.kit.canvas import Canvas
from tesela.labs.kit.markup import join_html
from tesela.labs.support.feature_names import describe
from tesela.models.crf_features import text_features
from tesela.text.languages import LANGUAGES

STRINGS = Path(__file__).parents[3] / "book/translations/labs/segmenters.toml"


def words(page, selector):
    return [word.text for word in page.select(f"{selector} bdi")]


def number(text):
    return float(text.split()[-1].replace("−", "-").replace(",", "."))


def told(lang, feature):
    strings = tomllib.loads(STRINGS.read_text(encoding="utf-8"))[lang]
    return join_html(describe(Canvas("", lang, strings, Path(), []), feature))


@pytest.mark.parametrize(("lang", "city"), [("es", "萨拉戈萨"), ("ca", "塔拉戈纳")])
def test_it_opens_on_a_name_that_only_the_crf_keeps_whole(draw, lang, city):
    page = draw("segmenters", lang)
    assert words(page, "[data-cut=crf]") == ["她", "住", "在", city]
    assert words(page, "[data-cut=hmm]")[-2:] == [city[:2], city[2:]]
    assert words(page, "[data-rival=crf]")[-2:] == [city[:2], city[2:]]
    assert [gap.text for gap in page.select(".segmenters-gaps button")] == [*"!···!·"]
    assert page.select("[data-panel=crf_joins]")
    assert page.select("[data-panel=hmm_cuts]")


@pytest.mark.parametrize("gap", range(1, 7))
@pytest.mark.parametrize("model", ["crf", "hmm"])
def test_the_bars_add_up_to_the_margin_and_cutting_is_positive(draw, model, gap):
    panel = draw("segmenters", gap=gap).select_one(f"[data-panel^={model}_]")
    margin = number(panel.select_one(".lab-heading").text)
    total = sum(number(bar.text) for bar in panel.select("li > :last-child"))
    sign = 1 if panel["data-panel"].endswith("cuts") else -1
    assert total == pytest.approx(sign * margin, abs=0.02)


def test_one_character_has_no_gap_to_explain(draw):
    page = draw("segmenters", chinese="她")
    assert words(page, "[data-cut=crf]") == ["她"]
    assert not page.select(".lab-bars")


def test_gaps_are_counted_in_graphemes(draw):
    page = draw("segmenters", chinese="她👨‍👩‍👧住")
    assert len(page.select(".segmenters-gaps button")) == 2


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_feature_has_a_name_in_words(lang):
    for row in text_features("她她住在7七a。", {"她住在"}):
        assert not any("=" in told(lang, name).split("<")[0] for name in row)


def test_a_name_says_on_which_side_the_neighbour_is():
    assert told("es", "c-1=她") == 'va después de <span lang="zh">她</span>'
    assert told("es", "c+1= ") == 'va antes de <span lang="zh">□</span>'
    assert told("es", "types3=DHH") == "está en el centro de: cifra, 2 × sinograma"
    assert told("ca", "c0&ends=她0") == (
        "és aquest caràcter i no tanca cap paraula coneguda"
    )


def test_a_long_sentence_is_cut_whole_and_its_gaps_come_in_pages(draw):
    text = "她住在萨拉戈萨。" * 20
    page = draw("segmenters", chinese=text, gap=45)
    assert "".join(words(page, "[data-cut=crf]")) == text
    assert "Huecos 41–60, de 159." in page.text
    assert (
        page.select_one(".segmenters-gaps [aria-pressed=true]")["data-set"]
        == '{"gap": "45"}'
    )
    rival = page.select_one("[data-rival=crf]").text
    assert rival[0] == rival[-1] == "…"
