"""A word's lattice in SVG: all its edges above the letters, one drawn path below."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from tesela.labs.kit import Node, h, scrolling
from tesela.subword.unigram_training import Edge

WIDTH, MARGIN = 340, 8
NARROWEST = 13  # the room that a letter needs; a longer word scrolls
LETTERS = 22  # the height of the row of letters
ABOVE, BELOW = 0.36, 0.2  # an arc's height, as a share of its width


def picture(
    word: str,
    shares: Mapping[Edge, float],
    best: Sequence[str],
    drawn: Sequence[str],
    description: str,
) -> Node:
    """An edge is as thick as its share, and those of the best path stand out."""
    total = max(WIDTH, NARROWEST * len(word) + 2 * MARGIN)
    step = (total - 2 * MARGIN) / len(word)
    x = [round(MARGIN + step * point, 1) for point in range(len(word) + 1)]

    def arc(start: int, end: int, kind: str, thickness: float) -> Node:
        width, is_below = x[end] - x[start], kind == "drawn"
        y, rise = (LETTERS, BELOW * width) if is_below else (0, ABOVE * width)
        shape = f"A{width / 2:.2f},{rise:.1f} 0 0 {int(not is_below)}"
        path = f"M{x[start]},{y} {shape} {x[end]},{y}"
        return h("path", d=path, class_=kind, stroke_width=f"{thickness:.1f}")

    chosen = spans(best)
    # The best path goes last, so that nothing is drawn over it.
    edges = sorted(shares, key=lambda edge: edge[:2] in chosen)
    top = ABOVE * step * max(end - start for start, end, _ in edges) + MARGIN
    bottom = BELOW * step * max(map(len, drawn)) + LETTERS + MARGIN
    drawing = h(
        "svg",
        *(
            arc(*e[:2], "best" if e[:2] in chosen else "edge", 0.7 + 5 * shares[e])
            for e in edges
        ),
        *(arc(*span, "drawn", 2) for span in spans(drawn)),
        *(h("line", x1=place, x2=place, y1=0, y2=LETTERS) for place in x),
        *(h("circle", cx=place, cy=0, r=2.5) for place in x),
        *(
            h("text", letter, x=round(place + step / 2, 1), y=LETTERS - 5)
            for letter, place in zip(word, x, strict=False)
        ),
        viewBox=f"0 {-top:.0f} {total} {top + bottom:.0f}",
        role="img",
        aria_label=description,
        class_="lattice-picture",
        style=f"min-width:{total}px" if total > WIDTH else None,
    )
    return scrolling(description, drawing) if total > WIDTH else drawing


def spans(cut: Sequence[str]) -> list[tuple[int, int]]:
    """Where each piece of a cut starts and ends.

    >>> spans(["s", "ol"])
    [(0, 1), (1, 3)]
    """
    return list(pairwise(accumulate(map(len, cut), initial=0)))
