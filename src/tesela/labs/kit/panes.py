"""Scrolling through many pages, of which only those in view are drawn.

`book/scripts/labs/panes.js` adds to the state the first and the last page `in_view`,
and the share of the way through the text at which to `aim`, if they are to move.
A place is a page's number and the share of it that lies above, such as 12.5.
"""

from collections.abc import Callable, Sequence

from tesela.labs.kit.markup import Child, h
from tesela.labs.kit.ui import Ui

ALL_AT_ONCE = 8  # so few pages are drawn whole
MOST_IN_VIEW = 12
PAGE_HEIGHT, TALLEST = 200, 1_000_000  # pixels left for a page that is not drawn


def aimed_place(ui: Ui, pages: Sequence[str]) -> float | None:
    """The place to bring into view, if any, given the text of each page."""
    if not (aim := ui.state.get("aim")):
        return None
    left = float(aim) * sum(map(len, pages))
    for number, text in enumerate(pages):
        if left <= len(text):
            return number + min(left / len(text), 0.999)
        left -= len(text)
    return 0


def pages_to_draw(in_view: str, aim: float | None, count: int) -> range:
    """The pages in view, unless they lack the one aimed at; and one more each side.

    >>> pages_to_draw("40 41", None, 100), pages_to_draw("40 41", 7.5, 100)
    (range(39, 43), range(6, 9))
    """
    if count <= ALL_AT_ONCE:
        return range(count)
    first, last = map(int, (in_view or "0 0").split())
    if aim is not None and not first <= int(aim) <= last:
        first = last = int(aim)
    first = min(first, count - 1)
    return range(max(first - 1, 0), min(last + 2, first + MOST_IN_VIEW, count))


def paged(
    ui: Ui, count: int, aim: float | None, draw: Callable[[int], Child]
) -> list[Child]:
    """A pane's contents: what `draw` makes of each page, and a gap for the others."""
    drawn = pages_to_draw(ui.state.get("in_view", ""), aim, count)
    height = min(PAGE_HEIGHT, TALLEST / count)

    def gap(first: int, pages: int) -> Child:
        style = f"height:{pages * height:.0f}px"
        return h("div", data_first=first, data_pages=pages, style=style)

    return [gap(0, drawn.start), *map(draw, drawn), gap(drawn.stop, count - drawn.stop)]


def page(name: str, number: int, *content: Child) -> Child:
    """One page of the pane that has the id `name`."""
    place = {"data_first": number, "data_pages": 1, "dir": "auto"}
    return h("div", *content, id=f"{name}-page-{number}", data_page=True, **place)
