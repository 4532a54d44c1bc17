"""Reading what a caller passes: a text, tokens, ids, or a list of those.

Python walks a string letter by letter, and a generator only once, without a word of
warning. Each reader here takes a value and the name of its argument, and gives
something that is safe to use, or raises a `TypeError` that says what to pass:
`wanted` is the key of those words in book/translations/errors.toml.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps

from tesela.messages import explain

# Spelled out, to spare the browser the import of `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn, ParamSpec, TypeVar

    Arguments = ParamSpec("Arguments")
    Result = TypeVar("Result")
    Item = TypeVar("Item")

BYTES = (bytes, bytearray, memoryview)
TOKENS = "token_list"
# After an argument's name, it stands for one of its items.
ITEM = "[*]"


def subject(name: str) -> str:
    """What an error calls an argument, or an item of one.

    >>> subject("texts" + ITEM)
    'an item of texts'
    """
    whole = name.removesuffix(ITEM)
    return name if whole == name else explain("item_of", name=subject(whole))


def refuse(value: object, name: str, wanted: str, how: str = "wrong_kind") -> NoReturn:
    """Say that an argument is of the wrong kind.

    >>> refuse("la", "ids", "any_list")
    Traceback (most recent call last):
    TypeError: ids is a string, but must be a list
    """
    key = "a_string" if isinstance(value, str) else "of_type"
    kind = explain(key, type=type(value).__name__)
    raise TypeError(explain(how, name=subject(name), kind=kind, wanted=explain(wanted)))


def as_text(value: object, name: str = "text") -> str:
    """Give a string as it is, and refuse anything else.

    >>> as_text(["la", "luna"])
    Traceback (most recent call last):
    TypeError: text is of type list, but must be one string
    """
    if not isinstance(value, str):
        wanted = "decoded_string" if isinstance(value, BYTES) else "one_string"
        refuse(value, name, wanted)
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


def as_list(
    value: Iterable[Item], name: str, wanted: str = "any_list"
) -> Sequence[Item]:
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
        refuse(tokens, name, wanted, "nested")
    return tokens


def as_ids(value: Iterable[int], name: str = "ids") -> Sequence[int]:
    """Like `as_tokens`, for numbers. Bytes are numbers, and pass.

    >>> as_ids(b"la"), as_ids(iter([7, 8]))
    (b'la', [7, 8])
    """
    if isinstance(value, BYTES):
        return value
    return as_tokens(value, name, "encoded_ids")


def as_texts(value: Iterable[str], name: str = "texts") -> list[str]:
    """Give the strings of any iterable of them. One string alone is refused.

    >>> as_texts(text for text in ["<s>", "</s>"])
    ['<s>', '</s>']
    """
    texts = as_list(value, name, "string_list")
    return [as_text(text, name + ITEM) for text in texts]


def as_token_lists(
    value: Iterable[Iterable[Item]], name: str, wanted: str = TOKENS
) -> list[Sequence[Item]]:
    """Give the tokens of each of many texts.

    >>> as_token_lists(map(str.split, ["la luna", "sí"]), "sentences")
    [['la', 'luna'], ['sí']]
    """
    texts = as_list(value, name, "token_lists")
    return [as_tokens(tokens, name + ITEM, wanted) for tokens in texts]


def check_probability(name: str, value: float) -> None:
    """Refuse a value outside 0 to 1.

    >>> check_probability("weight", 1.5)
    Traceback (most recent call last):
    ValueError: weight must be between 0 and 1, not 1.5
    """
    if not 0 <= value <= 1:
        raise ValueError(explain("not_a_probability", name=name, value=value))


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
