"""A page as Sphinx reads it: a notebook that remembers the lines of its source."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tesela.notebook.palette import themed
from tesela.publish.course.folder import Course, CourseError
from tesela.publish.directives.base import Cell
from tesela.publish.myst.lesson import FIGURE_TYPE, Lesson, figures
from tesela.publish.notebooks.builder import NEXT_CELL
from tesela.publish.notebooks.files import METADATA
from tesela.publish.site.cell_controls import with_controls
from tesela.publish.site.pictures import inline_figure


def for_site(course: Course, data: Path, lesson: Lesson) -> str:
    """The cells that the page shows, with outputs in the site's own colours."""
    cells = [cell for cell in with_controls(course, data, lesson) if cell.on_page]
    for cell in cells:
        for figure in figures(cell):
            alt = lesson.alternative_text(cell)
            figure.data = {"text/html": inline_figure(figure.data[FIGURE_TYPE], alt)}
        for output in cell.node.get("outputs", []):
            if "text/html" in output.get("data", {}):
                output.data["text/html"] = themed(output.data["text/html"])
    return _notebook(lesson.metadata, cells)


def for_notebook(lesson: Lesson) -> str:
    """The prose, with a mark where each cell begins."""
    return _notebook(lesson.metadata, _marked(lesson.cells))


def for_links(course: Course, source: Path) -> str:
    """The prose of a page that is not being built, whose faults stop no other page."""
    with suppress(CourseError):
        lesson = Lesson.read(course, source)
        prose = [cell for cell in lesson.cells if cell.node.cell_type == "markdown"]
        return _notebook(lesson.metadata, [*prose, *_captions(lesson.cells)])
    return _notebook(from_dict({}), [Cell(new_markdown_cell(f"# {source.stem}"), 1)])


def _marked(cells: list[Cell]) -> Iterator[Cell]:
    for cell in map(deepcopy, cells):
        yield Cell(new_markdown_cell(f"% {NEXT_CELL}"), cell.line)
        captions = list(_captions([cell]))
        if cell.node.cell_type != "markdown":
            cell.node.metadata.tags = ["remove-cell"]  # Its outputs can still be glued.
        yield from (cell, *captions)


def _captions(cells: list[Cell]) -> Iterator[Cell]:
    """Cells' figures with nothing drawn: each keeps its caption, name and number."""
    for cell in cells:
        figure = cell.node.metadata.get("mystnb", {}).get("figure")
        if figure and not {"remove-cell", "remove-output"} & {*cell.tags}:
            options = {"mystnb": {"figure": figure}, "tags": ["remove-input"]}
            blank = new_output("display_data", {"text/html": ""})
            node = new_code_cell(cell.node.source, metadata=options, outputs=[blank])
            yield Cell(node, cell.line)


def _notebook(metadata: NotebookNode, cells: Iterable[Cell]) -> str:
    cells = list(cells)
    # MyST-NB adds one to these, and then MyST another.
    lines = {"source_map": [cell.line - 2 for cell in cells]}
    notebook = new_notebook(metadata=METADATA | metadata | lines)
    return json.dumps(notebook | {"cells": [c.node for c in cells]}, default=str)
