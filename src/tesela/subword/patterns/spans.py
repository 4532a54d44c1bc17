"""Sets of characters, as sorted spans of code points that neither meet nor overlap."""

import re
from itertools import chain

Spans = tuple[tuple[int, int], ...]  # each from its start, up to but without its stop
END = 0x110000


def between(first: str, last: str) -> Spans:
    return ((ord(first), ord(last) + 1),)


def spans_of(characters: str) -> Spans:
    return union(*map(between, characters, characters))


def union(*sets: Spans) -> Spans:
    """The characters in any of the sets.

    >>> union(between("a", "c"), spans_of("dz"))
    ((97, 101), (122, 123))
    """
    joined: list[tuple[int, int]] = []
    for start, stop in sorted(chain(*sets)):
        if not joined or start > joined[-1][1]:
            joined.append((start, stop))
        elif stop > joined[-1][1]:
            joined[-1] = (joined[-1][0], stop)
    return tuple(joined)


def complement(spans: Spans) -> Spans:
    edges = [0, *chain(*spans), END]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    return tuple((start, stop) for start, stop in gaps if start < stop)


def intersection(*sets: Spans) -> Spans:
    return complement(union(*map(complement, sets)))


def written(spans: Spans) -> str:
    """Write a set for `re`.

    >>> written(spans_of("abcz")), written(spans_of("."))
    ('[a-cz]', '[\\\\.]')
    """
    ends = (dict.fromkeys([chr(start), chr(stop - 1)]) for start, stop in spans)
    inside = "".join("-".join(map(re.escape, pair)) for pair in ends)
    return f"[{inside}]" if spans else r"[^\s\S]"
