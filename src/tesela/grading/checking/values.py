"""Comparing what came back with what was expected, and showing both."""

import math
from collections.abc import Mapping
from typing import Any

LONGEST_SHOWN = 400
# Where two values first differ, as in "[2]['a']", and what each holds there.
Difference = tuple[str, Any, Any]


def plain(value: Any) -> Any:
    """A copy in built-in types: arrays and tensors become lists, a Counter a dict.

    >>> from collections import Counter
    >>> plain([Counter("aa")])
    [{'a': 2}]
    """
    if isinstance(value, str | int | type):
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, tuple):
        return tuple(plain(item) for item in value)
    return set(value) if isinstance(value, set | frozenset) else value


def difference(got: Any, expected: Any, tolerance: float) -> Difference | None:
    """The first place where two plain values differ, if there is one.

    A list equals a tuple with the same items, and floats may be `tolerance` apart.

    >>> difference([0.1 + 0.2, {"a": 1}], (0.3, {"a": 2}), 1e-6)
    ("[1]['a']", 1, 2)
    """
    whole = ("", got, expected)
    if isinstance(expected, list | tuple) and isinstance(got, list | tuple):
        places: Any = range(len(expected))
        if len(got) != len(expected):
            return whole
    elif isinstance(expected, dict) and isinstance(got, dict):
        places = expected
        if got.keys() != expected.keys():
            return whole
    else:
        return None if same(got, expected, tolerance) else whole
    for place in places:
        if found := difference(got[place], expected[place], tolerance):
            return f"[{place!r}]{found[0]}", found[1], found[2]
    return None


def same(got: Any, expected: Any, tolerance: float) -> bool:
    """Whether two values with no parts to compare are equal."""
    if got is expected:
        return True
    if isinstance(expected, int | float) and isinstance(got, int | float):
        if isinstance(expected, int) and isinstance(got, int):
            return got == expected
        if math.isnan(expected):
            return math.isnan(got)
        # The floor is far lower, or every tiny probability would equal zero.
        return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance / 1000)
    return isinstance(got, type(expected)) and bool(got == expected)


def same_kind(got: Any, expected: Any) -> bool:
    """Where an array or a tensor is expected, whether one of its shape came back."""
    if not getattr(expected, "shape", ()):
        return True
    return isinstance(got, type(expected)) and got.shape == expected.shape


def shorten(text: str) -> str:
    """A text cut to a length that fits in a message, with no lone surrogate."""
    if len(text) > LONGEST_SHOWN:
        text = f"{text[: LONGEST_SHOWN - 60]} … {text[-57:]}"
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def show(value: Any) -> str:
    """A value as a learner would type it.

    >>> show(len), show(["a"])
    ('len', "['a']")
    """
    name = getattr(value, "__name__", None) if callable(value) else None
    return shorten(name or repr(value))


def show_arguments(args: tuple[Any, ...], options: Mapping[str, Any]) -> str:
    """What stands between the brackets of a call."""
    named = [f"{name}={show(value)}" for name, value in options.items()]
    return ", ".join([*map(show, args), *named])
