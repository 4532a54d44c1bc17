"""Figures in rows and columns: tables, headline numbers and bars."""

from collections.abc import Iterable, Mapping, Sequence

from tesela.labs.kit.markup import Child, Node, h


def table(label: str, head: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Node:
    """A table that scrolls sideways; each row starts with its own heading.

    A cell that is already a `td` is kept as it is, so it can carry a class.
    """
    titles = h("tr", *(h("th", t, scope="col") if t else h("td") for t in head))
    body = (
        h("tr", h("th", first, scope="row"), *map(_cell, cells))
        for first, *cells in rows
    )
    columns = f"--columns:{len(head)}"
    grid = h("table", h("thead", titles), h("tbody", *body), style=columns)
    return scrolling(label, grid)


def scrolling(label: str, content: Node) -> Node:
    """Something wide, that scrolls by itself and can be reached by keyboard."""
    return h(
        "div", content, class_="lab-scroll", role="group", aria_label=label, tabindex=0
    )


def stats(figures: Mapping[str, tuple[str, str]]) -> Node:
    """Headline numbers: a key for tests, to a value and what it counts."""
    items = (
        h("div", h("dt", label), h("dd", value, data_stat=key))
        for key, (value, label) in figures.items()
    )
    return h("dl", *items, class_="lab-stats")


def bars(rows: Sequence[tuple[Child, float, str]], largest: float = 0) -> Node:
    """A bar for each (label, value, value as written); negative ones go left."""
    values = [value for _, value, _ in rows]
    low, high = min([0, *values]), max([largest, *values])
    span = high - low or 1

    def bar(value: float) -> Node:
        start, width = (min(value, 0) - low) / span, abs(value) / span
        place = f"margin-left:{start:.1%};width:{width:.1%}"
        return h("span", h("i", style=place, class_="negative" if value < 0 else None))

    lines = (
        h("li", h("span", label), bar(value), h("span", written))
        for label, value, written in rows
    )
    return h("ul", *lines, class_="lab-bars")


def _cell(content: Child) -> Node:
    if isinstance(content, Node) and content.tag == "td":
        return content
    return h("td", content)
