"""The course's exercises, and the files that their script fetches."""

import json
from pathlib import Path

from tesela.grading.catalog import load_exercises
from tesela.publish.course.folder import Course
from tesela.text.languages import LANGUAGES


def write_exercises(course: Course, assets: Path) -> None:
    """Write each exercise's checks, and apart from them its solution if it has one."""
    folder = assets / "exercises"
    folder.mkdir(parents=True, exist_ok=True)
    for exercise in load_exercises(course.exercises):
        if not exercise.needs:
            _write_json(folder / f"{exercise.name}.json", exercise.files)
        solutions = {lang: exercise.solution(lang) for lang in LANGUAGES}
        if all(solutions.values()):
            _write_json(folder / f"{exercise.name}.solution.json", solutions)


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")
