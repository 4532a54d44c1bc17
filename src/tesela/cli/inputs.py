"""The files that a command reads, and the bar that shows how far it has gone."""

import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from tesela.cli.arguments import Refusal, say
from tesela.subword.budget import Progress
from tesela.text.sources import find_files

STANDARD_INPUT = "-"


class Input(NamedTuple):
    """A binary file that reports what is read from it."""

    name: str
    file: IO[bytes]
    advance: Callable[[int], object]

    def read(self, size: int) -> bytes:
        data = self.file.read(size)
        self.advance(len(data))
        return data


def find_inputs(names: Sequence[str], lang: str) -> list[Path | None]:
    """List the files behind some names, each once. None is standard input."""
    if not names and (sys.stdin is None or sys.stdin.isatty()):
        raise Refusal(say("no_input", lang))
    found: dict[Path | None, Path | None] = {}
    for name in names or [STANDARD_INPUT]:
        if name == STANDARD_INPUT:
            found[None] = None
            continue
        for path in find_files(Path(name)):
            if not path.exists():
                raise Refusal(say("no_file", lang, path=path))
            found.setdefault(path.resolve(), path)
    return list(found.values())


def open_inputs(
    paths: Sequence[Path | None], lang: str, may_be_empty: bool = True
) -> Generator[Any, None, None]:
    """Open each file in turn, under one bar for them all."""
    sizes = [path.stat().st_size for path in paths if path and path.is_file()]
    total = sum(sizes) if len(sizes) == len(paths) else 0
    done = 0
    with progress_bar(say("reading", lang), unit="B", unit_scale=True) as report:

        def advance(size: int) -> None:
            nonlocal done
            report(done := done + size, total)

        for path in paths:
            if path is None:
                yield Input(STANDARD_INPUT, sys.stdin.buffer, advance)
                continue
            with path.open("rb") as file:
                yield Input(str(path), file, advance)
    if not done and not may_be_empty:
        raise Refusal(say("no_text", lang))


@contextmanager
def progress_bar(label: str, **style: Any) -> Iterator[Progress]:
    """Draw `done` out of `total` on a terminal, from the first report to the end."""
    bar = None

    def report(done: int, total: int) -> None:
        nonlocal bar
        if not sys.stderr.isatty():
            return
        if bar is None:
            from tqdm import tqdm

            bar = tqdm(desc=label, total=total or None, leave=False, **style)
        bar.update(done - bar.n)

    try:
        yield report
    finally:
        if bar is not None:
            bar.close()
