"""Reading what a caller passes: a text, tokens, ids, or a list of those.

Python walks a string letter by letter, and a generator only once, without a word of
warning. Each reader here takes a value and the name of its argument, and gives
something that is safe to use, or raises a `TypeError` that says what to pass.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps

# Spelled out, to spare the browser the import of `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn, ParamSpec, TypeVar

    Arguments = ParamSpec("Arguments")
    Result = TypeVar("Result")
    Item = TypeVar("Item")

BYTES = (bytes, bytearray, memoryview)
TOKENS = "a list of tokens, such as tesela.words(text), or list(text) for characters"


def refuse(value: object, name: str, wanted: str) -> NoReturn:
    """Say that an argument is of the wrong kind.

    >>> refuse("la", "ids", "a list")
    Traceback (most recent call last):
    TypeError: ids is a string, but must be a list
    """
    kind = "a string" if isinstance(value, str) else f"of type {type(value).__name__}"
    raise TypeError(f"{name} is {kind}, but must be {wanted}")


def as_text(value: object, name: str = "text") -> str:
    """Give a string as it is, and refuse anything else.

    >>> as_text(["la", "luna"])
    Traceback (most recent call last):
    TypeError: text is of type list, but must be one string
    """
    if not isinstance(value, str):
        advice = ": decode it first" if isinstance(value, BYTES) else ""
        refuse(value, name, f"one string{advice}")
    return value


def as_iterable(
    value: Iterable[Item], name: str, wanted: str = TOKENS
) -> Iterable[Item]:
    """Refuse a string, or bytes. The rest is left unread, for a single pass.

    >>> as_iterable(range(3), "tokens")
    range(0, 3)
    """
    if isinstance(value, (str, *BYTES)):
        refuse(value, name, wanted)
    return value


def as_list(value: Iterable[Item], name: str, wanted: str = "a list") -> Sequence[Item]:
    """Give the items of any iterable but a string, bytes or a dictionary.

    A list or a tuple is not copied. An array or a tensor gives plain numbers.

    >>> as_list(map(len, ["la", "luna"]), "lengths")
    [2, 4]
    """
    if isinstance(value, (list, tuple, range)):
        return value
    if isinstance(as_iterable(value, name, wanted), Mapping):
        refuse(value, name, wanted)
    if hasattr(value, "tolist"):
        value = value.tolist()
    try:
        items = iter(value)
    except TypeError:
        refuse(value, name, wanted)
    return list(items)


def as_tokens(
    value: Iterable[Item], name: str = "tokens", wanted: str = TOKENS
) -> Sequence[Item]:
    """Like `as_list`, for the tokens of one text: a list of lists is refused too.

    >>> as_tokens(iter(["la", "luna"]))
    ['la', 'luna']
    """
    tokens = as_list(value, name, wanted)
    if tokens and isinstance(tokens[0], list):
        raise TypeError(f"{name} is a list of lists, but must be {wanted}")
    return tokens


def as_ids(value: Iterable[int], name: str = "ids") -> Sequence[int]:
    """Like `as_tokens`, for numbers. Bytes are numbers, and pass.

    >>> as_ids(b"la"), as_ids(iter([7, 8]))
    (b'la', [7, 8])
    """
    if isinstance(value, BYTES):
        return value
    return as_tokens(value, name, "a list of ids, as `encode` gives them")


def as_texts(value: Iterable[str], name: str = "texts") -> list[str]:
    """Give the strings of any iterable of them. One string alone is refused.

    >>> as_texts(text for text in ["<s>", "</s>"])
    ['<s>', '</s>']
    """
    texts = as_list(value, name, "a list of strings, even if there is only one")
    return [as_text(text, f"an item of {name}") for text in texts]


def as_token_lists(
    value: Iterable[Iterable[Item]], name: str, wanted: str = TOKENS
) -> list[Sequence[Item]]:
    """Give the tokens of each of many texts.

    >>> as_token_lists(map(str.split, ["la luna", "sí"]), "sentences")
    [['la', 'luna'], ['sí']]
    """
    texts = as_list(value, name, "a list with a list of tokens for each text")
    return [as_tokens(tokens, f"an item of {name}", wanted) for tokens in texts]


def check_probability(name: str, value: float) -> None:
    """Refuse a value outside 0 to 1.

    >>> check_probability("weight", 1.5)
    Traceback (most recent call last):
    ValueError: weight must be between 0 and 1, not 1.5
    """
    if not 0 <= value <= 1:
        raise ValueError(f"{name} must be between 0 and 1, not {value!r}")


def takes(
    **readers: Callable[[Any, str], object] | None,
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Pass the arguments of a function through their readers at each call.

    Name its parameters in order, as far as the last that has a reader, with None for
    those that have none. A lesson that shows the function leaves this decorator out.

    >>> @takes(place=None, tokens=as_tokens)
    ... def token_at(place, tokens):
    ...     return tokens[place]
    >>> token_at(1, iter(["la", "luna"]))
    'luna'
    """
    places = [(n, name, read) for n, (name, read) in enumerate(readers.items()) if read]

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @wraps(function)
        def checked(*positional: Any, **named: Any) -> Result:
            given = list(positional)
            for place, name, read in places:
                if name in named:
                    named[name] = read(named[name], name)
                elif place < len(given):
                    given[place] = read(given[place], name)
            return function(*given, **named)

        return checked

    return decorate
