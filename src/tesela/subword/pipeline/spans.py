"""Where things come from in a text.

A step that rewrites a text has `sources`: for each character that it gives, the index
of the one that it comes from. What is put before the first character has -1.
"""

from collections.abc import Iterable, Sequence, Sized
from itertools import accumulate, pairwise

Span = tuple[int, int]
Sources = Sequence[int]


def tiles(sizes: Iterable[int]) -> list[Span]:
    """Lay some lengths end to end.

    >>> tiles([2, 1])
    [(0, 2), (2, 3)]
    """
    return list(pairwise(accumulate(sizes, initial=0)))


def shared_spans(parts: Iterable[tuple[str, Sized]]) -> list[Span]:
    """Lay texts end to end, and give each of a text's tokens all of its span.

    >>> shared_spans([("la", [7]), ("ñ", [195, 177])])
    [(0, 2), (2, 3), (2, 3)]
    """
    spans: list[Span] = []
    start = 0
    for text, tokens in parts:
        spans += [(start, start := start + len(text))] * len(tokens)
    return spans


def shifted(spans: Iterable[Span], shift: int) -> list[Span]:
    """Move the spans of a stretch to the place where it starts.

    >>> shifted([(0, 2)], 5)
    [(5, 7)]
    """
    return [(start + shift, end + shift) for start, end in spans]


def repeated(sizes: Iterable[int]) -> list[int]:
    """Give the sources when each character turns into so many others.

    >>> repeated([2, 0, 1])
    [0, 0, 2]
    """
    return [index for index, size in enumerate(sizes) for _ in range(size)]


def byte_sources(text: str) -> Sources:
    """Give the character that each byte of a text's UTF-8 belongs to.

    >>> byte_sources("año")
    [0, 1, 1, 2]
    """
    if text.isascii():
        return range(len(text))
    return repeated(map(len, map(str.encode, text)))


def follow(taken: Sequence[int]) -> list[int]:
    """Give the sources when each new character takes the place of so many old ones.

    It comes from the first of those, or from the last one taken if it takes none.

    >>> follow([2, 1, 0])
    [0, 2, 2]
    """
    starts = accumulate(taken, initial=0)
    return [start - (not count) for count, start in zip(taken, starts, strict=False)]


def through(earlier: Sources, later: Sources) -> Sources:
    """Give the sources of two steps in a row.

    >>> through([0, 2, 2], [-1, 1])
    [-1, 2]
    """
    if earlier == range(len(earlier)):
        return later
    if isinstance(later, range):
        return earlier[later.start : later.stop]
    return [earlier[index] if index >= 0 else -1 for index in later]


def covering(sources: Sources, spans: Iterable[Span]) -> list[Span]:
    """Take spans of a rewritten text back to the text that it comes from.

    >>> covering([0, 1, 1, 2], [(0, 2), (2, 4)])
    [(0, 2), (1, 3)]
    """
    return [(max(sources[start], 0), sources[end - 1] + 1) for start, end in spans]
