"""Runs a lesson's cells, and says which line of its source failed."""

import os
import re

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from tesela.notebook.results import MODE
from tesela.publish.course.folder import CourseError
from tesela.publish.directives.base import Cell
from tesela.publish.myst.blocks import read_source
from tesela.publish.myst.excerpts import tidy
from tesela.publish.myst.lesson import Lesson

CELL_TIME_LIMIT = 900
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def execute(lesson: Lesson) -> Lesson:
    """The lesson after running it in a new kernel, with repeatable outputs."""
    for cell in lesson.code:
        if cell.untidy:
            cell.node.source = tidy(cell.node.source)
    started: list[int] = []
    client = NotebookClient(
        new_notebook(),
        kernel_name="python3",
        timeout=CELL_TIME_LIMIT,
        record_timing=False,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
        resources={"metadata": {"path": str(lesson.source.parent)}},
        on_cell_start=lambda cell, cell_index: started.append(cell_index),
    )
    client.nb.cells = [cell.node for cell in lesson.code]
    try:
        client.execute(env={**os.environ, MODE: "write"})
    except CellExecutionError as error:
        raise CourseError(_failure(lesson, lesson.code[started[-1]], error)) from None
    except (CellTimeoutError, DeadKernelError) as error:
        line = lesson.code[started[-1]].line
        raise CourseError(f"{lesson.source}:{line}: {error}") from None
    for cell in lesson.code:
        cell.node.outputs = _repeatable(cell.node.outputs)
    lesson.check_outputs()
    return lesson


def _failure(lesson: Lesson, cell: Cell, error: CellExecutionError) -> str:
    """The last line of a cell that its traceback went through, and the error."""
    frame = rf"Cell In\[{cell.node.execution_count}\], line (\d+)"
    frames = re.findall(frame, TERMINAL_COLOUR.sub("", error.traceback)) or [1]
    *before, failed = map(str.strip, cell.node.source.split("\n")[: int(frames[-1])])
    written = enumerate(read_source(lesson.source).split("\n"), start=1)
    end = min((c.line for c in lesson.cells if c.line > cell.line), default=2**31)
    alike = [n for n, text in written if cell.line < n < end and text.strip() == failed]
    # Code that comes from the library is not written in the page.
    line = next(iter(alike[before.count(failed) :]), cell.line)
    what = f"{error.ename}: {error.evalue}".removesuffix(": ")
    return f"{lesson.source}:{line}: {what}\n    {failed}"


def _repeatable(outputs: list[NotebookNode]) -> list[NotebookNode]:
    kept: list[NotebookNode] = []
    for output in outputs:
        if output.output_type == "error":
            # A full traceback names folders of the machine that ran it.
            output.traceback = [f"{output.ename}: {output.evalue}"]
        # Where the kernel breaks a run of printing depends on the clock.
        if "name" in output and kept and kept[-1].get("name") == output.name:
            kept[-1].text += output.text
        else:
            kept.append(output)
    return kept
