"""The course's callouts, and those of Jupyter Book that belong to its own theme."""

from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives

from tesela.publish.directives.base import CourseDirective


class Callout(CourseDirective):
    """An admonition. Text after the name is its title, or all that it says."""

    names = ("goals", "trap", "note", "takeaways", "margin", "toggle")
    optional_arguments = 1
    final_argument_whitespace = True
    has_content = True
    option_spec: ClassVar[dict[str, Any]] = {
        "class": directives.class_option,
        "name": directives.unchanged,
        "show": directives.flag,
    }

    def page(self) -> list[nodes.Node]:
        return [callout(self)]


def callout(source: CourseDirective) -> nodes.admonition:
    """The box that a directive's title, content and options make."""
    title, body = "".join(source.arguments), source.parse_content_to_nodes()
    if not body:
        title, body = "", source.parse_text_to_nodes(title, offset=0)
    words, _ = source.parse_inline(title or source.strings("lesson")[source.name])
    classes = [source.name, *source.options.get("class", [])]
    if source.name == "toggle":
        classes.append("dropdown")
    if "show" in source.options:
        classes.append("toggle-shown")
    box = nodes.admonition("", nodes.title("", "", *words), *body, classes=classes)
    source.add_name(box)
    return box
