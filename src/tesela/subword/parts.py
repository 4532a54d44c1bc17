"""Reading one part of a tokenizer.json, and refusing by name what is not supported."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tesela.messages import explain

Json = dict[str, Any]
Built = TypeVar("Built")


class TokenizerFileError(ValueError):
    """A tokenizer.json is broken, or asks for something that is not supported."""


def unsupported(key: str, /, **values: object) -> TokenizerFileError:
    """The error for a valid file that would get other ids here than elsewhere."""
    return TokenizerFileError(explain("unsupported", what=explain(key, **values)))


def build(role: str, part: Json, builders: Mapping[str, Callable[..., Built]]) -> Built:
    """Call the builder that a part's type names, with the part's other entries.

    A builder's parameters are thus the list of the options that it supports.

    >>> build("decoder", {"type": "Fuse", "glue": "-"}, {"Fuse": lambda: None})
    Traceback (most recent call last):
    tesela.subword.parts.TokenizerFileError: the option 'glue' of the decoder 'Fuse' \
is not supported
    """
    options = dict(part)
    name = options.pop("type")
    options.pop("str_rep", None)  # older files repeat Metaspace's mark under this name
    if name not in builders:
        raise unsupported("the_part", role=role, name=name)
    try:
        return builders[name](**options)
    except TypeError:
        from inspect import signature  # slow to import, and a good file never needs it

        for option in options:
            if option not in signature(builders[name]).parameters:
                what = {"option": option, "role": role, "name": name}
                raise unsupported("the_option", **what) from None
        raise


def refuse_if_set(role: str, name: str, **options: object) -> None:
    """Refuse the options that are supported only when they are off or empty."""
    for option, value in options.items():
        if value:
            raise unsupported("the_option", option=option, role=role, name=name)
