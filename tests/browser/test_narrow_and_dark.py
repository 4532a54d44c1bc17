"""Wide tables on a phone, and figures in the dark."""

import io
import re

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from tesela.text.languages import LANGUAGES
from tests.browser.accessibility import UNVEIL
from tests.browser.labs import open_lab, set_control, settled
from tests.browser.legibility import NEXT_FRAMES, cut_off
from tests.browser.test_pages import PAGES, parsed

PHONE = {"width": 390, "height": 800}
# The numbers of a table that an arrow would cover in part, and those that are hidden.
SPLIT_AND_HIDDEN = """(box) => {
  const { left, right } = box.getBoundingClientRect();
  const edges = [box.scrollLeft > 3 && left + 16, right - 16].filter(Boolean);
  const split = [...box.querySelectorAll("td, th")].filter((cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    const text = range.getBoundingClientRect();
    const isNumber = /^[0-9,]+$/.test(cell.textContent);
    return isNumber && edges.some((x) => text.left < x && x < text.right);
  });
  const hidden = [...CSS.highlights.get("cut-number")]
    .filter((range) => range.intersectsNode(box));
  return [split.map((cell) => cell.textContent), hidden.map(String)];
}"""


def test_the_padding_of_experiment_6_is_in_sight_on_a_phone(new_page):
    page = new_page(viewport=PHONE)
    lab = open_lab(page, "es/01-tokens.html", "workshop")
    lab.get_by_role("button", name="6. ").click()
    cells = settled(lab).locator("td.padding").all()
    assert cells
    for cell in cells:
        box = cell.bounding_box()
        assert 0 < box["x"] < box["x"] + box["width"] < PHONE["width"] - 16
    assert cut_off(page) == []


def test_a_redrawn_table_has_its_arrows_and_shows_no_half_number(new_page):
    page = new_page(viewport=PHONE)
    lab = open_lab(page, "es/15-batches.html", "batches")
    set_control(lab, "sentences", "uno dos tres cuatro cinco seis siete ocho " * 2)
    box = lab.locator(".lab-scroll")
    expect(box).to_have_attribute("data-more", "right")
    ever_split = []
    for position in range(0, 60, 7):
        box.evaluate("(box, x) => box.scrollTo(x, 0)", position)
        page.evaluate(NEXT_FRAMES)
        split, hidden = box.evaluate(SPLIT_AND_HIDDEN)
        assert set(split) <= set(hidden)
        ever_split += split
    assert ever_split
    expect(box).to_have_attribute("data-more", "left right")
    box.evaluate("box => box.scrollTo(box.scrollWidth, 0)")
    expect(box).to_have_attribute("data-more", "left")
    set_control(lab, "sentences", "sí")
    expect(lab.locator("[data-more]")).to_have_count(0)


def test_the_check_for_what_is_cut_off_can_fail(page):
    page.goto("es/glossary.html")
    page.locator("article").evaluate(
        "(article, html) => { article.innerHTML = html; }",
        '<div class="math"><p style="width:900px">x</p></div>'
        f'<div style="overflow:auto"><table><td nowrap>{"una frase " * 30}</table>',
    )
    assert {fault.split(":")[0] for fault in cut_off(page)} == {
        "a formula is cut off",
        "a sentence is cut off",
        "no sign of scrolling",
    }


def test_every_colour_of_a_figure_is_one_of_the_themes(site):
    figures = [f for path in PAGES for f in parsed(site / path).select("figure.plot")]
    assert any(figure.select("text[style]") for figure in figures)
    for figure in figures:
        assert not figure.select("image")
        # A hatch lies on its bar, a white edge is themed in CSS, and the grey of a
        # legend's frame shows on either page.
        drawn = re.sub(r"<pattern.*?</pattern>", "", str(figure), flags=re.DOTALL)
        assert not re.findall(r"fill: #\w+|stroke: #(?!ffffff|cccccc)\w+", drawn)
        # With no fill at all, text is black.
        assert all("fill" in label["style"] for label in figure.select("text[style]"))


def luminance(colour):
    linear = [((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_numbers_of_a_heat_map_can_be_read_on_every_cell(new_page, lang, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(f"{lang}/10-language-cost.html")
    expect(page.locator("[data-guess] form").first).to_be_attached()
    page.evaluate(UNVEIL)
    heat_map = page.locator('figure.plot > svg:has([style*="--heat"])')
    ink = page.evaluate("getComputedStyle(document.body).color")
    ink = luminance(map(int, re.findall(r"\d+", ink)))
    page.add_style_tag(content="svg :is(text, use), .site-header { opacity: 0 }")
    pixels = imread(io.BytesIO(heat_map.screenshot()))[..., :3].reshape(-1, 3) * 255
    colours, areas = np.unique(pixels, axis=0, return_counts=True)
    grounds = [luminance(colour) for colour in colours[areas > 1500]]
    assert len(grounds) > 10
    for ground in grounds:
        assert (max(ink, ground) + 0.05) / (min(ink, ground) + 0.05) >= 4.5
