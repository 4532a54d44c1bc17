"""What holds for every widget that steps through a text."""

import pytest
from playwright.sync_api import expect

from tests.browser.labs import open_lab, set_control, settled, tokens

PHONE = {"width": 390, "height": 740}
BAKERY = "Mañana iré a la panadería con mi hermano."
LONG = f"{BAKERY} Compraremos una barra, dos bollos y algo dulce para la abuela."
MANY = " ".join(f"p{n}" for n in range(70))


@pytest.mark.parametrize(
    ("lesson", "name", "link", "slider", "box", "text", "first"),
    [
        ("04-bpe", "merges", "corpus=gato+pato", "done", "corpus", LONG, "0"),
        (
            "06-wordpiece",
            "longest_match",
            "text=gatito",
            "step",
            "text",
            "gat gato",
            "1",
        ),
        (
            "13-tfidf",
            "tfidf",
            f"documents={MANY}",
            "page",
            "documents",
            f"y {MANY}",
            "1",
        ),
        ("16-hmm", "trellis", "language=own&plain=la+sal", "step", "plain", LONG, "3"),
    ],
    ids=["merges", "longest_match", "tfidf", "trellis"],
)
def test_a_link_keeps_its_step_and_a_new_text_starts_over(
    page, lesson, name, link, slider, box, text, first
):
    lab = open_lab(page, f"es/{lesson}.html#{name}?{link}&{slider}=2", name)
    expect(lab.locator(f"[name={slider}]")).to_have_value("2")
    set_control(lab, box, text)
    expect(lab.locator(f"[name={slider}]")).to_have_value(first)


def test_a_new_sentence_forgets_the_chosen_gap(page):
    lab = open_lab(page, "es/17-crf.html#segmenters?gap=2", "segmenters")
    chosen = lab.locator(".segmenters-gaps [aria-pressed=true]")
    expect(chosen).to_have_attribute("data-set", '{"gap": "2"}')
    set_control(lab, "chinese", "她住在塔拉戈纳")
    expect(chosen).to_have_attribute("data-set", '{"gap": "5"}')


def test_the_cut_stays_on_show_through_an_edit(page):
    lab = open_lab(page, "es/16-hmm.html#trellis?language=own&step=12", "trellis")
    set_control(lab, "plain", BAKERY)
    expect(lab.locator("[data-cut]")).to_be_visible()
    assert "".join(tokens(lab.locator("[data-cut]"))).endswith("conmihermano")


@pytest.mark.parametrize(
    ("lesson", "name", "link", "parts"),
    [
        ("04-bpe", "merges", f"corpus={LONG}", ["[data-panel=pairs]"]),
        (
            "06-wordpiece",
            "longest_match",
            f"text={LONG}&step=30",
            ["[data-panel=search]"],
        ),
        ("16-hmm", "trellis", f"language=own&plain={LONG}&step=40", [".here", "table"]),
    ],
    ids=["merges", "longest_match", "trellis"],
)
def test_a_phone_shows_the_button_and_what_it_does_together(
    new_page, lesson, name, link, parts
):
    lab = open_lab(new_page(viewport=PHONE), f"es/{lesson}.html#{name}?{link}", name)
    button = '[data-step="1"]'
    lab.locator(button).click()
    boxes = [settled(lab).locator(part).bounding_box() for part in [button, *parts]]
    top = min(box["y"] for box in boxes)
    bottom = max(box["y"] + box["height"] for box in boxes)
    header = 60
    assert bottom - top < PHONE["height"] - header
