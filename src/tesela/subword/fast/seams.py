"""Where a text that a model takes as one word can still be cut, changing no token."""

import re
from collections.abc import Callable, Container, Iterable, Iterator

SPACES = "▁Ġ "  # each way in which a vocabulary writes one
SEVERAL_WORDS = 24  # characters; anything shorter is not worth cutting


def seam_cutter(
    vocabulary: Container[str], joined: Callable[[str], Iterable[str]]
) -> Callable[[str], Iterator[str]]:
    """Cut before each space, unless a token can hold it with what precedes it.

    `joined` gives the characters that a token can hold before some space.

    >>> list(seam_cutter({"▁"}, lambda space: "▁")("▁sí,▁▁no"))
    ['▁sí,', '▁▁no']
    """
    space = next((space for space in SPACES if space in vocabulary), None)
    if space is None:
        return lambda text: iter([text])
    before = re.escape("".join(sorted(set(joined(space)))))
    inner = f"(?:(?<=[{before}]){space}[^{space}]*)*+" if before else ""
    find_all = re.compile(f"(?s).[^{space}]*{inner}").finditer
    return lambda text: map(re.Match.group, find_all(text))


def before_spaces(tokens: Iterable[str], space: str) -> Iterator[str]:
    """Yield each character that comes before a space inside a token.

    >>> list(before_spaces(["▁de", ">▁</"], "▁"))
    ['>']
    """
    for token in tokens:
        if token.rfind(space) > 0:
            yield from re.findall(f"(?s).(?={space})", token)
