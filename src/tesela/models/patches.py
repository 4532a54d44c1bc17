"""Entropy patches: group bytes where a small model finds the next one easy to guess.

This is the cutting rule of the Byte Latent Transformer (Pagnoni et al. 2024), with one
threshold for the whole text. Any model of the next byte will do, such as an n-gram.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise

from tesela.text.arguments import as_ids, as_list, refuse, takes


def _as_bytes(value: Iterable[int], name: str) -> bytes:
    if isinstance(value, str):
        refuse(value, name, "encoded_text")
    return bytes(as_ids(value, name))


@takes(probabilities=as_list)
def entropy(probabilities: Iterable[float]) -> float:
    """Give the surprise, in bits, to be expected from a choice with these odds.

    >>> entropy([1 / 2, 1 / 4, 1 / 4, 0])
    1.5
    """
    return math.fsum(-p * math.log2(p) for p in probabilities if p > 0)


@takes(data=_as_bytes)
def byte_entropies(
    data: bytes, distribution: Callable[[bytes], Mapping[int, float]], memory: int
) -> list[float]:
    """Give a model's doubt before each byte, from the `memory` bytes that precede it.

    >>> byte_entropies(b"ab", lambda before: {97: 1.0} if before else {0: .5, 1: .5}, 1)
    [1.0, 0.0]
    """
    contexts = [data[max(0, end - memory) : end] for end in range(len(data))]
    doubt = {before: entropy(distribution(before).values()) for before in set(contexts)}
    return [doubt[before] for before in contexts]


@takes(data=_as_bytes, entropies=as_list)
def cut_patches(
    data: bytes, entropies: Sequence[float], threshold: float
) -> list[bytes]:
    """Start a patch at the first byte, and at each one with entropy over the threshold.

    >>> cut_patches(b"el sol", [1, 2, 1, 4, 2, 1], 3)
    [b'el ', b'sol']
    """
    starts = [i for i in range(len(data)) if i == 0 or entropies[i] > threshold]
    return [data[start:end] for start, end in pairwise([*starts, len(data)])]


@takes(entropies=as_list)
def threshold_for(entropies: Sequence[float], count: int) -> float:
    """Give the lowest threshold that makes at most `count` patches, from 1 up.

    >>> threshold_for([1, 2, 1, 4, 2, 1], 2)
    2
    """
    ranked = sorted(entropies[1:], reverse=True)
    return ranked[count - 1] if count <= len(ranked) else -math.inf
