"""The whole course as an empty mosaic, which the page's script fills in."""

from dataclasses import dataclass
from pathlib import Path

from tesela.grading.catalog import Exercise
from tesela.publish.course import Course
from tesela.publish.exercise_page import (
    anchor,
    checks_digest,
    course_exercises,
    page_seconds,
)
from tesela.publish.practice_markup import (
    blocks_html,
    inline_html,
    json_attribute,
    one_block,
)
from tesela.publish.source import language, read_blocks, title
from tesela.text.languages import LANGUAGES

# The sixth colour of tokens.css is a grey, which would look like an empty place.
HUES = 5
STATE = '<span class="practice-state"></span>'


@dataclass(frozen=True)
class Tasks:
    """What one lesson asks of a reader."""

    page: Path
    exercises: list[Exercise]
    questions: range

    @property
    def graded_here(self) -> list[Exercise]:
        """The exercises that a browser can grade, and so the ones with a tile."""
        return [exercise for exercise in self.exercises if not exercise.needs]

    @property
    def number(self) -> int:
        return int(self.page.stem.partition("-")[0])

    @property
    def colours(self) -> str:
        hue = (self.number - 1) % HUES + 1
        return f'style="--hue: var(--series-{hue}); --tint: var(--tile-{hue})"'

    def question_data(self, number: int) -> str:
        return f'data-kind="quizzes" data-name="{self.page.stem}/{number}"'


def lesson_tasks(page: Path, exercises: dict[str, Exercise]) -> Tasks:
    """The exercises and the questions in a lesson's source."""
    blocks = read_blocks(page)
    names = [block.argument for block in blocks if block.kind == "exercise"]
    questions = sum(block.kind == "quiz" for block in blocks)
    # An unknown name is reported by the lesson's own page.
    found = [exercises[name] for name in names if name in exercises]
    return Tasks(page, found, range(1, questions + 1))


def progress_html(course: Course, lang: str) -> str:
    """The mosaic and its totals, export and import, and each lesson's list."""
    strings = course.strings("progress", lang)
    exercises = {exercise.name: exercise for exercise in course_exercises(course)}
    lessons = [lesson_tasks(page, exercises) for page in course.lessons(lang)]
    starters = {
        name: [exercise.learner_file(), *map(exercise.starter, LANGUAGES)]
        for name, exercise in exercises.items()
    }
    parts = [
        f'<div class="progress" data-progress {json_attribute("strings", strings)}>',
        f'<div class="progress-mosaic" role="img" aria-label="{strings["name"]}">',
        *map(tiles_html, lessons),
        f'</div><div class="progress-summary">{totals_html(lessons, strings)}</div>',
        f'<noscript><p class="practice-message">{strings["no_script"]}</p></noscript>',
        f'<div class="progress-transfer" {json_attribute("starters", starters)}>',
        f"<h2>{strings['transfer_title']}</h2>",
        f"{blocks_html(strings['transfer_help'])}</div>",
        f"<h2>{strings['lessons_title']}</h2>",
        *(lesson_html(lesson, strings) for lesson in lessons),
        "</div>",
    ]
    return one_block("\n".join(parts))


def exercise_data(exercise: Exercise) -> str:
    return f'data-kind="exercises" data-name="{exercise.name}"'


def grading_data(exercise: Exercise) -> str:
    """What the script needs to count an exercise, and to check its solution again."""
    return (
        f'{exercise_data(exercise)} data-points="{exercise.points}" '
        f'data-checks="{checks_digest(exercise)}" '
        f'data-seconds="{page_seconds(exercise)}"'
    )


def tiles_html(lesson: Tasks) -> str:
    """A large tile for each exercise, and a small one for each question."""
    tiles = [
        *map(grading_data, lesson.graded_here),
        *map(lesson.question_data, lesson.questions),
    ]
    return "".join(
        f'<span class="progress-tile" {data} {lesson.colours}></span>' for data in tiles
    )


def totals_html(lessons: list[Tasks], strings: dict[str, str]) -> str:
    """How much there is to do, with room for how much is done."""
    exercises = [exercise for lesson in lessons for exercise in lesson.graded_here]
    totals = {
        "exercises": len(exercises),
        "quizzes": sum(len(lesson.questions) for lesson in lessons),
        "points": sum(exercise.points for exercise in exercises),
    }
    items = "".join(
        f'<li><b data-total="{name}">0</b> {strings[name].format(total=total)}</li>'
        for name, total in totals.items()
    )
    return f'<ul class="progress-totals">{items}</ul>'


def lesson_html(lesson: Tasks, strings: dict[str, str]) -> str:
    """A lesson's exercises and questions, each a link to its place."""
    address = f"{lesson.page.stem}.html"
    rows = [exercise_row(each, lesson.page, strings) for each in lesson.exercises]
    questions = "".join(
        f'<a class="progress-item progress-question" href="{address}#quiz-{number}" '
        f"{lesson.question_data(number)}>{number} {STATE}</a>"
        for number in lesson.questions
    )
    if questions:
        rows.append(f"<li><span>{strings['questions']}</span>{questions}</li>")
    return (
        f'<div class="progress-lesson" {lesson.colours}>'
        f"<h3>{lesson.number}. {inline_html(title(lesson.page))}</h3>"
        f"<ul>{''.join(rows)}</ul></div>"
    )


def exercise_row(exercise: Exercise, page: Path, strings: dict[str, str]) -> str:
    name = inline_html(exercise.title(language(page)))
    link = f'<span><a href="{page.stem}.html#{anchor(exercise)}">{name}</a></span>'
    if exercise.needs:
        return f"<li>{link}<small>{strings['notebook']}</small></li>"
    return f'<li class="progress-item" {exercise_data(exercise)}>{link}{STATE}</li>'
