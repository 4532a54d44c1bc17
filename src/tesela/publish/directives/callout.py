"""The course's callouts, and those of Jupyter Book that belong to its own theme."""

from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives

from tesela.publish.directives.base import CourseDirective


class Callout(CourseDirective):
    """An admonition. Text after the name is its title, or all that it says."""

    names = ("goals", "guess", "trap", "note", "takeaways", "margin", "toggle")
    optional_arguments = 1
    final_argument_whitespace = True
    has_content = True
    option_spec: ClassVar[dict[str, Any]] = {
        "class": directives.class_option,
        "name": directives.unchanged,
        "show": directives.flag,
    }

    def page(self) -> list[nodes.Node]:
        title, body = "".join(self.arguments), self.parse_content_to_nodes()
        if not body:
            title, body = "", self.parse_text_to_nodes(title, offset=0)
        words, _ = self.parse_inline(title or self.strings("lesson")[self.name])
        classes = [self.name, *self.options.get("class", [])]
        if self.name == "toggle":
            classes.append("dropdown")
        if "show" in self.options:
            classes.append("toggle-shown")
        box = nodes.admonition("", nodes.title("", "", *words), *body, classes=classes)
        self.add_name(box)
        return [box]
