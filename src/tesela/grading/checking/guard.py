"""Keeps a learner's code from closing Python, waiting for keys or flooding."""

import builtins
import codecs
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn

from tesela.messages import speaking

LONGEST_OUTPUT = 10_000


# Neither is an Exception, so that a learner's `except Exception` lets them by.
class TimeUp(BaseException):
    """The code ran past its time limit."""


class AskedForInput(BaseException):
    """The code called `input`."""


class Output(io.RawIOBase):
    """Keeps the start of what is printed, and counts all of it.

    `on_text` hears each piece that is kept, at once. `cut` stands for the rest.
    """

    name = "<stdout>"

    def __init__(self, cut: str, on_text: Callable[[str], object] | None) -> None:
        self.text, self.written = "", 0
        self.cut, self.on_text = cut, on_text
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def write(self, data: Any) -> int:
        text, room = self.decode(data), LONGEST_OUTPUT - self.written
        self.written += len(text)
        if text and room >= 0:
            kept = text if len(text) <= room else f"{text[:room]}\n{self.cut}"
            self.text += kept
            if self.on_text is not None:
                self.on_text(kept)
        return len(data)

    def stream(self) -> io.TextIOWrapper:
        """A `sys.stdout` like Python's own, with its `buffer`, that holds nothing."""
        return io.TextIOWrapper(self, "utf-8", "replace", "\n", write_through=True)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stay open: the checks go on after code that closes its output."""


def refuse_input(*_: object) -> NoReturn:
    raise AskedForInput


def refuse_exit(*_: object, **__: object) -> NoReturn:
    raise SystemExit


def forks_only(leave: Callable[[int], object]) -> Callable[[int], None]:
    """An `os._exit` that still ends a forked process, as `multiprocessing` expects."""
    first = os.getpid()

    def guarded_exit(status: int) -> None:
        if os.getpid() != first:
            leave(status)
        raise SystemExit

    return guarded_exit


@contextmanager
def guarded(namespace: dict[str, Any], output: Output, lang: str) -> Iterator[None]:
    """Print to `output`, explain errors in `lang`, and make input and exits raise."""
    swaps = [
        (vars(sys), "stdout", output.stream()),
        (vars(sys), "stderr", output.stream()),
        (vars(sys), "stdin", io.TextIOWrapper(io.BytesIO(), "utf-8")),
        (vars(builtins), "input", refuse_input),
        (vars(os), "_exit", forks_only(os._exit)),
    ]
    # A notebook has an `exit` and a `quit` of its own, which end the kernel.
    for name in ("exit", "quit"):
        if type(namespace.get(name)).__module__.startswith("IPython"):
            swaps.append((namespace, name, refuse_exit))
    with speaking(lang), ExitStack() as undo:
        for table, name, replacement in swaps:
            undo.callback(table.__setitem__, name, table[name])
            table[name] = replacement
        yield
