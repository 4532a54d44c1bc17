"""Sequences of different lengths, made into one rectangle."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tesela.messages import explain
from tesela.text.arguments import ITEM, as_ids, as_list, takes

Item = TypeVar("Item")


def _as_rows(value: Iterable[Iterable[int]], name: str) -> list[Sequence[int]]:
    rows = as_list(value, name, "number_lists")
    return [as_ids(row, name + ITEM) for row in rows]


def _as_sliceable(value: Iterable[Item], name: str) -> Iterable[Item]:
    # The batches of an array or a table stay arrays or tables.
    keep = isinstance(value, bytes) or hasattr(value, "shape")
    return value if keep else as_list(value, name)


def _as_size(value: int, name: str) -> int:
    # `in_batches` has the same check in plain words, for the lesson that shows it.
    if value < 1:
        raise ValueError(explain("at_least", name=name, least=1, value=value))
    return value


@takes(ids=as_ids)
def pad(
    ids: Sequence[int], width: int, pad_id: int = 0, side: str = "right"
) -> list[int]:
    """Bring a sequence to `width`: cut off its end, or fill it on one side.

    >>> pad([5, 7], 3), pad([5, 7], 3, side="left"), pad([5, 7], 1)
    ([5, 7, 0], [0, 5, 7], [5])
    """
    kept = list(ids[:width])
    filling = [pad_id] * (width - len(kept))
    return kept + filling if side == "right" else filling + kept


@takes(lengths=as_list)
def mask_from_lengths(
    lengths: Iterable[int], width: int, side: str = "right"
) -> list[list[int]]:
    """Mark each real token with 1 and each filler with 0.

    Lengths decide, not ids: a real token may have the same id as the filler.

    >>> mask_from_lengths([3, 1], 3)
    [[1, 1, 1], [1, 0, 0]]
    """
    return [pad([1] * length, width, 0, side) for length in lengths]


@takes(sequences=_as_rows)
def pad_batch(
    sequences: Iterable[Sequence[int]],
    pad_id: int = 0,
    side: str = "right",
    max_length: int | None = None,
) -> tuple[list[list[int]], list[list[int]]]:
    """Give the ids and the mask of a batch as wide as its longest sequence.

    A sequence longer than `max_length` loses its end.

    >>> pad_batch([[5, 0, 7], [9]])
    ([[5, 0, 7], [9, 0, 0]], [[1, 1, 1], [1, 0, 0]])
    """
    if side not in ("left", "right"):
        raise ValueError(explain("unknown_side", value=side))
    if max_length is not None and max_length < 0:
        raise ValueError(
            explain("at_least", name="max_length", least=0, value=max_length)
        )
    rows = [sequence[:max_length] for sequence in sequences]
    lengths = [len(row) for row in rows]
    width = max(lengths, default=0)
    ids = [pad(row, width, pad_id, side) for row in rows]
    return ids, mask_from_lengths(lengths, width, side)


@takes(items=_as_sliceable, size=_as_size)
def in_batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """Cut a list into batches of `size` items. The last one may be smaller.

    >>> in_batches([4, 9, 2], 2)
    [[4, 9], [2]]
    """
    if size < 1:
        raise ValueError(f"size must be 1 or more, not {size}")
    return [items[start : start + size] for start in range(0, len(items), size)]


@takes(batches=_as_rows)
def padding_share(batches: Sequence[Sequence[int]]) -> float:
    """Give the share of all cells that is padding, from each batch's lengths.

    >>> padding_share([[1, 4], [2]])
    0.3
    """
    cells = sum(len(lengths) * max(lengths, default=0) for lengths in batches)
    tokens = sum(sum(lengths) for lengths in batches)
    return (cells - tokens) / cells if cells else 0.0
