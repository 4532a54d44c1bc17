"""Exporting and importing a learner's work."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import faults
from tests.browser.practice import (
    FIRST,
    FIXTURES,
    KEY,
    PROGRESS_1,
    SOLUTION,
    WORDS,
    bring,
    expect_points,
    export,
    open_progress,
    progress_file,
    record,
    saved,
    storage,
    stored,
)

FILE = f"{FIRST.name}.py"
CODE = "año = 'col·lecció'\nprint(año)\n"
WINDOWS_CODE = CODE.replace("\n", "\r\n").encode("utf-8-sig")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_an_export_opens_in_another_browser(page, new_page):
    open_progress(page, stored(CODE, solved=SOLUTION, earlier=["old = 1"]))
    other = new_page()
    open_progress(other)
    bring(other, {"tesela.zip": export(page).read_bytes()})
    assert saved(other) == saved(page)
    expect_points(other, FIRST.points)
    assert faults(other) == []


def test_an_export_carries_what_could_not_be_read(page):
    open_progress(page, {KEY: '{"version": 1, "code": "de'})
    expect(page.get_by_role("alert")).to_have_text(WORDS["storage_damaged"])
    with zipfile.ZipFile(export(page)) as archive:
        progress = json.loads(archive.read("tesela-progress.json"))
    assert progress["unreadable"] == storage(page)


@pytest.mark.parametrize("source", ["storage", "file"])
@pytest.mark.parametrize(
    "fixtures",
    [
        ("storage-1.json", "tesela-progress-1.json"),
        ("storage-1-edition.json", "tesela-progress-1-dated.json"),
    ],
)
def test_work_saved_by_every_release_opens(page, source, fixtures):
    in_browser, in_file = ((FIXTURES / name).read_bytes() for name in fixtures)
    open_progress(page, json.loads(in_browser) if source == "storage" else None)
    if source == "file":
        bring(page, {"tesela-progress.json": in_file})
    expect(page.locator('[data-total="quizzes"]')).to_have_text("1")
    expect_points(page, 1)
    with zipfile.ZipFile(export(page)) as archive:
        code = archive.read("exercises/01_unknown_share.py").decode("utf-8")
        progress = json.loads(archive.read("tesela-progress.json"))
    assert code == json.loads(in_file)["exercises"]["01_unknown_share"]["solved"]
    for kind in ("exercises", "quizzes"):
        assert progress[kind] == json.loads(in_file)[kind]


def test_code_is_imported_however_it_was_saved(page):
    older = progress_file(exercises={FIRST.name: record("older = 1")})
    forms = {
        FILE: WINDOWS_CODE,
        f"{FIRST.name} (1).py": CODE.encode(),
        f"{FILE}.txt": WINDOWS_CODE,
        "mac.zip": zipped(
            {
                f"tesela 2/exercises/{FILE}": CODE,
                f"__MACOSX/tesela 2/exercises/._{FILE}": b"\0\5\26\7",
                "tesela 2/.DS_Store": b"\0\1",
            }
        ),
        "windows.ZIP": zipped({f"Còpia\\exercises\\{FILE}": WINDOWS_CODE}),
        "edited.zip": zipped({FILE: CODE, "tesela-progress.json": older}),
        "course.zip": zipped(
            {
                f"course/exercises/{FILE}": CODE,
                f"course/exercises/checks/{FILE}": FIRST.checks,
                f"course/exercises/solutions/{FILE}": FIRST.marked_solution,
            }
        ),
        "tesela-progress (1).json": b"\xef\xbb\xbf"
        + progress_file(exercises={FIRST.name: record(CODE)}),
    }
    open_progress(page)
    for name, content in forms.items():
        page.evaluate("localStorage.clear()")
        assert "Ejercicios: 1." in bring(page, {name: content}), name
        assert saved(page)["code"] == CODE, name


def test_an_import_keeps_different_work_and_says_where(page):
    open_progress(page, stored("mine = 1", solved=f"{SOLUTION}# mine"))
    theirs = progress_file(exercises={FIRST.name: record(CODE, solved=SOLUTION)})
    report = bring(page, {"tesela-progress.json": theirs})
    assert WORDS["replaced"].format(names=FIRST.name) in report
    assert saved(page) == record(CODE, SOLUTION, ["mine = 1", f"{SOLUTION}# mine"])


def test_an_untouched_starter_displaces_nothing(page):
    open_progress(page, stored("mine = 1"))
    assert bring(page, {FILE: FIRST.learner_file().encode()}) == WORDS["import_empty"]
    assert saved(page) == record("mine = 1")


def test_a_bad_file_is_named_and_nothing_is_imported(page):
    undatable = record(CODE) | {"edited": "ayer"}
    refusals = [
        ("not_text", FILE, CODE.encode("cp1252")),
        ("not_text", FILE, CODE.encode("utf-16")),
        ("not_text", FILE, "x = 1".encode("utf-16-le")),
        ("too_large", FILE, b"#" * (2**20 + 1)),
        ("too_large", "a.zip", zipped({FILE: b"#" * (20 * 2**20 + 1)})),
        ("wrong_file", "<img src=x>.png", b"\x89PNG"),
        ("wrong_file", "tokenizer.json", b'{"version": "1.0"}'),
        ("wrong_file", "a.zip", zipped({"notes.txt": "hola"})),
        ("unknown_exercise", "mine.py", b"x = 1"),
        ("newer", "a.json", progress_file(version=2)),
        ("damaged", "a.json", PROGRESS_1[:80]),
        ("damaged", "a.json", progress_file(exercises={FIRST.name: {"code": 1}})),
        ("damaged", "a.json", progress_file(exercises={FIRST.name: undatable})),
        ("damaged", "a.zip", zipped({FILE: CODE})[:60]),
    ]
    open_progress(page, stored("mine = 1"))
    before = storage(page)
    for reason, name, content in refusals:
        report = bring(page, {"good.json": PROGRESS_1, name: content})
        limit = 1 if name == FILE else 20
        assert WORDS[f"refused_{reason}"].format(file=name, limit=limit) in report
        assert storage(page) == before
