"""Cutting a text at a pattern's matches, in each of the ways that `Split` has."""

from collections.abc import Callable, Iterator

from tesela.subword.parts import unsupported
from tesela.subword.patterns.matching import Pattern

Cutter = Callable[[str], list[str]]
# Whether a stretch joins the one before it, given which of the two are matches.
JOINS: dict[str, Callable[[bool, bool], bool]] = {
    "Removed": lambda before, now: False,
    "Isolated": lambda before, now: False,
    "MergedWithPrevious": lambda before, now: now and not before,
    "MergedWithNext": lambda before, now: before and not now,
    "Contiguous": lambda before, now: before == now,
}


def stretches(pattern: Pattern, text: str) -> Iterator[tuple[int, int, bool]]:
    """Yield the matches and the gaps between them, each saying if it is a match."""
    done = 0
    for start, end in pattern.spans(text):
        if done < start:
            yield done, start, False
        yield start, end, True
        done = end
    if done < len(text):
        yield done, len(text), False


def splitter(pattern: Pattern, behavior: str, invert: bool = False) -> Cutter:
    """With `invert`, the gaps are treated as matches, and the matches as gaps.

    >>> splitter(Pattern(["-"]), "MergedWithNext")("a-b--c")
    ['a', '-b', '-', '-c']
    """
    if behavior not in JOINS:
        raise unsupported("the_behavior", behavior=behavior)
    joins = JOINS[behavior]

    def cut(text: str) -> list[str]:
        spans: list[tuple[int, int]] = []
        before = False
        for start, end, matched in stretches(pattern, text):
            now = matched != invert
            if spans and joins(before, now):
                spans[-1] = (spans[-1][0], end)
            elif not (now and behavior == "Removed"):
                spans.append((start, end))
            before = now
        return [text[start:end] for start, end in spans if start < end]

    def cut_quickly(text: str) -> list[str]:
        """Most patterns leave no gaps, and then their matches are the words."""
        words = pattern.fitting(text).findall(text)
        return words if all(words) and len("".join(words)) == len(text) else cut(text)

    keeps_matches = behavior == "Isolated" or (behavior == "Removed" and invert)
    return cut_quickly if keeps_matches else cut
