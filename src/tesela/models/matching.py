"""Segmentation with a dictionary alone."""

from collections.abc import Collection

from tesela.models.checks import as_lexicon
from tesela.text.arguments import as_text, takes


@takes(text=as_text, dictionary=as_lexicon)
def maximum_match(text: str, dictionary: Collection[str], longest: int) -> list[str]:
    """From the left, take the longest known word each time, or else one character.

    `longest` is the length of the dictionary's longest word.

    >>> maximum_match("lasalud", {"la", "las", "salud", "al"}, 5)
    ['las', 'al', 'u', 'd']
    """
    words, start = [], 0
    while start < len(text):
        end = min(start + longest, len(text))
        while end > start + 1 and text[start:end] not in dictionary:
            end -= 1
        words.append(text[start : max(end, start + 1)])
        start += len(words[-1])
    return words
