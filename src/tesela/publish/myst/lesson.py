"""A page's cells, with the outputs of those that ran."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from tesela.notebook.results import RESULTS_TYPE
from tesela.publish.course.folder import Course, CourseError, lesson_number, located
from tesela.publish.directives.base import Cell
from tesela.publish.myst.cells import read_cells
from tesela.publish.myst.excerpts import same_code

FIGURE_TYPE = "image/svg+xml"
LARGEST_OUTPUT = 150_000
GLUED = re.compile(r"\{glue\}`([^`]+)`")


class StaleNotebook(CourseError):
    """A notebook that is not what its source would give."""

    def __init__(self, source: Path) -> None:
        super().__init__(
            f"{source.with_suffix('.ipynb')} does not match {source.name}: "
            f"run `tesela lessons {source.stem}` (your edits are kept in my-notebooks/)"
        )


@dataclass(frozen=True)
class Lesson:
    """A page as a notebook: its front matter and its cells."""

    source: Path
    metadata: NotebookNode
    cells: list[Cell]

    @classmethod
    def read(cls, course: Course, source: Path) -> "Lesson":
        """The page with no outputs."""
        return cls(source, *read_cells(course, source))

    @classmethod
    def stored(
        cls, course: Course, source: Path, notebook: Path | None = None
    ) -> "Lesson":
        """The page with the outputs that its notebook holds; nothing is run."""
        lesson = cls.read(course, source)
        stored = (
            _stored_code(notebook or source.with_suffix(".ipynb"))
            if lesson.has_notebook
            else []
        )
        if len(stored) != len(lesson.code):
            raise StaleNotebook(source)
        for cell, ran in zip(lesson.code, stored, strict=True):
            same = same_code if cell.untidy else str.__eq__
            if not same(cell.node.source, ran.source):
                raise StaleNotebook(source)
            cell.node.update(
                {k: ran[k] for k in ("source", "outputs", "execution_count")}
            )
        lesson.check_outputs()
        return lesson

    @property
    def code(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.node.cell_type == "code"]

    @property
    def has_notebook(self) -> bool:
        return bool(self.code) or lesson_number(self.source.stem) is not None

    @cached_property
    def results(self) -> dict[str, str]:
        """What the cells glued, by name."""
        results: dict[str, str] = {}
        for cell in self.code:
            for output in cell.node.outputs:
                glued = output.get("data", {}).get(RESULTS_TYPE, {})
                if twice := sorted(glued.keys() & results.keys()):
                    raise CourseError(
                        f"{self.source}:{cell.line}: glued twice: {twice}"
                    )
                results.update(glued)
        return results

    def alternative_text(self, cell: Cell) -> str:
        """What a cell's figure shows, in words."""
        options = cell.node.metadata
        alt = options.get("alt") or options.get("mystnb", {}).get("image", {}).get(
            "alt"
        )
        with located(self.source, cell.line):
            if not alt:
                raise CourseError("this cell's figure needs an :alt:")
            if unknown := set(GLUED.findall(str(alt))) - self.results.keys():
                raise CourseError(f"no {{results}} block glues '{min(unknown)}'")
        return GLUED.sub(lambda name: self.results[name[1]], str(alt))

    def check_outputs(self) -> None:
        """Refuse a cell that was not run, wrote to stderr or failed by surprise."""
        code = [cell for cell in self.code if cell.node.source.strip()]
        run = [cell for cell in code if "skip-execution" not in cell.tags]
        for turn, cell in enumerate(run, start=1):
            if fault := _fault(cell, turn):
                raise CourseError(f"{self.source}:{cell.line}: this cell {fault}")


def figures(cell: Cell) -> list[NotebookNode]:
    """The outputs of a cell that are figures."""
    return [o for o in cell.node.get("outputs", []) if FIGURE_TYPE in o.get("data", {})]


def _stored_code(notebook: Path) -> list[NotebookNode]:
    try:
        cells = nbformat.read(notebook, as_version=4).cells
    except (FileNotFoundError, ValueError, nbformat.ValidationError):
        raise StaleNotebook(notebook.with_suffix(".md")) from None
    return [cell for cell in cells if cell.cell_type == "code"]


def _fault(cell: Cell, turn: int) -> str:
    if cell.node.execution_count != turn:
        return "was not run in its turn"
    failed = any(output.output_type == "error" for output in cell.node.outputs)
    if failed != ("raises-exception" in cell.tags):
        return "raised an error" if failed else "did not raise the error it announces"
    for output in cell.node.outputs:
        if output.get("name") == "stderr" and "remove-stderr" not in cell.tags:
            return f"wrote to stderr ({output.text.strip()})"
        if len(str(output)) > LARGEST_OUTPUT:
            return f"has an output of over {LARGEST_OUTPUT} characters"
    return ""
