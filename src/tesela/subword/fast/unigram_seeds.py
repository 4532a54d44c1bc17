"""The seeds of `unigram_training`, without counting every substring of every word."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from heapq import nsmallest

from tesela.subword.arguments import as_mapping
from tesela.subword.unigram_training import LONGEST_PIECE, count_substrings
from tesela.text.arguments import takes


@takes(words=as_mapping)
def find_seeds(words: Mapping[str, int], size: int) -> dict[str, int]:
    """Do what `unigram_training.seed_pieces` does, one first character at a time.

    >>> find_seeds({"sol": 2, "col": 1}, 2)
    {'s': 2, 'o': 3, 'l': 3, 'c': 1, 'ol': 3, 'sol': 2}
    """
    holders = defaultdict(list)
    for word in words:
        for character in set(word[:-1]):
            holders[character].append(word)
    ranked = (
        (-count * len(piece), piece, count)
        for first, group in holders.items()
        for piece, count in repeated_beginnings(count_tails(first, group, words))
    )
    best = {piece: count for _, piece, count in nsmallest(size, ranked)}
    return dict(count_substrings(words, 1)) | best


def count_tails(
    first: str, group: list[str], frequencies: Mapping[str, int]
) -> dict[str, int]:
    """Count the longest possible piece from each place where a character stands.

    >>> count_tails("a", ["salas"], {"salas": 2})
    {'alas': 2, 'as': 2}
    """
    tails: dict[str, int] = {}
    for word in group:
        start = -1
        while (start := word.find(first, start + 1)) >= 0:
            tail = word[start : start + LONGEST_PIECE]
            tails[tail] = tails.get(tail, 0) + frequencies[word]
    return tails


def repeated_beginnings(tails: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """Count the beginnings that repeat. What starts with any other cannot repeat.

    >>> list(repeated_beginnings({"alas": 1, "alto": 1, "as": 1}))
    [('al', 2)]
    """
    alive = [(tail, count) for tail, count in tails.items() if len(tail) > 1]
    length = 2
    while alive:
        counts: dict[str, int] = {}
        pieces = [tail[:length] for tail, _ in alive]
        for piece, (_, count) in zip(pieces, alive, strict=True):
            counts[piece] = counts.get(piece, 0) + count
        yield from [entry for entry in counts.items() if entry[1] > 1]
        alive = [
            entry
            for piece, entry in zip(pieces, alive, strict=True)
            if len(entry[0]) > length and counts[piece] > 1
        ]
        length += 1
