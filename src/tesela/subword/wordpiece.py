"""WordPiece encoding: take the longest piece that fits, again and again."""

from collections.abc import Container

from tesela.subword.arguments import as_container
from tesela.text.arguments import takes

CONTINUATION = "##"
UNKNOWN = "[UNK]"


def longest_piece(word: str, start: int, vocabulary: Container[str]) -> tuple[str, int]:
    """Find the longest piece that begins at `start`, and where it ends.

    A piece inside a word is written with `##`. With no match, the piece is empty.

    >>> longest_piece("gatos", 3, {"##o", "##os"})
    ('##os', 5)
    """
    prefix = CONTINUATION if start > 0 else ""
    for end in range(len(word), start, -1):
        piece = prefix + word[start:end]
        if piece in vocabulary:
            return piece, end
    return "", start


@takes(word=None, vocabulary=as_container)
def longest_match(
    word: str, vocabulary: Container[str], unknown: str = UNKNOWN
) -> list[str]:
    """Cut a word from left to right. One dead end loses the whole word.

    >>> longest_match("gatos", {"ga", "gat", "##os"})
    ['gat', '##os']
    >>> longest_match("gatas", {"ga", "gat", "##os"})
    ['[UNK]']
    """
    pieces = []
    start = 0
    while start < len(word):
        piece, start = longest_piece(word, start, vocabulary)
        if not piece:
            return [unknown]
        pieces.append(piece)
    return pieces
