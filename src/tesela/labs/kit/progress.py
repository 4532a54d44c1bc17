"""Lets slow work inside a widget tell the page how far it has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

INTERVAL = 0.1  # seconds between reports

_listener: Callable[[float], None] | None = None
_last_report = 0.0
_start, _width = 0.0, 1.0  # the part of all the work that reports are about


def listen(listener: Callable[[float], None]) -> None:
    """Send later reports to `listener`."""
    global _listener, _last_report
    _listener, _last_report = listener, monotonic()


def report(done: float, total: float = 1.0) -> None:
    """Say how much is done; work that ends at once is never reported."""
    global _last_report
    if _listener and total and monotonic() - _last_report > INTERVAL:
        _last_report = monotonic()
        _listener(_start + _width * done / total)


@contextmanager
def step(place: int, steps: int) -> Iterator[None]:
    """Take the reports of a `with` block as those of one among some equal steps."""
    global _start, _width
    outer = _start, _width
    _width /= steps
    _start += place * _width
    try:
        yield
    finally:
        _start, _width = outer
