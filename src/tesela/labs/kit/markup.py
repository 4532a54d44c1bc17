"""What a widget draws: a tree of plain data, in which text is only ever text."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple, TypeAlias

VOID = {"input", "br", "hr"}


class Node(NamedTuple):
    tag: str
    attributes: dict[str, object]
    children: list["Child"]


class Written(str):
    """HTML that `to_html` has made already, kept so as not to make it again."""


Child: TypeAlias = Node | str | None


def h(tag: str, *children: Child, **attributes: object) -> Node:
    """An element. Write `class_` for class and `aria_label` for aria-label.

    >>> to_html(h("p", "<b>", class_="lab-note", hidden=False))
    '<p class="lab-note">&lt;b&gt;</p>'
    """
    return Node(tag, attributes, list(children))


def to_html(node: Child) -> str:
    """The tree as HTML, with all its text escaped."""
    if isinstance(node, Written):
        return node
    if not isinstance(node, Node):
        return escape(node or "", quote=False)
    attributes = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for name, value in node.attributes.items()
        if value is not None and value is not False
    )
    if node.tag in VOID:
        return f"<{node.tag}{attributes}>"
    return f"<{node.tag}{attributes}>{join_html(node.children)}</{node.tag}>"


def join_html(nodes: Iterable[Child]) -> str:
    """Several trees as HTML, one after another."""
    return "".join(map(to_html, nodes))


def _attribute(value: object) -> str:
    return "" if value is True else escape(str(value))
