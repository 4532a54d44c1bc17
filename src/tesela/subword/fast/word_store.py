"""Two ways to hold the words of a corpus while their pairs are being merged.

Words come in as strings, one character a symbol, with `GAP` at both ends. A *place*
is a number that leads to a pair; `weights` says how often its word occurs. `join`
merges a pair at its places, and returns the places of the pairs that this makes,
grouped by the symbol before the new token and by the symbol after it.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from sys import intern

GAP = "\0"
Places = dict[str, list[int]]


class ShortWords:
    """One string a word: the quickest way, as long as copying a word costs little.

    A place is a word's number, listed once for each time the word holds the pair.

    >>> store = ShortWords([GAP + "sala" + GAP], [1])
    >>> [dict(places) for places in store.join("a", "l", "X", [0])]
    [{'s': [0]}, {'a': [0]}]
    """

    def __init__(self, words: list[str], frequencies: list[int]) -> None:
        self.words, self.weights = words, frequencies

    def find_pairs(self) -> dict[str, Places]:
        """Give the places of every pair, by its left and then its right symbol."""
        places: dict[str, Places] = defaultdict(lambda: defaultdict(list))
        for place, word in enumerate(self.words):
            left = word[1]
            for right in word[2:-1]:
                places[left][right].append(place)
                left = right
        return places

    def join(
        self, left: str, right: str, token: str, places: Iterable[int]
    ) -> tuple[Places, Places]:
        """Merge the word's leftmost pair, once for each time its place is listed."""
        words, pair = self.words, left + right
        before: Places = defaultdict(list)
        after: Places = defaultdict(list)
        for place in places:
            head, found, tail = words[place].partition(pair)
            if found:
                words[place] = f"{head}{token}{tail}"
                before[head[-1]].append(place)
                after[tail[0]].append(place)
        return before, after


class LongWords:
    """All the words in one linked list, where a merge costs the same at any length.

    A place is the position of a pair's left symbol.

    >>> store = LongWords([GAP + "sala" + GAP], [1])
    >>> [dict(places) for places in store.join("a", "l", "X", [2])]
    [{'s': [1]}, {'a': [2]}]
    """

    def __init__(self, words: list[str], frequencies: list[int]) -> None:
        self.symbols = list(map(intern, "".join(words)))  # one object a symbol
        self.weights: list[int] = []
        for word, frequency in zip(words, frequencies, strict=True):
            self.weights += [frequency] * len(word)
        # An array takes four bytes a number, where a list would take forty.
        self.previous = array("i", range(-1, len(self.symbols) - 1))
        self.following = array("i", range(1, len(self.symbols) + 1))

    def find_pairs(self) -> dict[str, Places]:
        """Give the places of every pair, by its left and then its right symbol."""
        places: dict[str, Places] = defaultdict(lambda: defaultdict(list))
        for place, (left, right) in enumerate(pairwise(self.symbols)):
            if left != GAP and right != GAP:
                places[left][right].append(place)
        return places

    def join(
        self, left: str, right: str, token: str, places: Iterable[int]
    ) -> tuple[Places, Places]:
        """Merge the pair, left to right, at the places that still hold it."""
        symbols, previous, following = self.symbols, self.previous, self.following
        before: Places = defaultdict(list)
        after: Places = defaultdict(list)
        for first in sorted(places):
            if symbols[first] == left and symbols[second := following[first]] == right:
                behind, ahead = previous[first], following[second]
                symbols[first], symbols[second] = token, GAP
                following[first], previous[ahead] = ahead, first
                before[symbols[behind]].append(behind)
                after[symbols[ahead]].append(first)
        return before, after
