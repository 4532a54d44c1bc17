"""Unigram encoding: every piece has a probability, and so has every way to cut a word.

`scores` maps each piece to its log-probability, so a segmentation scores the sum of
its pieces. `longest` is the length of the longest piece worth looking for.
"""

import math
from collections.abc import Mapping
from random import Random

from tesela.subword.arguments import as_container, as_mapping
from tesela.text.arguments import as_tokens, takes

Scores = Mapping[str, float]


@takes(word=None, scores=as_container)
def segmentations(word: str, scores: Scores) -> list[list[str]]:
    """List every way to cut a word into pieces. They can double with each letter.

    >>> segmentations("sol", {"s": -3, "o": -3, "l": -3, "ol": -2})
    [['s', 'o', 'l'], ['s', 'ol']]
    """
    if not word:
        return [[]]
    return [
        [word[:end], *rest]
        for end in range(1, len(word) + 1)
        if word[:end] in scores
        for rest in segmentations(word[end:], scores)
    ]


def pieces_ending_at(word: str, end: int, scores: Scores, longest: int) -> list[str]:
    """List the pieces that end at a position of the word, the longest first.

    >>> pieces_ending_at("sol", 3, {"s": -3, "l": -3, "ol": -2}, 16)
    ['ol', 'l']
    """
    starts = range(max(0, end - longest), end)
    return [word[start:end] for start in starts if word[start:end] in scores]


@takes(word=None, scores=as_mapping)
def viterbi(word: str, scores: Scores, longest: int = 32) -> list[str]:
    """Find the likeliest segmentation without listing them all; [] if there is none.

    Among equals, the longer last piece wins.

    >>> viterbi("sol", {"s": -3, "o": -3, "l": -3, "ol": -2})
    ['s', 'ol']
    """
    best = [0.0] + [-math.inf] * len(word)
    last = [""] * (len(word) + 1)
    for end in range(1, len(word) + 1):
        for piece in pieces_ending_at(word, end, scores, longest):
            score = best[end - len(piece)] + scores[piece]
            if score > best[end]:
                best[end], last[end] = score, piece
    return walk_back(last)


@takes(last=as_tokens)
def walk_back(last: list[str]) -> list[str]:
    """Read a segmentation backwards, given the last piece chosen at each position.

    >>> walk_back(["", "s", "o", "ol"])
    ['s', 'ol']
    """
    pieces = []
    end = len(last) - 1
    while last[end]:
        pieces.append(last[end])
        end -= len(last[end])
    return pieces[::-1]


@takes(word=None, scores=as_mapping)
def sample_segmentation(
    word: str, scores: Scores, random: Random, alpha: float = 1.0, longest: int = 32
) -> list[str]:
    """Draw a segmentation in proportion to its probability raised to `alpha`.

    This is Viterbi with two changes: the paths into a position are added up, and
    the last piece is drawn by lot. At `alpha` 0, all segmentations are as likely.

    >>> sample_segmentation("sol", {"s": -3, "o": -3, "l": -3, "ol": -2}, Random(0))
    ['s', 'ol']
    """
    total = [0.0] + [-math.inf] * len(word)
    last = [""] * (len(word) + 1)
    for end in range(1, len(word) + 1):
        pieces = pieces_ending_at(word, end, scores, longest)
        paths = [total[end - len(piece)] + alpha * scores[piece] for piece in pieces]
        top = max(paths, default=-math.inf)
        if top > -math.inf:
            # Weights are relative to the best path, or they would round to zero.
            weights = [math.exp(path - top) for path in paths]
            total[end] = top + math.log(sum(weights))
            last[end] = random.choices(pieces, weights)[0]
    return walk_back(last)
