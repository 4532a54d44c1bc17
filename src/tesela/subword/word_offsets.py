"""Where the pieces of `tesela.words` stand in the text as it was given.

Places are counted in the parts that characters decompose into (NFD), since composing
accents and lowering the case both leave the number of those as it was.
"""

from collections.abc import Iterable
from itertools import accumulate

from tesela.subword.bpe import END
from tesela.subword.fast.memo import Memo
from tesela.subword.pipeline.spans import Span, repeated
from tesela.text.normalize import normalize, unicode_form
from tesela.text.words import word_pattern


def word_offsets(text: str, cuts: Iterable[list[str]]) -> list[Span]:
    """Give each token's span, from the tokens of each word. A lone `END` has no width.

    >>> word_offsets("¡Coŀla!", [["col", "·la", END]])
    [(1, 4), (3, 6), (6, 6)]
    """
    normalized = normalize(text)
    sources = part_sources(text, normalized)
    sizes: Memo[str, int] = Memo(
        lambda token: len(unicode_form("NFD", token.removesuffix(END)))
    )
    spans = []
    done = place = 0
    for word, tokens in zip(word_pattern().finditer(normalized), cuts, strict=True):
        place += len(unicode_form("NFD", normalized[done : word.start()]))
        done = word.start()
        start = place
        for end in accumulate(map(sizes.__getitem__, tokens)):
            stop = sources[place + end - 1] + 1
            spans.append((sources[start] if start < place + end else stop, stop))
            start = place + end
    return spans


def part_sources(text: str, normalized: str) -> list[int]:
    """Give the character of a text that each part of its normalized form comes from.

    Neighbours change a character only into one other, or drop the space in `EE. UU.`.
    """
    parts: Memo[str, str] = Memo(lambda char: unicode_form("NFD", normalize(char)))
    sources = iter(repeated(len(parts[character]) for character in text))
    found = []
    for part in unicode_form("NFD", normalized):
        source = next(sources)
        is_dropped = text[source].isspace() and not part.isspace()
        found.append(next(sources) if is_dropped else source)
    return found
