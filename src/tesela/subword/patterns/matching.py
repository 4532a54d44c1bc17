"""Finding what a tokenizer.json's pattern matches, as `tokenizers` does."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from tesela.messages import explain
from tesela.subword.parts import Json, TokenizerFileError
from tesela.subword.patterns.spans import (
    END,
    Spans,
    between,
    complement,
    intersection,
    written,
)
from tesela.subword.patterns.translation import Translation, translate

# `re` is slow to compile a large class, and to search one that goes past U+FFFF. So a
# text meets classes cut down to the first of these alphabets that can spell it.
ALPHABETS: list[Spans] = [
    between("\0", "\u036f") + between("\u2000", "\u20cf"),  # Latin and punctuation
    between("\0", "\uffff") + between("\U0001f000", "\U0001faff"),  # and emoji
    ((0, END),),
]


@cache
def outside(alphabet: Spans) -> re.Pattern[str]:
    return re.compile("[^" + written(alphabet)[1:])


class Pattern:
    r"""A regular expression, compiled for each alphabet when a text first needs it.

    >>> compile_pattern(r"\p{Han}+|\p{Lu}").fitting("Año 中文").findall("Año 中文")
    ['A', '中文']
    """

    def __init__(self, translation: Translation) -> None:
        self.translation = translation
        self.compiled: dict[Spans, re.Pattern[str]] = {}
        self.fitting("")  # a faulty pattern fails now

    def fitting(self, text: str) -> re.Pattern[str]:
        """Give a pattern of `re` that is exact on this text."""
        for alphabet in ALPHABETS:
            if text.isascii() or not outside(alphabet).search(text):
                break
        if alphabet not in self.compiled:
            spelled = {
                item: item if isinstance(item, str) else within(alphabet, item)
                for item in set(self.translation)
            }
            source = "".join(map(spelled.__getitem__, self.translation))
            self.compiled[alphabet] = re.compile(source)
        return self.compiled[alphabet]

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Yield each match's start and end. An empty one never touches the last."""
        search = self.fitting(text).search
        place, last = 0, -1
        while place <= len(text) and (match := search(text, place)):
            if match.end() == last:
                place += 1
            else:
                yield match.span()
                place = last = match.end()


def within(alphabet: Spans, spans: Spans) -> str:
    """Write a class as what it holds or as what it lacks, whichever is smaller."""
    held, lacked = (intersection(alphabet, side) for side in (spans, complement(spans)))
    sizes = [sum(stop - start for start, stop in side) for side in (held, lacked)]
    return "[^" + written(lacked)[1:] if 0 < sizes[1] < sizes[0] else written(held)


@lru_cache(maxsize=64)
def compile_pattern(pattern: str) -> Pattern:
    """Compile a regular expression written in Oniguruma's dialect."""
    try:
        return Pattern(translate(pattern))
    except (re.error, RecursionError, OverflowError) as error:
        message = explain(
            "bad_pattern", pattern=pattern, error=getattr(error, "msg", error)
        )
        raise TokenizerFileError(message) from error


def read_pattern(part: Json) -> Pattern:
    """Compile a file's `pattern`, which holds a `Regex` or a plain `String`."""
    if "Regex" in part:
        return compile_pattern(part["Regex"])
    return Pattern([re.escape(part["String"])])
