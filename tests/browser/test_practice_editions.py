"""Whose work it is: editions under one host, and learners on one computer."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from tesela.publish.site.server import serving
from tests.browser.accessibility import faults
from tests.browser.practice import (
    FILL_STORAGE,
    FIRST,
    KEY,
    LESSON,
    PROGRESS_1,
    SOLUTION,
    STORAGE_1,
    WORDS,
    Bench,
    expect_points,
    export,
    open_progress,
    press,
    record,
    saved,
    storage,
    without_python,
)

NEXT = "../course-2028/"
SHARED_KEY = f"tesela:exercises:{FIRST.name}"
OLD_WORK = {kind: json.loads(PROGRESS_1)[kind] for kind in ("exercises", "quizzes")}
COUNT_PERSIST = "window.asked = 0; navigator.storage.persist = async () => ++asked"
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


@pytest.fixture(scope="module")
def host(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    for name in ("course", "course-2028"):
        (folder / name).symlink_to(site, target_is_directory=True)
    with serving(folder) as address:
        yield address


@pytest.fixture
def page(new_page, host):
    page = new_page(base_url=f"{host}course/")
    without_python(page)
    return page


def exported_work(page, key="export"):
    with zipfile.ZipFile(export(page, key)) as archive:
        progress = json.loads(archive.read("tesela-progress.json"))
    return {kind: progress[kind] for kind in OLD_WORK}


def clear(page):
    open_progress(page)
    press(page, "clear")
    press(page, "clear_confirm")
    expect(page.locator(".progress-report")).to_have_text(WORDS["cleared"])


def expect_no_work(page):
    assert list(storage(page)) == ["tesela /course/ cleared"]


def test_editions_keep_and_clear_their_own_work(page):
    bench = Bench(page).open()
    bench.write("this_year = 1")
    bench.open(f"{NEXT}es").expect_code(FIRST.starter("es"))
    bench.write("next_year = 2")
    bench.open("ca").expect_code("this_year = 1")
    clear(page)
    bench.open(f"{NEXT}ca").expect_code("next_year = 2")
    bench.open().expect_code(FIRST.starter("es"))


def test_the_first_releases_work_opens_in_each_edition_and_then_parts(page):
    open_progress(page, STORAGE_1, NEXT)
    assert exported_work(page) == OLD_WORK
    bench = Bench(page).open()
    bench.press("reset")
    bench.open().expect_code(FIRST.starter("es"))
    clear(page)
    page.reload()
    press(page, "export")
    expect(page.locator(".progress-report")).to_have_text(WORDS["export_empty"])
    open_progress(page, edition=NEXT)
    assert exported_work(page) == OLD_WORK


def test_the_first_releases_work_opens_with_no_room_to_copy_it(page):
    open_progress(page)
    page.evaluate("stored => { Object.assign(localStorage, stored) }", STORAGE_1)
    page.evaluate(FILL_STORAGE)
    page.reload()
    assert exported_work(page) == OLD_WORK
    assert KEY not in storage(page)


def test_what_a_tab_of_the_first_release_saves_later_is_kept(page):
    open_progress(page, STORAGE_1)
    later = json.dumps({"version": 1, **record("later = 1")})
    open_progress(page, {SHARED_KEY: later})
    assert "later = 1" in [saved(page)["code"], *saved(page)["earlier"]]


def test_the_first_releases_damaged_and_spare_records_are_kept(page):
    spare = json.dumps({"version": 1, **record("spare = 1")})
    open_progress(page, {SHARED_KEY: "{", f"{SHARED_KEY}~": spare})
    assert saved(page) == record("spare = 1")
    with zipfile.ZipFile(export(page)) as archive:
        progress = json.loads(archive.read("tesela-progress.json"))
    assert progress["unreadable"] == {SHARED_KEY: "{"}
    clear(page)
    expect_no_work(page)


def test_clearing_asks_first_and_offers_a_copy(page):
    open_progress(page, STORAGE_1)
    before = storage(page)
    press(page, "clear")
    expect(page.get_by_role("dialog")).to_contain_text(WORDS["clear_shared"])
    assert faults(page) == []
    assert exported_work(page, "clear_export") == OLD_WORK
    press(page, "clear_cancel")
    assert storage(page) == before
    clear(page)
    expect_points(page, 0)
    expect_no_work(page)


@pytest.mark.parametrize("saves", [True, False])
def test_an_open_tab_follows_a_clearing_with_no_way_back(page, saves):
    bench = Bench(page).open()
    answer = page.locator(f'[data-quiz="{LESSON}/1"] details[data-correct]')
    answer.locator("summary").click()
    if not saves:
        page.evaluate("() => { Storage.prototype.setItem = () => { throw Error() } }")
    bench.write("mine = 1")
    bench.press("reset")
    bench.write("mine = 2")
    clear(page.context.new_page())
    bench.expect_status("new")
    bench.editor.press("ControlOrMeta+z")
    bench.expect_code(FIRST.starter("es"))
    expect(bench.root.locator(".exercise-versions")).to_be_hidden()
    expect(answer.locator("p")).to_be_hidden()
    expect_no_work(page)


def test_a_tab_that_missed_a_clearing_does_not_write_the_work_back(page):
    page.add_init_script(DEAF)
    bench = Bench(page).open()
    bench.write("mine = 1")
    clear(page.context.new_page())
    page.wait_for_function("localStorage.getItem('tesela /course/ cleared')")
    bench.editor.press("0")
    bench.expect_code(FIRST.starter("es"))
    expect_no_work(page)


def test_clearing_ends_a_check_under_way(page):
    bench = Bench(page).open()
    bench.write(SOLUTION)
    bench.press("check")
    clear(page.context.new_page())
    expect(bench.root.locator(".exercise-stop")).to_be_hidden()
    expect(bench.result).to_be_empty()
    expect_no_work(page)


def test_clearing_also_forgets_what_widgets_keep(page):
    open_progress(page, {"tesela /course/ labs/01-tokens": "{}"})
    clear(page)
    expect_no_work(page)


def test_the_browser_is_asked_to_keep_the_storage_at_the_first_save(page):
    page.add_init_script(f"{COUNT_PERSIST}; undefined")
    bench = Bench(page).open()
    assert page.evaluate("asked") == 0
    for code in ("mine = 1", "mine = 2"):
        bench.write(code)
        assert page.evaluate("asked") == 1
