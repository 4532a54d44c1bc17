"""The whole Unigram trainer: seed, then EM and pruning in turns.

The steps are those of `unigram_training`. The time is saved by finding each word's
edges once, and striking them out as their pieces are pruned.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping

from tesela.subword.arguments import as_container, as_mapping
from tesela.subword.fast.unigram_seeds import find_seeds
from tesela.subword.unigram_training import LONGEST_PIECE, prune, to_probabilities
from tesela.text.arguments import takes

Edge = tuple[int, int, int]  # where a piece starts and ends in a word, and its number

SEEDS_PER_PIECE = 5
EM_STEPS = 2  # between two prunings
KEPT_SHARE = 0.6  # of the pieces, at each pruning
# No product of this many probabilities rounds to zero, so EM needs no logarithms.
LONGEST_WORD = 32
# Each word's edges take memory, and the rarest words of a huge corpus move no piece.
MOST_WORDS = 400_000


@takes(words=as_mapping)
def shorten_words(words: Mapping[str, int]) -> dict[str, int]:
    """Cut the words longer than `LONGEST_WORD` into stretches, and sort them all.

    Sorting fixes the order of every sum, and so its last digits.

    >>> shorten_words({"a" * 66: 1})["a" * 32]
    2
    """
    stretches: Counter[str] = Counter()
    for word, frequency in words.items():
        for start in range(0, len(word), LONGEST_WORD):
            stretches[word[start : start + LONGEST_WORD]] += frequency
    return dict(sorted(stretches.items()))


def _commonest(words: Mapping[str, int], limit: int) -> Mapping[str, int]:
    """Keep the most frequent words, and any character that only the others have.

    >>> _commonest({"sol": 2, "col": 1, "los": 1}, 1)
    {'sol': 2, 'c': 1}
    """
    if len(words) <= limit:
        return words
    best = sorted(sorted(words), key=words.__getitem__, reverse=True)[:limit]
    lost = set("".join(words)) - set("".join(best))
    return {word: words[word] for word in best} | dict.fromkeys(sorted(lost), 1)


class Lattices:
    """Every way to cut each word of a corpus, under a shrinking set of pieces.

    >>> probabilities = {"l": 0.25, "a": 0.25, "la": 0.5}
    >>> Lattices({"la": 9}, probabilities).expected_counts(probabilities)
    {'l': 1.0, 'a': 1.0, 'la': 8.0}
    """

    def __init__(self, words: Mapping[str, int], pieces: Iterable[str]) -> None:
        self.words = words
        # A list is quicker to read than a dictionary, so pieces go by number.
        self.numbers = {piece: number for number, piece in enumerate(pieces)}
        shared: dict[Edge, Edge] = {}  # words with an edge in common store it once
        number_of = self.numbers.get
        # This is `find_edges`, with one look-up an edge and no list in between.
        self.edges = [
            [
                shared.setdefault(edge := (start, end, number), edge)
                for start in range(len(word))
                for end in range(start + 1, min(start + LONGEST_PIECE, len(word)) + 1)
                if (number := number_of(word[start:end])) is not None
            ]
            for word in words
        ]

    def keep(self, pieces: Container[str]) -> None:
        """Forget the edges of all other pieces."""
        kept = [piece in pieces for piece in self.numbers]
        for edges in self.edges:
            edges[:] = [edge for edge in edges if kept[edge[2]]]

    def expected_counts(self, probabilities: Mapping[str, float]) -> dict[str, float]:
        """Do what `unigram_training.expected_counts` does, in two passes a word."""
        weights = [probabilities.get(piece, 0.0) for piece in self.numbers]
        counts = [0.0] * len(weights)
        for (word, frequency), edges in zip(
            self.words.items(), self.edges, strict=True
        ):
            before = [1.0] + [0.0] * len(word)
            for start, end, number in edges:
                before[end] += before[start] * weights[number]
            # Starting from this and not from 1 turns each product into a count.
            after = [0.0] * len(word) + [frequency / before[-1]]
            for start, end, number in reversed(edges):
                onwards = weights[number] * after[end]
                after[start] += onwards
                counts[number] += before[start] * onwards
        return {piece: counts[self.numbers[piece]] for piece in probabilities}


def plan_sizes(seeds: int, size: int) -> list[int]:
    """List how many pieces each round works with.

    >>> plan_sizes(100, 30)
    [100, 60, 36, 30]
    """
    sizes = [seeds]
    while sizes[-1] > size:
        sizes.append(max(size, int(sizes[-1] * KEPT_SHARE)))
    return sizes


@takes(words=as_mapping, size=None, reserved=as_container)
def iter_unigram(
    words: Mapping[str, int], size: int, reserved: Container[str] = ()
) -> Iterator[tuple[dict[str, float], int]]:
    """Yield the pieces' probabilities after each round, and how many rounds remain.

    The last round has `size` pieces, or fewer if the text repeats too little. Every
    character is kept, and no longer piece is spelled like one in `reserved`.

    >>> *_, (probabilities, _) = iter_unigram({"sol": 9, "col": 1}, 5)
    >>> sorted(probabilities)
    ['c', 'l', 'o', 's', 'sol']
    """
    words = shorten_words(_commonest(words, MOST_WORDS))
    seeds = find_seeds(words, SEEDS_PER_PIECE * size)
    probabilities = to_probabilities(
        {
            piece: count
            for piece, count in seeds.items()
            if len(piece) == 1 or piece not in reserved
        }
    )
    lattices = Lattices(words, probabilities)
    sizes = plan_sizes(len(probabilities), size)
    for done, target in enumerate(sizes, start=1):
        if target < len(probabilities):
            probabilities = prune(probabilities, target)
            lattices.keep(probabilities)
        for _ in range(EM_STEPS):
            probabilities = to_probabilities(lattices.expected_counts(probabilities))
        yield probabilities, len(sizes) - done
