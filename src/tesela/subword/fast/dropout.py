"""BPE-dropout on a word of any length."""

from collections.abc import Iterable
from heapq import heappop, heappush
from random import Random

from tesela.subword.arguments import as_mapping
from tesela.subword.byte_bpe import Ranks

DROPOUT = 0.1


def drop_merges(
    symbols: Iterable[str], ranks: Ranks, dropout: float, random: Random
) -> list[str]:
    """Draw from the same distribution as `byte_bpe.merge_with_dropout`.

    That one casts a lot for every pair at every step. Here the lots are cast best
    pair first, and only until one survives, which keeps a long word quick.

    >>> drop_merges("sol", {("s", "o"): 0}, 0.0, Random(0))
    ['so', 'l']
    """
    symbols, ranks = list(symbols), as_mapping(ranks, "ranks")
    # A seam is a place between two tokens; these say what lies on either side.
    seams = list(range(len(symbols) + 1))
    previous, following = [seam - 1 for seam in seams], [seam + 1 for seam in seams]
    left = dict(zip(seams, ["", *symbols], strict=True))
    right = dict(zip(seams, [*symbols, ""], strict=True))
    heap: list[tuple[int, int]] = []
    waiting = seams
    while True:
        for seam in waiting:
            if (pair := (left[seam], right[seam])) in ranks:
                heappush(heap, (ranks[pair], seam))
        overlooked = set()
        while heap:
            rank, seam = heappop(heap)
            is_current = seam in left and ranks.get((left[seam], right[seam])) == rank
            if is_current and seam not in overlooked:
                if random.random() >= dropout:
                    break
                overlooked.add(seam)
        else:
            return [token for token in right.values() if token]
        start, end = previous[seam], following[seam]
        following[start], previous[end] = end, start
        right[start] = left[end] = left.pop(seam) + right.pop(seam)
        waiting = list({start, end, *overlooked})
