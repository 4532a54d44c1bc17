"""The HTML of exercises and of the progress page, on a course of one lesson."""

import json
import shutil
from pathlib import Path
from string import Formatter

import pytest
from bs4 import BeautifulSoup

from tesela.grading.catalog import CHECKS, GENERATED, SOLUTION, STATEMENT, load_exercise
from tesela.publish.course import Course, CourseError
from tesela.publish.exercise_page import exercise_html, write_exercises
from tesela.publish.progress_page import progress_html

REAL = Course(Path(__file__).parents[2])
MODEL = load_exercise(REAL.exercises, "01_unknown_share")
LESSON = """# Tokens <y> más

```{quiz}
```

```{exercise} 01_here
```

```{exercise} 01_torch
```

```{quiz}
```
"""


@pytest.fixture
def course(tmp_path):
    shutil.copytree(REAL.book / "translations", tmp_path / "book" / "translations")
    files = {"lessons/es/01-tokens.md": LESSON}
    for name, needs in [("01_here", ""), ("01_torch", 'needs = ["torch"]\n')]:
        for path in (STATEMENT, CHECKS, GENERATED, SOLUTION):
            text = MODEL.files.get(path.format(MODEL.name), MODEL.marked_solution)
            prefix = needs if path == STATEMENT else ""
            files[f"exercises/{path.format(name)}"] = prefix + text
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    return Course(tmp_path)


def shown(course, name):
    return BeautifulSoup(exercise_html(course, name, "es"), "html.parser").div


def written(course):
    write_exercises(course, course.root / "assets")
    files = (course.root / "assets" / "exercises").iterdir()
    return {path.name: json.loads(path.read_bytes()) for path in files}


def test_an_exercise_shows_all_but_its_solution(course):
    root = shown(course, "01_here")
    assert root.h3.text == MODEL.title("es")
    assert root.p.text.strip() == "Calentamiento · 1 punto"
    assert root.select_one(".exercise-editor").text == MODEL.starter("es").rstrip()
    assert len(root.select("details")) == len(MODEL.hints("es"))
    last_line = MODEL.solution("es").strip().split("\n")[-1].strip()
    assert last_line not in root.text + root["data-settings"]


def test_an_exercise_that_needs_torch_says_so_and_links_to_the_notebook(course):
    root = shown(course, "01_torch")
    note = root.select_one(".exercise > .practice-message")
    assert "necesita torch" in note.text
    assert note.a["href"] == "01-tokens.ipynb"
    assert not json.loads(root["data-settings"])["runsHere"]


def test_an_unknown_exercise_is_named(course):
    with pytest.raises(CourseError, match="01_nothing"):
        exercise_html(course, "01_nothing", "es")


def test_checks_and_solutions_are_separate_files(course):
    files = written(course)
    assert files.pop("01_here.json") == load_exercise(course.exercises, "01_here").files
    solutions = {"es": MODEL.solution("es"), "ca": MODEL.solution("ca")}
    assert files == {
        f"01_{name}.solution.json": solutions for name in ("here", "torch")
    }


def test_a_course_without_solutions_offers_none(course):
    shutil.rmtree(course.exercises / "solutions")
    assert list(written(course)) == ["01_here.json"]
    assert not json.loads(shown(course, "01_here")["data-settings"])["hasSolution"]


def test_the_mosaic_has_a_tile_for_all_that_a_browser_can_grade(course):
    page = BeautifulSoup(progress_html(course, "es"), "html.parser")
    tiles = [tile["data-name"] for tile in page.select(".progress-tile")]
    assert tiles == ["01_here", "01-tokens/1", "01-tokens/2"]
    assert page.h3.text == "1. Tokens <y> más"
    assert [link["href"].removeprefix("01-tokens.html#") for link in page("a")] == [
        "exercise-01_here",
        "exercise-01_torch",
        "quiz-1",
        "quiz-2",
    ]


def test_both_pages_name_the_checks_alike_and_anew_when_they_change(course):
    def digest():
        page = BeautifulSoup(progress_html(course, "es"), "html.parser")
        settings = json.loads(shown(course, "01_here")["data-settings"])
        assert page.select_one(".progress-tile")["data-checks"] == settings["checks"]
        return settings["checks"]

    before = digest()
    checks = course.exercises / CHECKS.format("01_here")
    checks.write_text(f"{MODEL.checks}    assert False\n", encoding="utf-8")
    assert digest() != before


@pytest.mark.parametrize("name", ["practice", "quiz", "progress"])
def test_both_languages_have_the_same_sentences_and_gaps(name):
    def gaps(lang):
        return {
            key: {gap for _, gap, _, _ in Formatter().parse(text) if gap}
            for key, text in REAL.strings(name, lang).items()
        }

    assert gaps("es") == gaps("ca")
