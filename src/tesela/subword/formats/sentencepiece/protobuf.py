"""As much of Protocol Buffers as it takes to read a SentencePiece model."""

from collections.abc import Iterator
from typing import Any

from tesela.messages import explain

NUMBER, BYTES = 0, 2  # the two ways to store a field whose size is not fixed
FIXED_SIZES = {1: 8, 5: 4}


def fields(data: bytes) -> Iterator[tuple[int, Any]]:
    r"""Yield the number and the value of each field: a whole number, or else bytes.

    What is not a whole message raises a `LookupError`.

    >>> list(fields(b"\x0a\x02la\x18\xac\x02"))
    [(1, b'la'), (3, 300)]
    """
    place = 0
    while place < len(data):
        key, place = read_number(data, place)
        number, kind = key >> 3, key & 7
        if kind in (NUMBER, BYTES):
            value, place = read_number(data, place)
        else:
            value = FIXED_SIZES[kind]
        if kind == NUMBER:
            yield number, value
        elif (place := place + value) <= len(data):
            yield number, data[place - value : place]
        else:
            raise IndexError(explain("not_sentencepiece"))


def read_number(data: bytes, place: int) -> tuple[int, int]:
    r"""Give a number and where it ends. It has seven bits a byte, the lowest first.

    >>> read_number(b"\xac\x02", 0)
    (300, 2)
    """
    if (first := data[place]) < 0x80:
        return first, place + 1
    digits = data[place : place + 10]
    number = size = 0
    while digits[size] >= 0x80:
        number |= (digits[size] & 0x7F) << 7 * size
        size += 1
    return number | digits[size] << 7 * size, place + size + 1
