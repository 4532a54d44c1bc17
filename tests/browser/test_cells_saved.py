"""Edits to cells outlast reloads and releases, travel, and earn nothing."""

import json
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from tesela.cli import main
from tests.browser.accessibility import faults
from tests.browser.cells import MERGE_PAIR, NO_MERGE, SCREAM, WORDS, Cell, open_lesson
from tests.browser.practice import (
    COURSE,
    FILL_STORAGE,
    FIRST,
    FIXTURES,
    SOLUTION,
    bring,
    export,
    open_progress,
    press,
    progress_file,
    stored,
    without_python,
)

MINE = "mi_cambio = 1"


@pytest.fixture
def lesson(page):
    without_python(page)
    open_lesson(page)
    return page


def button(parent, key):
    return parent.get_by_role("button", name=WORDS[key])


def test_an_edit_outlasts_a_reload_in_its_own_language(lesson):
    Cell(lesson, SCREAM).write(MINE)
    open_lesson(lesson, "ca")
    expect(lesson.locator("[data-edited], .cells-leftovers > *")).to_have_count(0)
    open_lesson(lesson)
    Cell(lesson, SCREAM).expect_code(MINE)
    expect(lesson.locator(".cell-changed > *")).to_have_count(0)


def test_going_back_to_the_original_restores_outputs_and_loses_no_edit(page):
    open_lesson(page)
    edited, scream = Cell(page, MERGE_PAIR).write(NO_MERGE), Cell(page, SCREAM)
    before = scream.output.text_content()
    expect(scream.run().output).to_contain_text("nada")
    edited.press("reset")
    assert scream.output.text_content() == before
    button(edited.root, "undo").click()
    edited.expect_code(NO_MERGE)
    scream.write(MINE)
    button(page, "reset_all").click()
    expect(page.locator("[data-edited], [data-outdated]")).to_have_count(0)
    button(page.locator(".cells-bar"), "undo").click()
    expect(page.locator("[data-edited]")).to_have_count(2)
    button(page, "reset_all").click()
    open_lesson(page)
    scream.root.get_by_text("Versiones anteriores").click()
    button(scream.root, "restore").click()
    scream.expect_code(MINE)


@pytest.mark.parametrize("source", ["storage", "file"])
def test_edits_from_another_release_are_kept_and_explained(page, source):
    without_python(page)
    in_browser = json.loads((FIXTURES / "storage-1-cells.json").read_bytes())
    in_file = (FIXTURES / "tesela-progress-1-cells.json").read_bytes()
    open_progress(page, in_browser if source == "storage" else None)
    if source == "file":
        assert "Celdas editadas: 2." in bring(page, {"tesela-progress.json": in_file})
    with zipfile.ZipFile(export(page)) as archive:
        assert json.loads(archive.read("tesela-progress.json")) == json.loads(in_file)
    open_lesson(page)
    cell = Cell(page, SCREAM)
    cell.expect_code('scream = tuple("aaa")')
    expect(cell.root.locator(".cell-changed pre")).to_have_text(cell.original)
    expect(page.locator(".cells-leftovers pre")).to_have_text("retired = 'mío'")
    expect(page.locator(".guess-made").first).to_contain_text("a t, veinte veces")
    assert faults(page) == []
    button(cell.root, "keep_mine").click()
    button(page, "discard").click()
    open_lesson(page)
    cell.expect_code('scream = tuple("aaa")')
    expect(page.locator(".cell-changed > *, .cells-leftovers > *")).to_have_count(0)


def test_an_import_keeps_both_edits_of_a_cell(lesson):
    cell = Cell(lesson, SCREAM).write(MINE)
    older = {"code": "antes = 0", "original": "otro", "earlier": [], "edited": 1}
    open_progress(lesson)
    file = progress_file(cells={f"04-bpe/es/{cell.key}": older})
    bring(lesson, {"tesela-progress.json": file})
    open_lesson(lesson)
    cell.expect_code(MINE)
    expect(cell.root.locator(".exercise-versions pre")).to_have_text("antes = 0")
    expect(cell.root.locator(".cell-changed > *")).to_have_count(0)


def test_a_solution_written_in_a_cell_earns_nothing(
    lesson, tmp_path, monkeypatch, capsys
):
    def report():
        main(["check", str(shutil.copy(export(lesson), "tesela.zip")), "--json"])
        return capsys.readouterr()

    shutil.copytree(COURSE.exercises, tmp_path / "exercises")
    monkeypatch.chdir(tmp_path)
    open_progress(lesson, stored("borrador = 1"))
    before = report()
    assert FIRST.name in before.out
    open_lesson(lesson)
    Cell(lesson, SCREAM).write(SOLUTION)
    open_progress(lesson)
    assert report() == before


def test_clearing_progress_reaches_an_open_lesson(lesson):
    cell = Cell(lesson, SCREAM).write(MINE)
    progress = lesson.context.new_page()
    open_progress(progress)
    press(progress, "clear")
    press(progress, "clear_confirm")
    cell.expect_code(cell.original)
    cell.editor.press("ControlOrMeta+z")
    cell.expect_code(cell.original)
    assert MINE not in lesson.content()


def test_a_full_storage_is_reported_and_the_edit_stays(lesson):
    lesson.evaluate(FILL_STORAGE)
    cell = Cell(lesson, SCREAM).write(MINE)
    expect(cell.root.get_by_role("alert")).to_contain_text("sin espacio")
    cell.expect_code(MINE)
