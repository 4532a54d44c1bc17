"""A corpus that knows where each pair is, so that a merge visits nothing else."""

import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import TypeVar

from tesela.messages import explain
from tesela.subword.bpe import Pair
from tesela.subword.fast.word_store import GAP, LongWords, Places, ShortWords

# A word is a tuple of symbols, or a string whose characters are the symbols.
Word = TypeVar("Word", bound=Sequence[str])
# Minus a pair's count, and its two symbols: the least entry is BPE's next merge.
Entry = tuple[int, str, str]

LONGEST_SHORT_WORD = 500


class Codes(dict[str, str]):
    """Gives each symbol a character of its own, so that a word can be a string."""

    def __init__(self) -> None:
        self.names = {GAP: ""}

    def __missing__(self, symbol: str) -> str:
        if len(self.names) > sys.maxunicode:
            raise ValueError(explain("too_large", most=sys.maxunicode))
        code = self[symbol] = chr(len(self.names))
        self.names[code] = symbol
        return code


class PairIndex:
    """The count and the places of every pair, kept up to date merge after merge.

    Both tables go by code, left symbol first. Counts are exact, but `places` may
    list where a pair used to be: checking is cheaper than removing.

    >>> index = PairIndex({"ala": 2})
    >>> index.merge(("l", "a"), "la")
    (2, [(-2, 'a', 'la')])
    >>> index.count(("a", "la")), index.count(("a", "l"))
    (2, 0)
    """

    def __init__(self, words: Mapping[Word, int]) -> None:
        self.codes = Codes()
        code = self.codes.__getitem__
        coded = [f"{GAP}{''.join(map(code, word))}{GAP}" for word in words]
        short = max(map(len, words), default=0) <= LONGEST_SHORT_WORD
        self.store = (ShortWords if short else LongWords)(coded, list(words.values()))
        self.places = self.store.find_pairs()
        self.counts: dict[str, dict[str, int]] = defaultdict(dict)
        weight = self.store.weights.__getitem__
        for left, row in self.places.items():
            for right, places in row.items():
                self.counts[left][right] = sum(map(weight, places))

    def top_count(self) -> int:
        """Say how often the commonest pair occurs."""
        return max(chain(*map(dict.values, self.counts.values())), default=0)

    def entries(self, floor: int = 1) -> list[Entry]:
        """List the pairs that occur at least `floor` times, with their counts."""
        names = self.codes.names
        return [
            (-count, names[left], names[right])
            for left, row in self.counts.items()
            for right, count in row.items()
            if count >= floor
        ]

    def count(self, pair: Pair) -> int:
        """Say how often a pair from an entry occurs by now."""
        return self.counts[self.codes[pair[0]]][self.codes[pair[1]]]

    def merge(self, pair: Pair, token: str, floor: int = 1) -> tuple[int, list[Entry]]:
        """Replace a pair by a token; return how often, and the pairs that this made.

        Those rarer than `floor` are left out. A pair may be listed twice, and its
        count may have fallen since.
        """
        left, right, new = self.codes[pair[0]], self.codes[pair[1]], self.codes[token]
        before, after = self.store.join(left, right, new, self.places[left].pop(right))
        joined = self.counts[left][right]
        if left == right:  # pairs that overlap were all counted, but not all merged
            joined = sum(map(self.store.weights.__getitem__, chain(*after.values())))
        before.pop(GAP, None)
        after.pop(GAP, None)
        # `after` goes first: in "abab" it makes the ("ab", "a") that `before` ends.
        made = self._move_after(after, right, new, floor)
        made += self._move_before(before, left, new, floor)
        self.counts[left][right] = 0
        return joined, made

    def _move_after(self, after: Places, old: str, new: str, floor: int) -> list[Entry]:
        """Record that these symbols now follow `new` where they followed `old`."""
        weight, names = self.store.weights.__getitem__, self.codes.names
        old_counts, counts, places = (
            self.counts[old],
            self.counts[new],
            self.places[new],
        )
        made = []
        for other, found in after.items():
            count = weight(found[0]) if len(found) == 1 else sum(map(weight, found))
            old_counts[other] -= count
            if other in places:  # an earlier merge spelled the same token
                count += counts[other]
                found += places[other]
            counts[other], places[other] = count, found
            if count >= floor:
                made.append((-count, names[new], names[other]))
        return made

    def _move_before(
        self, before: Places, old: str, new: str, floor: int
    ) -> list[Entry]:
        """Record that these symbols now precede `new` where they preceded `old`."""
        weight, names = self.store.weights.__getitem__, self.codes.names
        made = []
        for other, found in before.items():
            count = weight(found[0]) if len(found) == 1 else sum(map(weight, found))
            counts, places = self.counts[other], self.places[other]
            counts[old] -= count
            if new in places:
                count += counts[new]
                found += places[new]
            counts[new], places[new] = count, found
            if count >= floor:
                made.append((-count, names[other], names[new]))
        return made
