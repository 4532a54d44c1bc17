"""A pause for Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused_gc() -> Iterator[None]:
    """Stop looking for cycles while making many lists and tuples that form none.

    Memory is still freed as usual, as soon as nothing refers to it.

    >>> with paused_gc():
    ...     gc.isenabled()
    False
    """
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
