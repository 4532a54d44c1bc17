"""Reads a page as a notebook that has not been run."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path

from jupytext.myst import MystMetadataParsingError, myst_to_notebook
from nbformat import NotebookNode, ValidationError
from nbformat.v4 import new_markdown_cell
from yaml import YAMLError

from tesela.publish.course.folder import Course, CourseError, located
from tesela.publish.directives import DIRECTIVES
from tesela.publish.directives.base import Cell
from tesela.publish.myst.blocks import Block, find_blocks, read_source

JUPYTEXT_CELLS = ("code-cell", "raw-cell")
# An alternative text is a sentence, whose colons and braces are not YAML's.
ALT = re.compile(r"^:alt: +([^\"'|>].*)")


def read_cells(course: Course, source: Path) -> tuple[NotebookNode, list[Cell]]:
    """A page's front matter, and its cells: each directive has one to itself."""
    text = read_source(source)
    lines = text.split("\n")
    blocks = [b for b in find_blocks(text) if b.name not in JUPYTEXT_CELLS]
    metadata, cells = _read_around(blocks, lines, source)
    for block in blocks:
        line = block.lines.start + 1
        fence = "\n".join(lines[block.lines.start : block.lines.stop])
        cells.append(Cell(new_markdown_cell(fence), line))
        if block.name in DIRECTIVES:
            with located(source, line):
                cells += DIRECTIVES[block.name].cells(course, block, source.parent.name)
    return metadata, sorted(cells, key=lambda cell: cell.line)


def _read_around(
    blocks: list[Block], lines: list[str], source: Path
) -> tuple[NotebookNode, list[Cell]]:
    """What jupytext makes of the page, with a break in place of each block."""
    kept = [ALT.sub(lambda alt: f":alt: {json.dumps(alt[1])}", line) for line in lines]
    for block in blocks:
        for number in block.lines:
            kept[number] = "+++" if number == block.lines.start else ""
    try:
        notebook = myst_to_notebook("\n".join(kept), add_source_map=True)
    except (MystMetadataParsingError, YAMLError) as error:
        line = re.search(r"cell \d+ at line (\d+)", str(error))
        raise CourseError(f"{source}:{line[1] if line else 1}: {error}") from None
    except ValidationError as error:  # Of an option that notebooks have rules for.
        ends, rule = range(len(kept)), error.message
        at = bisect_left(ends, True, key=lambda n: _fault(kept[:n]) == rule)
        raise CourseError(f"{source}:{at}: {rule}") from None
    starts = notebook.metadata.pop("source_map")
    return notebook.metadata, list(_placed(notebook.cells, starts, kept, source))


def _fault(lines: list[str]) -> str:
    """The rule of notebooks that a page's first lines break: its error has no line."""
    try:
        myst_to_notebook("\n".join([*lines, "", "A cell with no text is skipped."]))
    except (MystMetadataParsingError, YAMLError, ValidationError) as error:
        return getattr(error, "message", "")
    return ""


def _placed(
    cells: list[NotebookNode], starts: list[int], lines: list[str], source: Path
) -> Iterator[Cell]:
    for cell, line in zip(cells, starts, strict=True):
        if cell.cell_type == "markdown":  # jupytext counts the blank lines before it.
            line = next(n for n in range(line, len(lines)) if lines[n]) + 1
        with located(source, line):
            if not isinstance(cell.metadata.get("mystnb", {}), dict):
                raise CourseError("mystnb holds options, each as `name: value`")
            if "load" in cell.metadata:
                file = source.parent / str(cell.metadata.pop("load"))
                cell.source = read_source(file)
        yield Cell(cell, line)
