"""A trellis, drawn one small picture a column so that it wraps like text."""

import math
from collections.abc import Iterator, Sequence

from tesela.labs.kit import Canvas, Node, h
from tesela.models.tags import TAGS
from tesela.models.viterbi import Column
from tesela.text.whitespace import visible

# Each picture holds the lines that come in, and then the cells.
LINES, CELL_WIDTH, CELL_HEIGHT, HEADING, PITCH = 19, 44, 34, 30, 40
WIDTH, HEIGHT = LINES + CELL_WIDTH + 1, HEADING + len(TAGS) * PITCH
MIDDLE = LINES + CELL_WIDTH // 2
NARROW, WIDE = 5, 10  # the columns in one row, on a phone and on a wider screen


def picture(
    canvas: Canvas,
    text: Sequence[str],
    filled: Sequence[Column],
    tags: str,
    here: int,
    *,
    going: bool,
    lang: str,
    whole: bool,
) -> Node:
    """The columns filled so far and, on the way back, the path from `here` on.

    Unless it is wanted `whole`, it is one row of the columns around `here`.
    """
    near, shown = (
        window(here, len(text), len(text) if whole else size) for size in (NARROW, WIDE)
    )
    columns = []
    for i in shown:
        chosen = tags[i] if not going and i >= here else ""
        cells = _cells(canvas, filled[i] if i < len(filled) else {}, chosen)
        heading = h("text", visible(text[i]), x=MIDDLE, y=20, lang=lang, class_="top")
        box = f"0 0 {WIDTH} {HEIGHT}"
        style = "here" if i == here else None if i in near else "far"
        columns.append(h("svg", heading, *cells, viewBox=box, class_=style))
    label = canvas.t("picture", filled=len(filled), columns=len(text))
    return h("div", *columns, class_="trellis-columns", role="img", aria_label=label)


def window(here: int, columns: int, size: int) -> range:
    """Up to `size` columns: this one, the next, and those that lead to it.

    >>> window(0, 30, 5), window(10, 30, 5), window(29, 30, 5)
    (range(0, 5), range(7, 12), range(25, 30))
    """
    end = min(max(here + 2, size), columns)
    return range(max(end - size, 0), end)


def _cells(canvas: Canvas, column: Column, chosen: str) -> Iterator[Node]:
    for tag in TAGS:
        score, previous = column.get(tag, (-math.inf, ""))
        top, reached = _top(tag), score > -math.inf
        parts = [
            h("rect", x=LINES, y=top, width=CELL_WIDTH, height=CELL_HEIGHT, rx=4),
            h("text", tag, x=MIDDLE, y=top + 14, class_="tag"),
        ]
        if column:
            spec = ".1f" if score > -1000 else ".0f"  # what fits in a cell
            written = canvas.number(score, spec) if reached else "×"
            parts.append(h("text", written, x=MIDDLE, y=top + 28))
        if reached and previous:
            start, end = (_top(t) + CELL_HEIGHT // 2 for t in (previous, tag))
            parts.insert(0, h("line", x1=0, y1=start, x2=LINES, y2=end))
        style = "chosen" if tag == chosen else "reached" if reached else "blank"
        yield h("g", *parts, class_=style, data_tag=tag)


def _top(tag: str) -> int:
    return HEADING + TAGS.index(tag) * PITCH
