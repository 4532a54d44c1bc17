"""Viterbi over a whole text, with the rounding errors of the libraries that do so.

They add every score to one running total. So between cuts that tie, such as `0 00`
and `00 0`, the winner depends on how that total rounds: on all the text before.
"""

import math
from array import array
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from tesela.subword.fast.memo import Memo
from tesela.subword.unigram import walk_back

LONGEST_STUDIED = 50  # a longer word seldom comes again, or wins by enough


class Precision(NamedTuple):
    """How a library keeps its total."""

    code: Literal["f", "d"]  # of an `array` that rounds as it does
    error: float  # the most that one sum is off by, relative to its size
    reset: float  # past this, the total goes back to zero


SENTENCEPIECE = Precision("f", 2**-24, 100_000.0)
TOKENIZERS = Precision("d", 2**-53, math.inf)


class Cut(NamedTuple):
    """The likeliest pieces of a word."""

    pieces: list[str]
    total: float  # the running total after them
    margin: float  # their narrowest win over another path


class RunningViterbi:
    """Cuts each distinct word once, and again only where rounding could decide.

    >>> one, two = array("f", [-1.1, -1.7])
    >>> viterbi = RunningViterbi({"0": one, "00": two}, -20.0, SENTENCEPIECE)
    >>> viterbi.cut(["000", "000"])
    ['0', '00', '00', '0']
    """

    def __init__(
        self, scores: Mapping[str, float], unknown_score: float, precision: Precision
    ) -> None:
        self.scores = scores
        self.unknown_score = unknown_score
        self.precision = precision
        self.largest = max(map(abs, [unknown_score, *scores.values()]))
        # The length of the longest piece that starts with each two characters.
        self.reach = {piece[:2]: len(piece) for piece in sorted(scores, key=len)}
        self.longest = max(self.reach.values(), default=1)
        self.known = Memo(self.study)

    def cut(self, words: Iterable[str]) -> list[str]:
        """Give the pieces of some words in a row. An unknown character stands alone."""
        found: list[str] = []
        total = array(self.precision.code, [0])
        for word in words:
            pieces, scores, limit = self.known[word]
            if abs(total[0]) < limit:
                for score in scores:
                    total[0] += score
            else:
                pieces, total[0], _ = self.search(word, total[0])
            found += pieces
        return found

    def study(self, word: str) -> tuple[list[str], list[float], float]:
        """Give a word's pieces, their scores, and up to what total they surely win."""
        if len(word) > LONGEST_STUDIED:
            return [], [], 0.0
        pieces, _, margin = self.search(word, 0.0)
        scores = [self.scores.get(piece, self.unknown_score) for piece in pieces]
        # Two rival paths, in this search and in the real one, round at each character.
        safe = margin / (4 * len(word) * self.precision.error)
        return (
            pieces,
            scores,
            min(safe, self.precision.reset) - len(word) * self.largest,
        )

    def search(self, word: str, total: float) -> Cut:
        """Run Viterbi from a total. Among equals, the longer last piece wins."""
        scores, size = self.scores, len(word)
        best = array(self.precision.code, [total] + [-math.inf] * size)
        last, margins = [""] * (size + 1), [math.inf] * (size + 1)
        for start in range(size):
            if abs(offset := best[start]) > self.precision.reset:
                for place in range(start, min(start + self.longest, size) + 1):
                    best[place] -= offset
            reach = self.reach.get(word[start : start + 2], 1)
            for end in range(start + 1, min(start + reach, size) + 1):
                score = scores.get(piece := word[start:end])
                if score is None:
                    if end > start + 1:
                        continue
                    score = self.unknown_score
                rival = best[end]
                best[end] = best[start] + score  # storing it is what rounds it
                if (lead := best[end] - rival) > 0:
                    last[end], margins[end] = piece, min(lead, margins[start])
                else:
                    best[end], margins[end] = rival, min(-lead, margins[end])
        return Cut(walk_back(last), best[size], margins[size])
