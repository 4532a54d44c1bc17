"""`{results}` checks the prose's claims, and `{glue}` writes its results there."""

import textwrap
from dataclasses import dataclass
from typing import Any

from docutils import nodes
from myst_nb.ext.glue.roles import PasteRoleAny, PasteTextRole
from nbformat.v4 import new_code_cell
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxRole

from tesela.publish.course.folder import Course
from tesela.publish.directives.base import Cell, CourseDirective
from tesela.publish.myst.blocks import Block
from tesela.publish.notebooks.edition import VERIFICATION


class Results(CourseDirective):
    """Code that no reader sees."""

    names = ("results",)
    top_level = True
    has_content = True

    @classmethod
    def cells(cls, course: Course, block: Block, lang: str) -> list[Cell]:
        # A function keeps its names out of the lesson's, and runs only when verifying.
        comment = course.strings("lesson", lang)["verification"]
        header = f"# {comment}\n@notebook.verify\ndef _(glue, export):\n"
        code = header + textwrap.indent(block.body, "    ")
        cell = new_code_cell(code, metadata={"tags": ["remove-cell", VERIFICATION]})
        return [Cell(cell, block.lines.start + 1)]


@dataclass
class Glue(SphinxRole):
    """A result of a `{results}` block or, failing that, what `myst_nb.glue` kept."""

    standard: Any

    def run(self) -> Any:
        result = self.config.tesela_results.get(self.env.docname, {}).get(self.text)
        if result is not None:
            myst: Any = self.inliner
            return myst.parse(result, self.lineno, None, nodes.inline())
        call = self.name, self.rawtext, self.text, self.lineno, self.inliner
        return self.standard(*call)


def setup(app: Sphinx) -> None:
    app.add_role("glue", Glue(PasteRoleAny()), override=True)
    app.add_role_to_domain("glue", "text", Glue(PasteTextRole()), override=True)
