"""Byte-pair encoding, as plainly as it can be written.

Start from single characters and, again and again, join the most frequent pair of
neighbours into one token. `bpe_fast` gives the same results without recounting.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise

from tesela.subword.arguments import as_merges, as_pair, as_spelled, as_symbols
from tesela.text.arguments import takes

Pair = tuple[str, str]
Symbols = tuple[str, ...]

# A word never holds a space, so this mark cannot be mistaken for part of one.
END = " "


def spell(word: str) -> Symbols:
    """Cut a word into its characters, and mark where it ends.

    >>> spell("sol")
    ('s', 'o', 'l', ' ')
    """
    return (*word, END)


def show(token: str) -> str:
    """Make the end-of-word mark visible.

    >>> show("sol" + END)
    'sol_'
    """
    return token.replace(END, "_")


@takes(words=as_spelled)
def count_pairs(words: Mapping[Symbols, int]) -> Counter[Pair]:
    """Count each pair of neighbours, as many times as its word occurs.

    >>> count_pairs({("a", "a", "a", "h"): 5})
    Counter({('a', 'a'): 10, ('a', 'h'): 5})
    """
    pairs: Counter[Pair] = Counter()
    for symbols, frequency in words.items():
        for pair in pairwise(symbols):
            pairs[pair] += frequency
    return pairs


@takes(symbols=as_symbols, pair=as_pair)
def merge_pair(symbols: Symbols, pair: Pair) -> Symbols:
    """Join every occurrence of a pair in one word, from left to right.

    >>> merge_pair(("a", "a", "a", "h"), ("a", "a"))
    ('aa', 'a', 'h')
    """
    merged: list[str] = []
    for symbol in symbols:
        if merged and (merged[-1], symbol) == pair:
            merged[-1] += symbol
        else:
            merged.append(symbol)
    return tuple(merged)


@takes(words=as_spelled, pair=as_pair)
def merge_everywhere(words: Mapping[Symbols, int], pair: Pair) -> Counter[Symbols]:
    """Join a pair in every word of a corpus.

    >>> merge_everywhere({("l", "a"): 3, ("a", "l", "a"): 1}, ("l", "a"))
    Counter({('la',): 3, ('a', 'la'): 1})
    """
    merged: Counter[Symbols] = Counter()
    for symbols, frequency in words.items():
        merged[merge_pair(symbols, pair)] += frequency
    return merged


@takes(words=as_spelled)
def learn_merges(words: Mapping[Symbols, int], count: int) -> list[Pair]:
    """Learn `count` merges, or fewer if the pairs run out.

    The most frequent pair wins; among equals, the smallest. So the order of the
    words makes no difference.

    >>> learn_merges({spell("sol"): 2, spell("col"): 1}, 2)
    [('l', ' '), ('o', 'l ')]
    """
    merges: list[Pair] = []
    while len(merges) < count and (pairs := count_pairs(words)):
        best = min(pairs, key=lambda pair: (-pairs[pair], pair))
        words = merge_everywhere(words, best)
        merges.append(best)
    return merges


@takes(symbols=as_symbols, merges=as_merges)
def apply_merges(symbols: Symbols, merges: Iterable[Pair]) -> Symbols:
    """Cut a word by replaying the merges in the order they were learned.

    >>> apply_merges(spell("gol"), [("l", END), ("o", "l" + END)])
    ('g', 'ol ')
    """
    for pair in merges:
        symbols = merge_pair(symbols, pair)
    return symbols
