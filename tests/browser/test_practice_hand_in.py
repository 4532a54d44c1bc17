"""What the page counts is what the hand-in earns."""

import json
import os
import shutil
import time
import zipfile

import pytest
from playwright.sync_api import expect

from tesela.cli import main
from tests.browser.practice import (
    COURSE,
    FIRST,
    KEY,
    PROGRESS_1,
    SOLUTION,
    WORDS,
    Bench,
    bring,
    expect_points,
    export,
    open_progress,
    press,
    progress_file,
    record,
    saved,
    stored,
    without_python,
)

FILE = f"{FIRST.name}.py"
WRONG = "def unknown_share(ids, mask):\n    return 7"


@pytest.fixture
def earned(tmp_path, monkeypatch, capsys):
    """The points that `tesela check` gives to an export, and to its .py file alone."""
    shutil.copytree(COURSE.exercises, tmp_path / "exercises")
    monkeypatch.chdir(tmp_path)

    def grade(path):
        main(["check", str(path), "--json"])
        grades = json.loads(capsys.readouterr().out)["exercises"]
        return sum(each["earned"] for each in grades)

    def check(archive):
        (tmp_path / "exercises" / FILE).unlink()
        with zipfile.ZipFile(archive) as files:
            files.extract(f"exercises/{FILE}", tmp_path)
        points = grade(shutil.copy(archive, tmp_path / "tesela.zip"))
        assert grade(tmp_path / "exercises" / FILE) == points
        return points

    return check


def wait_for_draft(page, draft):
    """What one tab saves takes a moment to reach another."""
    arrived = "([key, code]) => JSON.parse(localStorage.getItem(key))?.code === code"
    page.wait_for_function(arrived, arg=[KEY, draft])


def test_a_solution_earns_its_points_whatever_comes_after(page, new_page, earned):
    progress = page.context.new_page()
    open_progress(progress)
    bench = Bench(page).open()
    bench.write("first_try = 1")
    wait_for_draft(progress, "first_try = 1")
    older = export(progress).read_bytes()
    bench.write(SOLUTION)
    bench.press("check")
    bench.expect_status("passed")

    def expect_hand_in(draft):
        wait_for_draft(progress, draft)
        expect_points(progress, FIRST.points)
        archive = export(progress)
        assert earned(archive) == FIRST.points
        elsewhere = new_page()
        without_python(elsewhere)
        open_progress(elsewhere)
        bring(elsewhere, {"tesela.zip": archive.read_bytes()})
        assert saved(elsewhere) == saved(page)
        assert saved(elsewhere)["code"] == draft

    bench.press("reset")
    expect_hand_in(None)
    bench.write(WRONG)
    expect_hand_in(WRONG)
    for files in [{"a.zip": older}, {"a.json": PROGRESS_1}, {FILE: b"first_try = 1"}]:
        assert WORDS["kept"].format(names=FIRST.name) in bring(progress, files)
        assert saved(progress)["solved"] == SOLUTION
        expect_hand_in(WRONG)
    bring(progress, {FILE: b"written_elsewhere = 1"})
    expect_hand_in("written_elsewhere = 1")


def test_later_work_from_another_browser_takes_the_editor(page, new_page):
    home = new_page()
    for each, code in [(page, "at_school = 1"), (home, "at_home = 2")]:
        without_python(each)
        Bench(each).open().write(code)
        open_progress(each)
    bring(page, {"tesela.zip": export(home).read_bytes()})
    assert saved(page) == record("at_home = 2", earlier=["at_school = 1"])


def test_an_old_file_does_not_displace_newer_work(page, tmp_path):
    without_python(page)
    Bench(page).open().write("today = 2")
    old = tmp_path / FILE
    old.write_text("yesterday = 1", encoding="utf-8")
    os.utime(old, (time.time() - 86_400,) * 2)
    open_progress(page)
    page.locator(".progress-transfer input").set_input_files(old)
    expect(page.locator(".progress-report")).not_to_be_empty()
    assert saved(page) == record("today = 2", earlier=["yesterday = 1"])


def test_a_file_that_claims_a_solution_is_not_believed(page, earned):
    open_progress(page)
    checks = page.locator(".progress-tile").first.get_attribute("data-checks")
    claim = record(WRONG, solved=WRONG) | {"checked": checks}
    bring(page, {"a.json": progress_file(exercises={FIRST.name: claim})})
    expect_points(page, 0)
    expect(page.get_by_text(WORDS["unearned"].format(names=FIRST.name))).to_be_visible()
    assert earned(export(page)) == 0
    assert saved(page) == record(WRONG)


def test_a_later_claim_that_fails_leaves_the_solution_in_place(page, earned):
    open_progress(page, stored(SOLUTION, solved=SOLUTION))
    claim = record(WRONG, solved=WRONG) | {"edited": 1}
    bring(page, {"a.json": progress_file(exercises={FIRST.name: claim})})
    expect_points(page, FIRST.points)
    assert earned(export(page)) == FIRST.points


def test_a_solution_to_other_checks_is_provisional_until_checked(page, allowed_errors):
    allowed_errors.append("Failed to load resource")
    page.context.route("**/assets/exercises/*", lambda route: route.abort())
    outdated = {"version": 1, **record(None, solved=WRONG), "checked": "older checks"}
    open_progress(page, {KEY: json.dumps(outdated)})
    expect(page.get_by_text(WORDS["recheck_failed"])).to_be_visible()
    assert saved(page)["solved"] == WRONG
    page.context.unroute_all()
    press(page, "retry")
    expect_points(page, 0)
    assert saved(page) == record(None, earlier=[WRONG])


@pytest.mark.parametrize(
    ("leaves", "uses"),
    [
        ("import builtins; builtins.left = 1", "left"),
        ("import tesela.models.hmm", "import tesela; tesela.models.hmm"),
        (
            "import sys; sys.setrecursionlimit(5000)",
            "(down := lambda n: n and down(n - 1))(1500)",
        ),
        ("open('left.txt', 'w').close()", "open('left.txt').close()"),
    ],
)
def test_what_an_earlier_run_left_behind_earns_nothing(page, leaves, uses):
    bench = Bench(page).open()
    bench.write(leaves)
    bench.press("check")
    expect(bench.result).to_contain_text("No encuentro")
    bench.write(f"{uses}\n{SOLUTION}")
    bench.press("check")
    expect(bench.result).to_contain_text("Mira la línea 1")
    assert saved(page)["solved"] is None
    bench.write(SOLUTION)
    bench.press("check")
    expect(bench.result).to_contain_text("¡Correcto!")


def test_the_page_passes_only_what_fits_in_the_graders_memory(page, earned):
    bench = Bench(page).open()
    bench.write(f"table = [0] * 100_000_000\n{SOLUTION}")
    for action in ("run", "check"):  # After the run, memory has no need to grow.
        bench.press(action)
        expect(bench.root.locator(".exercise-stop")).to_be_hidden()
    expect(bench.result).to_contain_text("demasiada memoria")
    bench.write(f"table = [0] * 35_000_000\n{SOLUTION}")
    bench.press("check")
    bench.expect_status("passed")
    open_progress(page)
    assert earned(export(page)) == FIRST.points


def test_a_part_of_the_library_that_the_page_lacks_is_explained(page):
    bench = Bench(page).open()
    bench.write("from tesela import publish")
    bench.press("check")
    expect(bench.result).to_contain_text("«tesela.publish» no está disponible")
    bench.write("from tesela import corpora\ncorpora.quijote()")
    bench.press("check")
    expect(bench.result).to_contain_text("no tienen corpus")
