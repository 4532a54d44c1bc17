"""The steps of Unigram training, as plainly as they can be written.

Start from far too many pieces. Estimate how probable each one is (EM), drop those
that would be missed least, and repeat. `fast.unigram_training` runs the whole loop.

The last digit of a loss can decide which piece stays. So this adds with `fsum`, since
`sum` rounds differently from Python 3.12 on, and takes a `log` of its own.
"""

from collections import Counter
from collections.abc import Container, Mapping
from math import fsum

from tesela.subword.arguments import as_container, as_mapping
from tesela.subword.logarithm import log
from tesela.text.arguments import takes

Edge = tuple[int, int, str]  # a piece, and where it starts and ends in a word

LONGEST_PIECE = 16
# EM drives some probabilities towards zero, and with them the words that need them.
LEAST_PROBABILITY = 1e-9


@takes(words=as_mapping)
def count_substrings(words: Mapping[str, int], length: int) -> Counter[str]:
    """Count the substrings of one length, as many times as their word occurs.

    >>> count_substrings({"lala": 3}, 2)
    Counter({'la': 6, 'al': 3})
    """
    counts: Counter[str] = Counter()
    for word, frequency in words.items():
        for start in range(len(word) - length + 1):
            counts[word[start : start + length]] += frequency
    return counts


@takes(words=as_mapping)
def seed_pieces(words: Mapping[str, int], size: int) -> dict[str, int]:
    """Count every character, and the `size` repeated substrings that cover most text.

    >>> seed_pieces({"sol": 2, "col": 1}, 2)
    {'s': 2, 'o': 3, 'l': 3, 'c': 1, 'ol': 3, 'sol': 2}
    """
    repeated: dict[str, int] = {}
    for length in range(2, LONGEST_PIECE + 1):
        counts = count_substrings(words, length)
        repeated |= {piece: count for piece, count in counts.items() if count > 1}
    best = sorted(repeated, key=lambda piece: (-repeated[piece] * len(piece), piece))
    characters = dict(count_substrings(words, 1))
    return characters | {piece: repeated[piece] for piece in best[:size]}


@takes(counts=as_mapping)
def to_probabilities(counts: Mapping[str, float]) -> dict[str, float]:
    """Divide each count by the total, letting no probability reach zero.

    >>> to_probabilities({"a": 3, "b": 1})
    {'a': 0.75, 'b': 0.25}
    """
    total = fsum(counts.values())
    return {
        piece: max(count / total, LEAST_PROBABILITY) for piece, count in counts.items()
    }


@takes(word=None, pieces=as_container)
def find_edges(word: str, pieces: Container[str]) -> list[Edge]:
    """List every piece that fits somewhere in a word, in order of where it starts.

    >>> find_edges("la", {"l", "a", "la"})
    [(0, 1, 'l'), (0, 2, 'la'), (1, 2, 'a')]
    """
    return [
        (start, end, word[start:end])
        for start in range(len(word))
        for end in range(start + 1, min(start + LONGEST_PIECE, len(word)) + 1)
        if word[start:end] in pieces
    ]


def forward(word: str, probabilities: Mapping[str, float]) -> list[float]:
    """For each position, add up the probability of every way to cut what precedes.

    >>> forward("la", {"l": 0.25, "a": 0.25, "la": 0.5})
    [1.0, 0.25, 0.5625]
    """
    before = [1.0] + [0.0] * len(word)
    for start, end, piece in find_edges(word, probabilities):
        before[end] += before[start] * probabilities[piece]
    return before


def backward(word: str, probabilities: Mapping[str, float]) -> list[float]:
    """For each position, add up the probability of every way to cut what follows.

    >>> backward("la", {"l": 0.25, "a": 0.25, "la": 0.5})
    [0.5625, 0.25, 1.0]
    """
    after = [0.0] * len(word) + [1.0]
    for start, end, piece in reversed(find_edges(word, probabilities)):
        after[start] += probabilities[piece] * after[end]
    return after


@takes(words=as_mapping, probabilities=as_mapping)
def expected_counts(
    words: Mapping[str, int], probabilities: Mapping[str, float]
) -> dict[str, float]:
    """Count the pieces over every cut of every word, each cut by its probability.

    >>> expected_counts({"la": 9}, {"l": 0.25, "a": 0.25, "la": 0.5})
    {'l': 1.0, 'a': 1.0, 'la': 8.0}
    """
    counts = dict.fromkeys(probabilities, 0.0)
    for word, frequency in words.items():
        before, after = forward(word, probabilities), backward(word, probabilities)
        for start, end, piece in find_edges(word, probabilities):
            through = before[start] * probabilities[piece] * after[end]
            counts[piece] += frequency * through / before[-1]
    return counts


@takes(words=as_mapping, probabilities=as_mapping)
def em_step(
    words: Mapping[str, int], probabilities: Mapping[str, float]
) -> dict[str, float]:
    """Improve the probabilities: count as they predict, then divide by the total.

    >>> em_step({"la": 9}, {"l": 0.25, "a": 0.25, "la": 0.5})
    {'l': 0.1, 'a': 0.1, 'la': 0.8}
    """
    return to_probabilities(expected_counts(words, probabilities))


@takes(words=as_mapping, probabilities=as_mapping)
def log_likelihood(
    words: Mapping[str, int], probabilities: Mapping[str, float]
) -> float:
    """Measure how well the pieces explain the words. No EM step lowers it.

    >>> round(log_likelihood({"aa": 1}, {"a": 0.5}), 3)
    -1.386
    """
    return fsum(
        frequency * log(forward(word, probabilities)[-1])
        for word, frequency in words.items()
    )


@takes(piece=None, probabilities=as_mapping)
def removal_loss(piece: str, probabilities: Mapping[str, float]) -> float:
    """Estimate the log-likelihood lost, per token, if a piece had to be spelled out.

    >>> round(removal_loss("la", {"l": 0.25, "a": 0.25, "la": 0.5}), 3)
    1.04
    """
    own, before = probabilities[piece], forward(piece, probabilities)
    spelled_out = fsum(
        before[start] * probabilities.get(piece[start:], 0.0)
        for start in range(1, len(piece))
    )
    return own * log(own / spelled_out)


@takes(probabilities=as_mapping)
def prune(probabilities: Mapping[str, float], size: int) -> dict[str, float]:
    """Keep `size` pieces: every character, then those that would be missed most.

    >>> prune({"l": 0.25, "a": 0.25, "la": 0.375, "al": 0.125}, 3).keys()
    dict_keys(['l', 'a', 'la'])
    """
    characters = [piece for piece in probabilities if len(piece) == 1]
    longer = [piece for piece in probabilities if len(piece) > 1]
    longer.sort(key=lambda piece: (-removal_loss(piece, probabilities), piece))
    kept = characters + longer[: max(size - len(characters), 0)]
    return to_probabilities({piece: probabilities[piece] for piece in kept})
