"""What every directive of the course is made of."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from nbformat import NotebookNode
from sphinx.util.docutils import SphinxDirective

from tesela.publish.course.folder import Course, CourseError
from tesela.publish.myst.blocks import Block
from tesela.publish.templates import render

SLOT = "\0"


@dataclass(frozen=True)
class Cell:
    """A notebook's cell, and the line of the `.md` where its block starts."""

    node: NotebookNode
    line: int
    on_page: bool = True
    # Code that is laid out by a formatter before it runs.
    untidy: bool = False

    @property
    def tags(self) -> list[str]:
        return list(self.node.metadata.get("tags", []))


class CourseDirective(SphinxDirective):
    """A Sphinx directive with a form for the page and a form for the notebook."""

    names: ClassVar[tuple[str, ...]] = ()
    # Whether it has to stand inside nothing else, to be counted or to be run.
    top_level = False

    @classmethod
    def cells(cls, course: Course, block: Block, lang: str) -> list[Cell]:
        """The code cells that follow it. Only for a `top_level` directive."""
        return []

    def page(self) -> list[nodes.Node]:
        """What the site shows."""
        return []

    def notebook(self) -> list[nodes.Node]:
        """What a notebook's Markdown cell says."""
        return self.page()

    def run(self) -> list[nodes.Node]:
        parent = self.state_machine.node
        included = self.state.document["source"] != str(self.env.doc2path(self.docname))
        nested = not isinstance(parent, nodes.section | nodes.document)
        if self.top_level and (nested or included):
            raise self.error(f"{{{self.name}}} has to stand at a page's top level")
        try:
            return self.page() if self.on_site else self.notebook()
        except CourseError as error:
            raise self.error(str(error)) from None

    @property
    def course(self) -> Course:
        return Course(Path(self.config.tesela_course))

    @property
    def lang(self) -> str:
        return str(self.config.language)

    @property
    def docname(self) -> str:
        return self.env.docname

    @property
    def is_built(self) -> bool:
        """False in a page that is only read for what other pages link to."""
        return self.docname in self.config.tesela_results

    @property
    def on_site(self) -> bool:
        return self.is_built and bool(self.config.tesela_data)

    def strings(self, name: str) -> dict[str, str]:
        return self.course.strings(name, self.lang)

    def anchor(self, name: str, title: str) -> None:
        """Let MyST link to an id that a template writes, as it does to a heading."""
        myst: Any = self.state
        myst._renderer._heading_slugs[name] = (self.lineno, name, title)

    def html(self, template: str, **values: Any) -> list[nodes.Node]:
        """A template of `book/theme/directives`; `slot(nodes)` puts MyST in it."""
        slots: list[list[nodes.Node]] = []

        def slot(parsed: list[nodes.Node]) -> str:
            slots.append(parsed)
            return SLOT

        name = f"directives/{template}.html"
        text = render(self.course, name, lang=self.lang, slot=slot, **values)
        pieces = zip(text.split(SLOT), [*slots, []], strict=True)
        return [
            n
            for raw, then in pieces
            for n in (nodes.raw("", raw, format="html"), *then)
        ]


def markdown(text: str) -> list[nodes.Node]:
    """Markdown that goes into a notebook as it is."""
    return [nodes.raw("", text, format="markdown")]


def storage_strings(course: Course, lang: str) -> dict[str, str]:
    """What a reader is told when the browser cannot keep their work."""
    strings = course.strings("progress", lang).items()
    return {key: text for key, text in strings if key.startswith("storage_")}
