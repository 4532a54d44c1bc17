"""A lesson's cells are edited and run where they stand."""

import shutil

import pytest
from playwright.sync_api import expect

from tesela.publish.site.server import serving
from tests.browser.accessibility import faults
from tests.browser.cells import (
    BOOK,
    CHART,
    MERGE_PAIR,
    NO_MERGE,
    SCREAM,
    TILES,
    TOY,
    WORDS,
    Cell,
    open_lesson,
)
from tests.browser.practice import COURSE

CORPUS = "**/assets/data/corpora/quijote.txt"
SHAPE = """outputs => outputs.map((output) => [
  [...output.querySelectorAll("*")].map((part) =>
    [part.tagName, [...part.classList].sort(), part.getAttribute("style")]
  ).filter(([tag, classes, style]) => tag !== "SPAN" || classes.length || style),
  output.textContent.trim().replace(/\\s+/g, " "),
  output.offsetHeight,
])"""


@pytest.fixture
def lesson(page):
    open_lesson(page)
    return page


@pytest.mark.parametrize("lang", ["es", "ca"])
def test_an_edit_to_merge_pair_changes_what_later_cells_print(page, lang):
    open_lesson(page, lang)
    expect(page.locator(".cm-editor")).to_have_count(0)
    scream = Cell(page, SCREAM)
    Cell(page, MERGE_PAIR).write(NO_MERGE)
    expect(scream.note).to_have_text(COURSE.strings("cells", lang)["outdated_live"])
    expect(Cell(page, CHART).note).to_have_count(0)
    expect(scream.run().output).to_contain_text("('nada',)")
    expect(scream.note).to_have_count(0)
    Cell(page, MERGE_PAIR).expect_state("done")
    expect(Cell(page, TILES).note).to_be_visible()
    expect(page.locator(".cell .cm-editor")).to_have_count(1)


def test_run_all_gives_the_stored_outputs_element_for_element(lesson):
    outputs = lesson.locator('[data-cell="live"] .cell_output')
    lesson.evaluate("document.fonts.ready")
    stored = outputs.evaluate_all(SHAPE)
    first = outputs.first.locator(".output").first.element_handle()
    lesson.locator("[data-run-all]").click()
    expect(lesson.locator(".cells-status")).to_have_text(WORDS["all_done"])
    assert not first.evaluate("output => output.isConnected")
    assert outputs.evaluate_all(SHAPE) == stored
    expect(lesson.locator("[data-cell=live]:not([data-state=done])")).to_have_count(0)
    expect(lesson.locator("[data-outdated]")).to_have_count(0)


def test_a_cell_is_edited_run_and_left_by_keyboard(lesson):
    cell = Cell(lesson, SCREAM)
    cell.root.locator(".cell-edit").press("Enter")
    expect(cell.editor).to_be_focused()
    lesson.keyboard.press("ControlOrMeta+a")
    lesson.keyboard.type("6 * 7")
    lesson.keyboard.press("Shift+Enter")
    expect(cell.output).to_have_text("42")
    expect(lesson.locator(".cells-bar [role=status]")).to_contain_text("42")
    cell.expect_code("6 * 7")
    lesson.keyboard.press("Escape")
    lesson.keyboard.press("Tab")
    expect(cell.editor).not_to_be_focused()


def test_a_click_on_the_code_puts_the_caret_there(lesson):
    cell = Cell(lesson, SCREAM)
    cell.root.locator(".cell_input .s2").first.click()
    expect(cell.editor).to_be_focused()
    lesson.keyboard.type("b")
    expect(cell.editor).to_contain_text("aba")


def test_an_error_marks_its_line_and_is_pointed_to_by_the_cell_that_waited(lesson):
    broken = Cell(lesson, MERGE_PAIR).write(f"{NO_MERGE}\nsin_definir")
    scream = Cell(lesson, SCREAM)
    scream.press("run")
    broken.expect_state("error")
    expect(broken.root.locator(".cm-error-line")).to_have_text("sin_definir")
    expect(broken.root.locator(".traceback")).to_contain_text("NameError")
    expect(broken.status).to_have_text("Error en la línea 5.")
    expect(scream.status.get_by_role("link")).to_have_attribute(
        "href", f"#cell-{broken.key}"
    )
    assert scream.root.get_attribute("data-state") is None
    assert faults(lesson) == []


