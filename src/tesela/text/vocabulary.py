"""A vocabulary gives each token a number, its id."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tesela.messages import explain
from tesela.text.arguments import as_ids, as_iterable, as_tokens, takes

PAD = "<PAD>"
UNK = "<UNK>"
UNK_ID = 1


class UnknownId(ValueError):
    """An id that no token of the vocabulary has."""


@takes(tokens=as_iterable)
def build_vocabulary(tokens: Iterable[str], min_count: int = 1) -> dict[str, int]:
    """Number the tokens seen at least `min_count` times, the most frequent first.

    Ties go in alphabetical order, so the order of the text does not matter.
    `tokens` may also be a `Counter`.

    >>> build_vocabulary(["sí", "no", "sí", "ya"], min_count=2)
    {'<PAD>': 0, '<UNK>': 1, 'sí': 2}
    """
    counts = Counter(tokens)
    vocabulary = {PAD: 0, UNK: 1}
    for token in sorted(counts, key=lambda token: (-counts[token], token)):
        if counts[token] >= min_count and token not in vocabulary:
            vocabulary[token] = len(vocabulary)
    return vocabulary


@takes(tokens=as_tokens)
def encode(tokens: Iterable[str], vocabulary: Mapping[str, int]) -> list[int]:
    """Give each token's id, or that of `<UNK>` if it has none.

    >>> encode(["sí", "kiwi"], build_vocabulary(["sí"]))
    [2, 1]
    """
    return [vocabulary.get(token, vocabulary[UNK]) for token in tokens]


@takes(ids=as_ids)
def look_up(ids: Iterable[int], vocabulary: Mapping[str, int]) -> list[str]:
    """Give each id's token. This is `decode` without its check.

    >>> look_up([2, 1], build_vocabulary(["sí"]))
    ['sí', '<UNK>']
    """
    token_of = {number: token for token, number in vocabulary.items()}
    return [token_of[number] for number in ids]


def decode(ids: Sequence[int], vocabulary: Mapping[str, int]) -> list[str]:
    """Give each id's token, or raise `UnknownId`.

    >>> decode([2, 0], build_vocabulary(["sí"]))
    ['sí', '<PAD>']
    """
    try:
        return look_up(ids, vocabulary)
    except KeyError as error:
        raise UnknownId(explain("unknown_id", id=error, size=len(vocabulary))) from None
