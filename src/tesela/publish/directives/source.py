"""`{source}`: a cell with an algorithm as the library has it."""

from nbformat.v4 import new_code_cell

from tesela.publish.course.folder import Course
from tesela.publish.directives.base import Cell, CourseDirective
from tesela.publish.myst.blocks import Block
from tesela.publish.myst.excerpts import excerpt


class Source(CourseDirective):
    """Takes a module, and a line of `name: summary` for each definition."""

    names = ("source",)
    top_level = True
    required_arguments = 1
    has_content = True

    @classmethod
    def cells(cls, course: Course, block: Block, lang: str) -> list[Cell]:
        code = new_code_cell(excerpt(block.argument, block.body))
        return [Cell(code, block.lines.start + 1, untidy=True)]
