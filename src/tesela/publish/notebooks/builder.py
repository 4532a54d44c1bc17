"""The Sphinx builder that writes a lesson's prose for its notebook."""

import json
from base64 import b64encode
from collections.abc import Iterator
from mimetypes import guess_type
from pathlib import Path

from docutils import nodes
from sphinx.builders.dummy import DummyBuilder

from tesela.publish.course.folder import lesson_number
from tesela.publish.notebooks.edition import site_link
from tesela.publish.notebooks.markdown import Writer

# The comment that stands before each cell of a staged page.
NEXT_CELL = "tesela:cell"
# The forms of a glued output that a notebook can hold, the best first.
GLUED_TYPES = ("text/html", "image/svg+xml", "image/png", "text/plain")


class NotebookBuilder(DummyBuilder):
    """Writes `NAME.json`: the Markdown of each cell of a page."""

    name = "notebook"
    supported_data_uri_images = supported_remote_images = True
    glued_types = tuple(("notebook", kind, n) for n, kind in enumerate(GLUED_TYPES))

    def init(self) -> None:
        self.tags.add("html")  # For `{only}`: a notebook says what its page says.

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        return f"{docname}.html"

    def write_doc(self, docname: str, doctree: nodes.Node) -> None:
        self.page = docname
        groups: list[list[nodes.Node]] = []
        for node in _without_sections(doctree):
            if isinstance(node, nodes.comment) and node.astext() == NEXT_CELL:
                groups.append([])
            elif groups:
                groups[-1].append(node)
        writer = Writer(self.link, self.picture, self.number)
        cells = json.dumps([writer.blocks(group) for group in groups])
        Path(self.outdir, f"{docname}.json").write_text(cells, encoding="utf-8")

    def link(self, node: nodes.Element) -> str:
        """Another lesson's notebook, or a place in the site."""
        if "filename" in node:
            return site_link(self.config.language, f"_downloads/{node['filename']}")
        if "refuri" in node and not node.get("internal"):
            return str(node["refuri"])
        page, _, anchor = node.get("refuri", f"#{node.get('refid', '')}").partition("#")
        name = page.removesuffix(".html") or self.page
        if lesson_number(name) is not None and not anchor:
            return f"{name}.ipynb"
        return site_link(
            self.config.language, f"{name}.html#{anchor}".removesuffix("#")
        )

    def picture(self, node: nodes.Element) -> str:
        """A picture goes inside the cell: Jupyter shows no SVG attachment."""
        files = node["candidates"]
        if not files or "?" in files:  # It is no file of the course.
            return str(node["uri"])
        # `name.*` may stand for several files, of which a browser cannot show a PDF.
        path = Path(self.srcdir, files[max(files, key=lambda kind: "image/" in kind)])
        content = b64encode(path.read_bytes() if path.is_file() else b"").decode()
        return f"data:{guess_type(path)[0]};base64,{content}"

    def number(self, node: nodes.Element) -> str:
        """What `{numref}` or `{eq}` calls a figure, a table or a formula."""
        kind = self.env.domains["std"].get_enumerable_node_type(node)
        numbers = self.env.toc_fignumbers.get(self.page, {}).get(kind or "", {})
        number = ".".join(map(str, numbers.get(next(iter(node["ids"]), ""), ())))
        if isinstance(node, nodes.math_block):
            return rf" \tag{{{number or node['number']}}}" if node["number"] else ""
        return f"{self.config.numfig_format[kind] % number} " if number else ""


def _without_sections(parent: nodes.Node) -> Iterator[nodes.Node]:
    for node in parent.children:
        yield from (
            _without_sections(node) if isinstance(node, nodes.section) else [node]
        )