@pytest.mark.parametrize("body", ["pass", "print('y más')"])
def test_an_endless_loop_loses_neither_the_edit_nor_what_it_printed(lesson, body):
    code = f"print('empiezo')\nwhile True: {body}"
    cell = Cell(lesson, SCREAM).write(code).run("running")
    expect(cell.output).to_contain_text("empiezo")
    waiting = Cell(lesson, TILES).run("waiting")
    cell.press("stop")
    expect(cell.status).to_have_text(WORDS["stopped"])
    expect(cell.root.locator(".cell-run")).to_be_focused()
    expect(cell.output).to_contain_text("empiezo")
    cell.expect_code(code)
    waiting.run()


def test_a_download_can_be_stopped_or_be_bad_and_then_succeed(lesson):
    answers = [lambda route: None, lambda route: route.fulfill(body="<h1>wifi</h1>")]
    lesson.route(CORPUS, lambda r: answers.pop(0)(r) if answers else r.continue_())
    cell = Cell(lesson, BOOK)
    with lesson.expect_request(CORPUS):
        cell.press("run")
    expect(cell.status.get_by_role("progressbar")).to_be_visible()
    cell.press("stop")
    expect(cell.status).to_have_text(WORDS["stopped"])
    cell.press("run")
    expect(cell.status).to_have_text(WORDS["load_failed"])
    cell.run()


def test_html_from_a_cell_runs_nothing_and_loads_nothing(lesson):
    html = (
        "<b style='background:url(nada.png)' onclick='x()'>queda</b><style>*{}</style>"
        "<img src=nada.png onerror='x()'><a href='javascript:x()' id=site-main>!</a>"
    )
    code = f"from tesela.notebook import display\ndisplay.screen({html!r}, '')"
    cell = Cell(lesson, SCREAM).write(f"{code}\nprint('<i>texto</i>')").run()
    assert cell.output.locator(".text_html").inner_html() == "<b>queda</b>!"
    expect(cell.output.locator(".stream")).to_have_text("<i>texto</i>")


def test_a_figure_says_that_it_cannot_be_redrawn_until_the_edit_is_undone(lesson):
    toy, chart = Cell(lesson, TOY), Cell(lesson, CHART)
    toy.write(toy.original.replace('"gato": 6', '"gato": 60'))
    expect(chart.note).to_have_text(WORDS["outdated_figure"])
    open_lesson(lesson)
    expect(chart.note).to_have_text(WORDS["outdated_figure"])
    toy.press("reset")
    expect(lesson.locator("[data-outdated]")).to_have_count(0)


def test_paper_shows_the_edit_and_no_control(lesson):
    cell = Cell(lesson, SCREAM).write("mi_cambio = 1")
    lesson.emulate_media(media="print")
    expect(cell.root.locator(".cell_input pre")).to_be_visible()
    expect(cell.root.locator(".cell_input pre")).to_have_text("mi_cambio = 1")
    expect(lesson.locator(":is(.cell, .cells-bar) button:visible")).to_have_count(0)


def test_cells_run_with_the_server_stopped(new_page, site, tmp_path, allowed_errors):
    allowed_errors.append("offline.json")
    shutil.copytree(site, tmp_path / "course")
    with serving(tmp_path) as address:
        page = new_page(base_url=f"{address}course/")
        page.goto("es/guide.html")
        page.locator("[data-offline] [name=save]").click()
        expect(page.locator("[data-offline]")).to_have_attribute("data-state", "saved")
    open_lesson(page)
    Cell(page, BOOK).run()
    expect(Cell(page, SCREAM).write("6 * 7").run().output).to_have_text("42")
