"""Writes what Sphinx made of some MyST in the plain Markdown that Jupyter shows."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from urllib.parse import quote

from docutils import nodes
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from sphinx.addnodes import download_reference
from sphinx.locale import admonitionlabels

SPECIAL = re.compile(r"[\\`*\[\]<|~]|(?<!\w)_|_(?!\w)|&(?=#?\w+;)")
# Where a line's first characters would start a heading, a quotation or a list.
BLOCK_START = re.compile(r"^(\d*)((?<=\d)[.)](?= )|(?<!\d)[#>+=-](?=[ #>=-]|$))", re.M)
TAGS = {
    "emphasis": "em",
    "strong": "strong",
    "subscript": "sub",
    "superscript": "sup",
    "footnote_reference": "sup",
}
CALLOUTS = nodes.Admonition, nodes.sidebar, nodes.topic
STARS = {"em": "*", "strong": "**"}
# Jupyter finds formulas inside HTML too, but no other Markdown.
TO_HTML = MarkdownIt().use(
    dollarmath_plugin, renderer=lambda tex, _: f"${escape(tex)}$"
)


class html_block(nodes.container):
    """Raw HTML, with running text between its tags."""


def plain(text: str) -> str:
    r"""Markdown that shows a text as it is.

    >>> print(plain("a_b <UNK> *"))
    a_b \<UNK> \*
    """
    return SPECIAL.sub(r"\\\g<0>", text).replace("$", "<span>&#36;</span>")


def wrap(tag: str, text: str) -> str:
    """Some text in a style. Stars are only safe next to letters.

    >>> wrap("em", "sol"), wrap("em", "¿sol?")
    ('*sol*', '<em>¿sol?</em>')
    """
    if tag in STARS and (text[:1] + text[-1:]).isalnum():
        return STARS[tag] + text + STARS[tag]
    return f"<{tag}>{text}</{tag}>" if tag else text


def fence(code: str, least: int) -> str:
    """More backticks than any run of them in some code."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def hang(first: str, rest: str, text: str) -> str:
    r"""A text with something before its first line, and before the others.

    >>> hang("- ", "  ", "a\nb")
    '- a\n  b'
    """
    lines = text.split("\n")
    return "\n".join(
        [first + lines[0], *((rest + each).rstrip() for each in lines[1:])]
    )


