"""Scrolling through many pages, of which only those in view are drawn.

`book/scripts/labs/panes.js` adds to the state the first and the last page `in_view`,
or the share of the way through them at which to `aim`. All panes scroll together.
"""

from collections.abc import Callable

from tesela.labs.kit.markup import Child, h
from tesela.labs.kit.ui import Ui

ALL_AT_ONCE = 6  # so few pages are drawn whole
MOST_IN_VIEW = 12
PAGE_HEIGHT, TALLEST = 240, 1_000_000  # pixels left for a page that is not drawn


def pages_to_draw(ui: Ui, count: int) -> range:
    """The pages in view, and one more on each side.

    >>> state = {"in_view": "40 41"}
    >>> ui = Ui(state, name="", lang="es", strings={}, folder=None, available=[])
    >>> pages_to_draw(ui, 100), pages_to_draw(ui, 20), pages_to_draw(ui, 3)
    (range(39, 43), range(18, 20), range(0, 3))
    """
    if count <= ALL_AT_ONCE:
        return range(count)
    if in_view := ui.state.get("in_view"):
        first, last = map(int, in_view.split())
    else:
        first = last = int(float(ui.state.get("aim", 0)) * count)
    first = min(first, count - 1)
    return range(max(first - 1, 0), min(last + 2, first + MOST_IN_VIEW, count))


def paged(ui: Ui, count: int, draw: Callable[[int], Child]) -> list[Child]:
    """A pane's contents: what `draw` makes of each page, and a gap for the others."""
    drawn = pages_to_draw(ui, count)
    height = min(PAGE_HEIGHT, TALLEST / count)

    def gap(first: int, pages: int) -> Child:
        style = f"height:{pages * height:.0f}px"
        return h("div", data_first=first, data_pages=pages, style=style, class_="gap")

    return [gap(0, drawn.start), *map(draw, drawn), gap(drawn.stop, count - drawn.stop)]


def page(name: str, number: int, *content: Child) -> Child:
    """One page of the pane that has the id `name`."""
    place = {"data_first": number, "data_pages": 1}
    return h("div", *content, id=f"{name}-page-{number}", data_page=True, **place)
