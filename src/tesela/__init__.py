"""Tesela: how text becomes numbers.

>>> import tesela
>>> tesela.words("¡Hola, món!")
['hola', 'món']
"""

from importlib import import_module

# Spelled out, because importing `typing` would take longer than all the rest.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from tesela.loading import load
    from tesela.subword.training import train
    from tesela.text.split import split
    from tesela.text.words import words

__all__ = ["load", "split", "train", "words"]

_HOMES = {
    "load": "tesela.loading",
    "split": "tesela.text.split",
    "train": "tesela.subword.training",
    "words": "tesela.text.words",
}


def __getattr__(name: str) -> object:
    """Import a public name on first use: the browser loads only what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'tesela' has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name]), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