@dataclass
class Writer:
    """Its functions give an address, or the number of a figure or a formula."""

    link: Callable[[nodes.Element], str]
    picture: Callable[[nodes.Element], str]
    number: Callable[[nodes.Element], str]

    def blocks(self, children: Iterable[nodes.Node]) -> str:
        return "\n\n".join(filter(None, map(self.block, children)))

    def block(self, node: nodes.Node) -> str:
        match node:
            case nodes.Invisible() | nodes.system_message():
                return ""
            case nodes.title() if isinstance(node.parent, nodes.section):
                return f"{'#' * _depth(node)} {self.inline(node)}"
            case nodes.title() | nodes.rubric() | nodes.term() | nodes.field_name():
                return wrap("strong", self.number(node.parent) + self.inline(node))
            case nodes.caption():
                return wrap("em", self.number(node.parent) + self.inline(node))
            case nodes.literal_block():
                code, ticks = node.astext().rstrip("\n"), fence(node.astext(), 3)
                language = re.sub("^(none|default)$", "", node.get("language", ""))
                return f"{ticks}{language}\n{code}\n{ticks}"
            case nodes.math_block():
                formula = node.astext().strip()
                return (
                    formula
                    if node["nowrap"]
                    else f"$$\n{formula}{self.number(node)}\n$$"
                )
            case nodes.bullet_list() | nodes.enumerated_list():
                return self.items(node)
            case nodes.tgroup():
                return self.table(node)
            case nodes.Element() if isinstance(node, CALLOUTS) or _is_folded(node):
                return self.callout(node)
            case nodes.block_quote() | nodes.definition():
                return hang("> ", "> ", self.blocks(node.children))
            case nodes.footnote():
                return f"<sup>{node[0].astext()}</sup> {self.blocks(node.children[1:])}"
            case nodes.transition():
                return "---"
            case html_block():
                return "".join(map(self.in_html, node.children)).strip()
            case nodes.raw():
                return self.inline(node).strip()
            case nodes.TextElement() | nodes.image() | nodes.Text():
                return BLOCK_START.sub(r"\1\\\2", self.inline(node))
        return self.blocks(node.children)

    def inline(self, node: nodes.Node) -> str:
        match node:
            case nodes.Text():
                return plain(node.astext())
            case nodes.raw():
                return node.astext() if node["format"] in ("html", "markdown") else ""
            case nodes.math():
                return f"${node.astext()}$"
            case nodes.literal():
                code, ticks = node.astext().replace("\n", " "), fence(node.astext(), 1)
                spaced = code[:1] + code[-1:] == "  " and code.strip()
                gap = " " if spaced or "`" in code else ""
                return f"{ticks}{gap}{code}{gap}{ticks}"
            case nodes.image():
                size = f' width="{node["width"]}"' if "width" in node else ""
                alt = escape(node.get("alt", ""))
                return f'<img src="{self.picture(node)}" alt="{alt}"{size}>'
        text = "".join(map(self.inline, node.children))
        if isinstance(node, nodes.reference | download_reference):
            return f"[{text}]({quote(self.link(node), safe='%/:=&?#+,;@')})"
        return wrap(TAGS.get(type(node).__name__, ""), text)

    def in_html(self, node: nodes.Node) -> str:
        text = self.inline(node)
        return text if isinstance(node, nodes.raw) else TO_HTML.renderInline(text)

    def items(self, node: nodes.Element) -> str:
        numbered = isinstance(node, nodes.enumerated_list)
        texts = [self.blocks(item.children) for item in node.children]
        lines = []
        for number, text in enumerate(texts, start=node.get("start", 1)):
            mark = f"{number}. " if numbered else "- "
            lines.append(hang(mark, " " * len(mark), text))
        return ("\n\n" if any("\n\n" in text for text in texts) else "\n").join(lines)

    def table(self, node: nodes.Element) -> str:
        rows = [[*map(self.entry, row.children)] for row in node.findall(nodes.row)]
        if not node.next_node(nodes.thead):  # Markdown has no table without a head.
            rows.insert(0, [""] * len(rows[0]))
        sides = {"text-right": "--:", "text-center": ":-:"}
        first = next(node.findall(nodes.row))
        rules = [
            sides.get("".join(e["classes"]), ":--") for e in first.findall(nodes.entry)
        ]
        return "\n".join(
            f"| {' | '.join(row)} |" for row in (rows[0], rules, *rows[1:])
        )

    def entry(self, node: nodes.Node) -> str:
        text = self.blocks(node.children).replace("\n\n", "<br>").replace("\n", " ")
        return re.sub(r"(?<!\\)\|", r"\|", text)

    def callout(self, node: nodes.Element) -> str:
        title, body = str(admonitionlabels.get(node.tagname, "")), node.children
        if isinstance(node[0], nodes.title | nodes.rubric):
            title, body = self.inline(node[0]), body[1:]
        if _is_folded(node):
            summary = f"<summary>{TO_HTML.renderInline(title) or '…'}</summary>"
            is_open = node.get("opened") or "toggle-shown" in node["classes"]
            state = " open" if is_open else ""
            return f"<details{state}>{summary}\n\n{self.blocks(body)}\n\n</details>"
        heading = wrap("strong", title) + "\n\n" if title else ""
        return hang("> ", "> ", heading + self.blocks(body))


def _is_folded(node: nodes.Element) -> bool:
    return "dropdown" in (*node["classes"], node.get("design_component"))


def _depth(node: nodes.Element) -> int:
    return 1 + _depth(node.parent) if isinstance(node.parent, nodes.section) else 0
