"""Lining tokens up with the characters that a reader sees, for showing them."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from tesela.subword.arguments import as_ordered_ids
from tesela.subword.pipeline.tokenizer import Tokenizer
from tesela.text.arguments import refuse
from tesela.text.graphemes import graphemes


class Piece(NamedTuple):
    """One token. Its `text` is None when its bytes hold only part of a character."""

    token: str
    id: int
    data: bytes
    text: str | None


class Group(NamedTuple):
    """Whole graphemes, and the fewest whole tokens that cover them."""

    text: str
    pieces: list[Piece]


def align(
    tokenizer: Tokenizer, text: str, *, allow_special: bool = False
) -> list[Group]:
    """Tokenize a text, and group the tokens so that no grapheme is cut.

    The groups join to the text as the tokenizer sees it. That is the text itself if
    it loses nothing; otherwise it is normalized, with `[UNK]` for what it lost.

    >>> from tesela.subword.assemble import byte_bpe_tokenizer
    >>> groups = align(byte_bpe_tokenizer([]), "¿y")
    >>> [(group.text, [piece.id for piece in group.pieces]) for group in groups]
    [('¿', [194, 191]), ('y', [121])]
    """
    _check_kind(tokenizer)
    return align_ids(tokenizer, tokenizer.encode(text, allow_special=allow_special))


def align_ids(tokenizer: Tokenizer, ids: Iterable[int]) -> list[Group]:
    r"""Group any ids, such as a sampled segmentation. A stray byte reads `\xc2`."""
    _check_kind(tokenizer)
    ids = as_ordered_ids(ids)
    known = {id_: describe(tokenizer, id_) for id_ in set(ids)}
    pieces = [known[id_] for id_ in ids]
    # WordPiece stores no spaces and supplies one before each word; the first has none.
    if pieces and pieces[0].text == " " + (first := pieces[0].token):
        pieces[0] = pieces[0]._replace(data=first.encode(), text=first)
    data = b"".join(piece.data for piece in pieces)
    edges = grapheme_edges(data)
    groups = []
    pending: list[Piece] = []
    start = end = 0
    for piece in pieces:
        pending.append(piece)
        end += len(piece.data)
        if end in edges:
            text = data[start:end].decode("utf-8", "backslashreplace")
            groups.append(Group(text, pending))
            pending, start = [], end
    return groups


def _check_kind(tokenizer: object) -> None:
    if not isinstance(tokenizer, Tokenizer):
        refuse(tokenizer, "tokenizer", "subword_tokenizer")


def describe(tokenizer: Tokenizer, id_: int) -> Piece:
    (token,) = tokenizer.tokens([id_])
    data = tokenizer.token_bytes(token)
    try:
        return Piece(token, id_, data, data.decode("utf-8"))
    except UnicodeDecodeError:
        return Piece(token, id_, data, None)


def grapheme_edges(data: bytes) -> set[int]:
    """Find the offsets, in bytes, at which a grapheme starts or ends."""
    clusters = graphemes(data.decode("utf-8", "surrogateescape"))
    sizes = (len(cluster.encode("utf-8", "surrogateescape")) for cluster in clusters)
    return set(accumulate(sizes, initial=0))
