"""An exercise as it stands in a page, and the files that its script fetches.

The HTML reads in full without JavaScript; book/scripts/practice adds the editor.
"""

import hashlib
import json
from pathlib import Path

from tesela.grading.catalog import (
    Exercise,
    ExerciseError,
    load_exercise,
    load_exercises,
)
from tesela.grading.messages import say
from tesela.publish.course import Course, CourseError
from tesela.publish.practice_markup import (
    blocks_html,
    code_html,
    inline_html,
    json_attribute,
    one_block,
    storage_strings,
)
from tesela.text.languages import LANGUAGES
from tesela.text.numbers import format_number

# Python in a browser is about twice as slow, so it gets twice the time.
BROWSER_SLOWDOWN = 2


def course_exercises(course: Course) -> list[Exercise]:
    """Every exercise of a course."""
    try:
        return load_exercises(course.exercises)
    except ExerciseError as error:
        raise CourseError(str(error)) from error


def write_exercises(course: Course, assets: Path) -> None:
    """Write each exercise's checks, and apart from them its solution if it has one."""
    folder = assets / "exercises"
    folder.mkdir(parents=True, exist_ok=True)
    for exercise in course_exercises(course):
        if not exercise.needs:
            write_json(folder / f"{exercise.name}.json", exercise.files)
        solutions = {lang: exercise.solution(lang) for lang in LANGUAGES}
        if all(solutions.values()):
            write_json(folder / f"{exercise.name}.solution.json", solutions)


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")


def exercise_html(course: Course, name: str, lang: str) -> str:
    """The statement, the starter and the hints of one exercise."""
    try:
        exercise = load_exercise(course.exercises, name)
    except ExerciseError as error:
        raise CourseError(str(error)) from error
    strings = course.strings("practice", lang)
    unit = "point" if exercise.points == 1 else "points"
    worth = say(unit, lang, points=exercise.points)
    parts = [
        f'<div class="exercise" id="{anchor(exercise)}" data-exercise="{name}" '
        f'role="group" aria-labelledby="{anchor(exercise)}-title" '
        f"{script_data(course, exercise, lang)}>",
        f'<p class="practice-label"><span>{exercise.level_name(lang)} · {worth}</span> '
        '<span class="practice-state"></span></p>',
        f'<h3 class="exercise-title" id="{anchor(exercise)}-title">'
        f"{inline_html(exercise.title(lang))}</h3>",
        blocks_html(exercise.statement(lang)),
        f'<p class="practice-caption">{name}.py</p>',
        f'<div class="exercise-editor">{code_html(exercise.starter(lang))}</div>',
        notebook_note(course, exercise, lang, strings),
        f'<div class="exercise-help">{hints_html(exercise.hints(lang), lang)}</div>',
        "</div>",
    ]
    return one_block("\n".join(parts))


def anchor(exercise: Exercise) -> str:
    """The id of an exercise within its lesson's page."""
    return f"exercise-{exercise.name}"


def page_seconds(exercise: Exercise) -> float:
    """How long an exercise's code may run in a browser."""
    return exercise.seconds * BROWSER_SLOWDOWN


def checks_digest(exercise: Exercise) -> str:
    """A name for the checks as they are now: a solution saved with it passed them."""
    content = json.dumps([exercise.checks, exercise.answers])
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def script_data(course: Course, exercise: Exercise, lang: str) -> str:
    """What the page's script has to know, as attributes."""
    seconds = page_seconds(exercise)
    settings = {
        "lang": lang,
        "starter": exercise.starter(lang),
        "seconds": seconds,
        "checks": checks_digest(exercise),
        "runsHere": not exercise.needs,
        "hasSolution": exercise.solution(lang) is not None,
    }
    strings = course.strings("practice", lang) | storage_strings(course, lang)
    strings["timeout"] = say("timeout", lang, seconds=format_number(seconds, lang, "g"))
    strings["crash"] = say("crash", lang)
    attributes = (
        json_attribute("settings", settings),
        json_attribute("strings", strings),
    )
    return " ".join(attributes)


def notebook_note(
    course: Course, exercise: Exercise, lang: str, strings: dict[str, str]
) -> str:
    """The way to the notebook, for a reader who cannot solve the exercise here."""
    needs = ", ".join(strings.get(f"needs_{need}", need) for need in exercise.needs)
    why = strings["needs"].format(needs=needs) if needs else strings["no_script"]
    links = [
        f' <a href="{page.stem}.ipynb" download>{strings["notebook"]}</a>'
        for page in course.lessons(lang)
        if page.stem.startswith(f"{exercise.lesson}-")
    ]
    note = f'<p class="practice-message plain">{why}{"".join(links)}</p>'
    return note if needs else f"<noscript>{note}</noscript>"


def hints_html(hints: list[str], lang: str) -> str:
    """The hints, each inside the one before, so that they open a step at a time."""
    opened = [
        f'<details class="exercise-hint"><summary>{say("hint", lang, number=number)}'
        f"</summary>{blocks_html(hint)}"
        for number, hint in enumerate(hints, 1)
    ]
    return "".join(opened) + "</details>" * len(opened)
