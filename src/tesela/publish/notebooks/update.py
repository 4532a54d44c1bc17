"""Writes each lesson's notebook from its source, and tells when one is stale."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_markdown_cell

from tesela.publish.course.folder import Course, CourseError
from tesela.publish.myst.book import build_book
from tesela.publish.myst.lesson import FIGURE_TYPE, Lesson, StaleNotebook, figures
from tesela.publish.notebooks.execute import execute
from tesela.publish.notebooks.files import notebook_text, set_aside, was_edited
from tesela.text.languages import LANGUAGES

# What the site hides or leaves out, Jupyter folds: later cells may need it.
FOLDS = {
    "source_hidden": {"hide-input", "remove-input", "hide-cell", "remove-cell"},
    "outputs_hidden": {"hide-output", "remove-output", "hide-cell", "remove-cell"},
}


def update_notebooks(
    course: Course, names: Sequence[str] = (), *, force: bool = False
) -> None:
    """Rewrite the named lessons' notebooks, running those whose code changed."""
    lessons = [_with_outputs(course, page, force) for page in _sources(course, names)]
    for source, text in _notebooks(course, lessons):
        path = source.with_suffix(".ipynb")
        if was_edited(path):
            kept = set_aside(path, course.root / "my-notebooks" / source.parent.name)
            print(f"{path.name} had been edited: that version is now {kept}")
        path.write_text(text, encoding="utf-8", newline="\n")


def stale_notebooks(course: Course, names: Sequence[str] = ()) -> list[str]:
    """A line for each notebook that is not what its source and outputs give."""
    lessons, faults = [], []
    for source in _sources(course, names):
        try:
            lessons.append(Lesson.stored(course, source))
        except CourseError as error:
            faults.append(str(error))
    for source, text in _notebooks(course, lessons):
        if source.with_suffix(".ipynb").read_text(encoding="utf-8") != text:
            faults.append(str(StaleNotebook(source)))
    return faults


def _sources(course: Course, names: Sequence[str]) -> list[Path]:
    pages = [page for lang in LANGUAGES for page in course.pages(lang)]
    named = [page for page in pages if page.name.startswith(tuple(names) or "")]
    sources = [page for page in named if Lesson.read(course, page).has_notebook]
    for name in names:
        if not any(source.name.startswith(name) for source in sources):
            raise CourseError(f"no lesson's name starts with '{name}'")
    return sources


def _with_outputs(course: Course, source: Path, force: bool) -> Lesson:
    if not (force or was_edited(source.with_suffix(".ipynb"))):
        with suppress(CourseError):
            return Lesson.stored(course, source)
    print(f"running {source.relative_to(course.root)}", flush=True)
    lesson = Lesson.read(course, source)
    return execute(lesson) if lesson.code else lesson


def _notebooks(course: Course, lessons: list[Lesson]) -> Iterator[tuple[Path, str]]:
    """Each lesson's source and its notebook's text; the languages side by side."""
    books = [list(book) for _, book in groupby(lessons, lambda it: it.source.parent)]
    with ThreadPoolExecutor() as pool:
        yield from chain.from_iterable(pool.map(partial(_book, course), books))


def _book(course: Course, lessons: list[Lesson]) -> list[tuple[Path, str]]:
    with TemporaryDirectory() as scratch:
        out = build_book(course, lessons, Path(scratch))
        prose = [(out / f"{each.source.stem}.json").read_bytes() for each in lessons]
    return [
        (lesson.source, notebook_text(_cells(lesson, json.loads(written))))
        for lesson, written in zip(lessons, prose, strict=True)
    ]


def _cells(lesson: Lesson, prose: list[str]) -> Iterator[NotebookNode]:
    for cell, written in zip(lesson.cells, prose, strict=True):
        for figure in figures(cell):
            figure.metadata = {FIGURE_TYPE: {"alt": lesson.alternative_text(cell)}}
        metadata = {
            key: value for key, value in cell.node.metadata.items() if key != "alt"
        }
        if folds := {fold: True for fold, tags in FOLDS.items() if tags & {*cell.tags}}:
            metadata["jupyter"] = folds
        if "skip-execution" in cell.tags:
            metadata["tags"] = [*cell.tags, "nbval-skip"]
        if cell.node.cell_type != "markdown":
            yield from_dict(cell.node | {"metadata": metadata})
        if written:  # After the last cell, code included, come the footnotes.
            yield new_markdown_cell(written)
