"""`tesela check` grades what was named, and passes over nothing in silence."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from tesela import locations
from tesela.cli.check import run_check

ROOT = Path(__file__).parents[3]
RIGHT = "def double(numbers):\n    return [n + n for n in numbers]\n"
WRONG = "def double(numbers):\n    return numbers\n"
OWN, ANA = "exercises/07_double.py", "entregas/ana/exercises/07_double.py"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def progress(code, solved, **more):
    records = {"07_double": {"code": code, "solved": solved, "earlier": [RIGHT]}}
    head = {"format": "tesela-progress", "version": 1, "exercises": records}
    return json.dumps(head | more)


@pytest.mark.parametrize(
    ("own", "hers", "code"), [(RIGHT, WRONG, 1), (WRONG, RIGHT, 0)]
)
@pytest.mark.parametrize(
    ("inside", "words", "said"),
    [
        (".", [ANA], "entregas/ana/exercises"),
        (".", ["entregas/ana/", "7"], "entregas/ana"),
        ("entregas/ana", [], "entregas/ana"),
        ("entregas/ana/exercises", ["07_double"], "entregas/ana/exercises"),
    ],
)
def test_a_hand_in_is_graded_and_never_the_courses_own_file(
    graded, write, monkeypatch, tmp_path, own, hers, code, inside, words, said
):
    write(OWN, own)
    write(ANA, hers)
    monkeypatch.chdir(inside)
    status, _, report = graded(*words)
    assert (status, report["folder"]) == (code, str(tmp_path / said))


def test_the_course_leaves_out_its_hand_ins_and_solutions(graded, write):
    write(ANA, RIGHT)
    status, grade, report = graded()
    assert (status, grade["status"]) == (0, "not attempted")
    assert [each["file"] for each in report["skipped"]] == ["entregas"]


def test_outside_a_course_the_installed_checks_are_used(
    graded, write, folder, monkeypatch, tmp_path
):
    write(OWN, WRONG)
    shutil.move(folder, tmp_path / "site/tesela/course/exercises")
    words = "book/translations"
    shutil.copytree(ROOT / words, tmp_path / "site/tesela/course" / words)
    monkeypatch.setattr(locations, "PACKAGE", tmp_path / "site/tesela")
    monkeypatch.chdir(write(ANA, RIGHT).parent)
    _, grade, report = graded()
    assert (grade["earned"], Path(report["course"]).name) == (2, "course")


def test_a_hand_ins_own_checks_are_not_the_teachers(graded, write, folder):
    shutil.copytree(folder, "entregas/ana/exercises")
    write("entregas/ana/exercises/checks/07_double.py", "def check(*_): pass")
    write(ANA, WRONG)
    assert graded("entregas/ana")[0] == 1


@pytest.mark.parametrize("word", [ANA, "entregas/ana", "07_double.py", "a.zip", "ana"])
def test_what_is_missing_is_refused(graded, write, word):
    write(OWN, RIGHT)
    status, message, _ = graded(word)
    assert status == 2
    assert word in message


def test_a_folder_with_no_work_is_refused(graded, write, monkeypatch):
    write(OWN, RIGHT)
    monkeypatch.chdir(write("entregas/ana/07_double.pdf", "%PDF").parent)
    status, message, _ = graded()
    assert status == 2
    assert "07_double.pdf" in message


def test_two_learners_never_share_a_mark(graded, write):
    write(ANA, WRONG)
    write("entregas/bea.zip", zipped({OWN: RIGHT}))
    status, message, _ = graded("entregas")
    assert (status, "ana" in message, "bea.zip" in message) == (2, True, True)
    assert graded("entregas/ana", "entregas/bea.zip")[0] == 2


def test_the_terminal_names_the_folder_the_file_and_what_it_skipped(
    folder, write, capsys
):
    write(ANA, RIGHT)
    write("entregas/ana/deures\x1b.py", RIGHT)
    assert run_check(["entregas/ana"], "ca", False) == 0
    first, _, grade, skipped, _ = capsys.readouterr().out.splitlines()
    assert first == f"Carpeta corregida: {folder.parent / 'entregas/ana'}"
    assert grade.endswith("superat  (exercises/07_double.py)")
    assert "No he corregit deures\\x1b.py" in skipped


@pytest.mark.parametrize(
    "file",
    [
        *("07_double (1).py", "07_double.py.txt", "07_Double.PY", "07_double.txt"),
        *("Copia de 07_double.py", "07_double - còpia.py", "7-double2.py.py"),
    ],
)
def test_a_file_as_it_is_really_named_is_graded(graded, write, file):
    write(OWN, WRONG)
    write(f"exercises/{file}", RIGHT)
    _, grade, report = graded()
    assert (grade["earned"], report["files"]) == (2, {"07_double": f"exercises/{file}"})


@pytest.mark.parametrize(
    "file", ["doble.py", "07_double.docx", "07_double.py~", "a.rar"]
)
def test_what_is_not_recognised_is_listed(graded, write, file):
    write(f"exercises/{file}", RIGHT)
    [skipped] = graded()[2]["skipped"]
    assert (skipped["file"], skipped["reason"]) == (f"exercises/{file}", "unrecognised")


def test_a_named_file_is_known_by_its_content_and_graded_alone(graded, write):
    write(OWN, RIGHT)
    assert graded(write("exercises/doble.py", WRONG))[0] == 1
    assert graded(write("exercises/other.py", "x = 1"))[0] == 2


@pytest.mark.parametrize("draft", [None, WRONG])
@pytest.mark.parametrize("named", ["a.zip", "ana", "ana/exercises", "bea", "top.zip"])
def test_an_export_earns_what_was_solved(graded, write, draft, named):
    files = {"tesela-progress.json": progress(draft, RIGHT), OWN: draft or ""}
    write("a.zip", zipped(files))
    write("bea/tesela (1).zip", zipped(files))
    write(
        "top.zip", zipped({f"x\\{n}".replace("/", "\\"): c for n, c in files.items()})
    )
    for name, content in files.items():
        write(f"ana/{name}", content)
    status, grade, report = graded(named)
    assert (status, grade["earned"]) == (0, 2)
    assert report["files"]["07_double"].endswith("tesela-progress.json")


def test_solved_code_is_graded_and_not_believed(graded, write):
    write("tesela-progress.json", progress(None, WRONG))
    assert graded()[0] == 1


def test_the_stored_export_of_version_1_earns_its_point(graded, monkeypatch):
    monkeypatch.chdir(ROOT)
    *_, report = graded("tests/browser/saved_work/tesela-progress-1.json")
    assert sum(each["earned"] for each in report["exercises"]) == 1


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("tesela.zip", zipped({OWN: RIGHT})[:-30], "damaged"),
        ("tesela.zip", zipped(dict.fromkeys(map(str, range(10_001)), "")), "too large"),
        ("tesela-progress.json", progress(None, RIGHT)[:-9], "damaged"),
        ("tesela-progress.json", progress(None, True), "partly damaged"),
        ("tesela-progress.json", progress(None, RIGHT, version=99), "newer"),
        ("lessons/es/07-a.ipynb", "<<<<<<< HEAD", "damaged"),
    ],
    ids=range(6),
)
def test_work_that_cannot_be_read_is_reported(graded, write, file, content, reason):
    write(file, content)
    status, _, report = graded()
    assert (status, report["skipped"][0]["file"]) == (3, file)
    assert report["skipped"][0]["reason"].startswith(reason)
