"""Readers, like those of `tesela.text.arguments`, for what tokenizers are made of."""

from collections.abc import Container, Iterable, Iterator, Mapping
from operator import index
from typing import SupportsIndex, TypeVar

from tesela.messages import explain
from tesela.text.arguments import ITEM, as_ids, as_list, as_texts, refuse, subject

Key = TypeVar("Key")
Value = TypeVar("Value")

SYMBOLS = "symbols"


def as_mapping(value: Mapping[Key, Value], name: str) -> Mapping[Key, Value]:
    """Give a table of counts, scores or ranks as it is, and refuse anything else."""
    if not isinstance(value, (dict, Mapping)):
        refuse(value, name, "dictionary")
    return value


def as_spelled(value: Mapping[Key, int], name: str) -> Mapping[Key, int]:
    """Give the counts of words that have been cut into symbols."""
    if isinstance(first := next(iter(as_mapping(value, name)), None), str):
        refuse(first, explain("key_of", name=name), SYMBOLS)
    return value


def as_container(value: Container[str], name: str) -> Container[str]:
    """Give something that `in` searches for whole pieces, as often as needed.

    >>> as_container(iter(["la"]), "pieces")
    {'la'}
    """
    if isinstance(value, dict):
        return value
    if isinstance(value, (str, bytes)):
        refuse(value, name, "piece_set")
    return set(value) if isinstance(value, Iterator) else value


def in_order(value: Iterable[Value], name: str, wanted: str) -> tuple[Value, ...]:
    """Give items whose order carries meaning, and so cannot come from a set."""
    if isinstance(value, (set, frozenset)):
        refuse(value, name, wanted, "unordered")
    return tuple(as_list(value, name, wanted))


def as_ordered_ids(value: Iterable[SupportsIndex], name: str = "ids") -> list[int]:
    """Give the ids of one text as plain numbers.

    >>> as_ordered_ids(iter([7, 8]))
    [7, 8]
    """
    if isinstance(value, (set, frozenset)):
        refuse(value, name, "id_list", "unordered")
    ids = as_ids(value, name)  # type: ignore[arg-type]
    try:
        return list(map(index, ids))
    except TypeError as error:
        raise TypeError(explain("not_whole", name=name, error=error)) from None


def as_symbols(value: Iterable[str], name: str) -> tuple[str, ...]:
    """Give a word's symbols. The bare word is refused: it lacks their marks."""
    if isinstance(value, tuple):
        return value
    return in_order(value, name, SYMBOLS)


def as_pair(value: Iterable[str], name: str) -> tuple[str, str]:
    """Give two tokens as a tuple, which no list from a JSON file would equal.

    >>> as_pair(["l", "a"], "pair")
    ('l', 'a')
    """
    pair = value if isinstance(value, tuple) else in_order(value, name, "two_tokens")
    if len(pair) != 2:
        raise ValueError(explain("not_a_pair", name=subject(name), pair=pair))
    return pair


def as_merges(value: Iterable[Iterable[str]], name: str) -> list[tuple[str, str]]:
    """Give merges as a list of pairs. A dictionary of ranks is put in their order.

    >>> as_merges({("a", "la"): 1, ("l", "a"): 0}, "merges")
    [('l', 'a'), ('a', 'la')]
    """
    if isinstance(value, Mapping):
        value = sorted(value, key=value.__getitem__)
    item = name + ITEM
    return [as_pair(pair, item) for pair in in_order(value, name, "pair_list")]


def as_pieces(value: Iterable[str], name: str) -> list[str]:
    """Give tokens that are about to be numbered. A set is sorted, to fix their ids.

    >>> as_pieces({"<s>", "</s>"}, "special_tokens")
    ['</s>', '<s>']
    """
    pieces = as_texts(value, name)
    return sorted(pieces) if isinstance(value, (set, frozenset)) else pieces
