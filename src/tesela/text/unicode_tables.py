"""Sets of characters that `unicodedata` does not give, or gives slowly.

`unicode_tables.tsv` holds each one's name, meaning and code points.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path


class Characters:
    """A set of characters, written as hexadecimal code points and ranges.

    >>> "d" in Characters("61-63 F1"), "".join(Characters("61-63 F1"))
    (False, 'abcñ')
    """

    def __init__(self, ranges: str) -> None:
        self.ranges = ranges

    @cached_property
    def edges(self) -> list[int]:
        """The code points at which the set begins and stops, by turns."""
        edges = []
        for span in self.ranges.split():
            first, _, last = span.partition("-")
            edges += [int(first, 16), int(last or first, 16) + 1]
        return edges

    def __contains__(self, character: str) -> bool:
        return bisect_right(self.edges, ord(character)) % 2 == 1

    def __iter__(self) -> Iterator[str]:
        for codes in map(range, self.edges[::2], self.edges[1::2]):
            yield from map(chr, codes)


def read_tables(file: str) -> dict[str, Characters]:
    """The sets of a file in this folder, by name."""
    lines = Path(__file__).with_name(file).read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines[1:])
    return {name: Characters(ranges) for name, _, ranges in rows}


TABLES = read_tables("unicode_tables.tsv")
