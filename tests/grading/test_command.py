import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tesela.cli.check import run_check
from tesela.grading import process, workflow
from tesela.grading.messages import default_language

RIGHT = "# Solución\ndef double(numbers):\n    return [n + n for n in numbers]\n"
WRONG = "def double(numbers):\n    return numbers\n"


@pytest.fixture
def check(folder, capsys):
    def check(*names):
        status = run_check(names, "es", True)
        return status, json.loads(capsys.readouterr().out)["exercises"]

    return check


def save(folder, code, name="07_double", encoding="utf-8"):
    (folder / f"{name}.py").write_bytes(code.encode(encoding))


def resaved(code):
    spaced = code.replace("\n", "  \n")
    return ["\ufeff" + code, code.replace("\n", "\r\n"), spaced, code.rstrip()]


def test_the_json_has_the_documented_fields(folder, check):
    save(folder, RIGHT)
    status, [grade] = check()
    assert list(grade) == ["name", "status", "earned", "points", "message"]
    assert (status, *list(grade.values())[:4]) == (0, "07_double", "passed", 2, 2)


def test_a_starter_however_saved_is_not_attempted(folder, exercise, check):
    starters = exercise.learner_file(), exercise.starter("es"), exercise.starter("ca")
    for code in ["", *(code for starter in starters for code in resaved(starter))]:
        save(folder, code)
        status, [grade] = check()
        assert (status, grade["status"], grade["earned"]) == (0, "not attempted", 0)
    (folder / "07_double.py").unlink()
    assert check()[1][0]["status"] == "not attempted"


@pytest.mark.parametrize("code", resaved(RIGHT))
def test_an_answer_however_saved_passes(folder, check, code):
    save(folder, code)
    assert check()[1][0]["status"] == "passed"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named(folder, check, encoding):
    save(folder, RIGHT, encoding=encoding)
    status, [grade] = check()
    assert status == 1
    assert "exercises/07_double.py no es texto en UTF-8" in grade["message"]


def test_a_huge_file_is_refused(folder, check):
    save(folder, RIGHT + "#" * 2**20)
    assert "1 MB" in check()[1][0]["message"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("while True:\n    print('x' * 1000)", "He detenido"),
        ("import itertools\nsum(itertools.repeat(0))", "He detenido"),
        ("import os\nos._exit(0)", "«exit»"),
        ("import os\nos.kill(os.getpid(), 9)", "de golpe"),
        ("input()", "«input»"),
    ],
)
def test_one_that_hangs_or_exits_does_not_stop_the_others(
    folder, hasty, add_exercise, check, monkeypatch, code, words
):
    add_exercise("08_later")
    save(folder, code, hasty.name)
    save(folder, RIGHT, "08_later")
    monkeypatch.setattr(process, "GRACE_SECONDS", 3)
    status, [broken, later] = check(hasty.name, "8")
    assert (status, broken["status"], later["status"]) == (1, "failed", "passed")
    assert words in broken["message"]


def test_a_course_without_solutions_grades_the_same(folder, check):
    shutil.rmtree(folder / "solutions")
    assert check()[1][0]["status"] == "not attempted"
    for code, status in [(RIGHT, 0), (WRONG, 1)]:
        save(folder, code)
        assert check()[0] == status


def test_it_works_from_a_subfolder_beside_a_file_named_like_a_module(
    folder, check, monkeypatch
):
    monkeypatch.chdir(folder)
    save(folder, "raise SystemExit", "random")
    save(folder, RIGHT)
    assert check("07_double.py")[1][0]["status"] == "passed"


def test_the_terminal_gets_the_feedback_and_the_total(folder, capsys):
    save(folder, "raise ValueError('\\x1b[2J')")
    assert run_check([], "ca", False) == 1
    printed = capsys.readouterr().out
    assert "ValueError: \\x1b[2J" in printed
    assert "Punts: 0 de 2. Superats: 0. Per corregir: 1." in printed


def test_an_unknown_name_a_broken_course_or_no_course_gives_2(folder, capsys):
    assert run_check(["7", "99"], "es", False) == 2
    (folder / "statements/07_double.toml").write_text("[", encoding="utf-8")
    assert run_check([], "es", False) == 2
    shutil.rmtree(folder)
    assert run_check([], "es", False) == 2
    unknown, broken, absent = capsys.readouterr().err.splitlines()
    assert ("«99»" in unknown, "07_double" in broken, "init" in absent) == (True,) * 3


def test_pytest_skips_passes_and_fails(folder, add_exercise):
    shutil.copy(Path(__file__).parents[2] / "exercises/test_exercises.py", folder)
    for name, code in {"08_right": RIGHT, "09_wrong": WRONG}.items():
        add_exercise(name)
        save(folder, code, name)
    command = [sys.executable, "-X", "utf8", "-m", "pytest", "exercises"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert "1 failed, 1 passed, 1 skipped" in run.stdout
    assert "double([1, 2])" in run.stdout


def test_the_workflow_installs_only_what_attempts_need(folder, add_exercise):
    add_exercise("08_heavy", settings="needs = ['torch', 'corpora']")
    save(folder, RIGHT)
    assert workflow.needed_packages(folder) == []
    save(folder, WRONG, "08_heavy")
    assert workflow.needed_packages(folder) == ["torch"]


def test_the_summary_keeps_a_learners_text_as_text(folder, check, capsys, monkeypatch):
    save(folder, "raise ValueError('</pre>\\n\\n<img src=x> **a**\\n\\n# b')")
    grades = json.dumps({"exercises": check()[1]})
    Path("grades.json").write_text(grades, encoding="utf-8")
    monkeypatch.setenv("TESELA_LANG", "ca")
    workflow.main(["summary", "grades.json"])
    page = MarkdownIt().enable("table").render(capsys.readouterr().out)
    assert "<td>✗ per corregir</td>" in page
    assert "&lt;img src=x&gt; **a**" in page
    assert not any(tag in page for tag in ("<img", "<strong", "<h1"))


@pytest.mark.parametrize(
    ("name", "lang"),
    [("ca_ES.UTF-8", "ca"), ("Catalan_Spain.1252", "ca"), ("en_US", "es"), ("C", "es")],
)
def test_the_language_follows_the_system(monkeypatch, name, lang):
    monkeypatch.delenv("TESELA_LANG", raising=False)
    monkeypatch.setenv("LANGUAGE", name)
    assert default_language() == lang
