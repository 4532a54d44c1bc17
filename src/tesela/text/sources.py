"""Texts from wherever they are kept, a block at a time, so that none is held whole."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import IO, Any

from tesela.messages import explain
from tesela.text import files
from tesela.text.arguments import BYTES, ITEM, refuse

Source = str | PathLike[str] | IO[Any] | Iterable["Source"]
# What Windows leaves in a folder. Other systems open such names with a dot.
CLUTTER = ("desktop.ini", "thumbs.db")


class EmptyFolder(ValueError):
    """A folder that was given to be read has no file in it."""


def read_texts(source: Source, name: str = "source") -> Iterator[Iterable[str]]:
    """Yield each text of a source as its blocks, to be read before the next text.

    A string is a text, and never a file's name. A `Path` is a file or a folder.

    >>> [list(blocks) for blocks in read_texts(["la luna", "el sol"])]
    [['la luna'], ['el sol']]
    """
    if isinstance(source, str):
        size = files.BLOCK
        yield [source] if len(source) <= size else _slices(source, size)
    elif isinstance(source, PathLike):
        for path in find_files(Path(source)):
            with path.open("rb") as file:
                yield read_blocks(file, str(path))
    elif hasattr(source, "read"):
        file_name = getattr(source, "name", name)
        yield read_blocks(source, str(file_name))  # type: ignore[arg-type]
    elif isinstance(source, Iterable) and not isinstance(source, (Mapping, *BYTES)):
        for item in source:
            yield from read_texts(item, name + ITEM)
    else:
        refuse(source, name, "text_source")


def _slices(text: str, size: int) -> Iterator[str]:
    return (text[start : start + size] for start in range(0, len(text), size))


def read_blocks(file: IO[Any], name: str) -> Iterator[str]:
    """Yield the text of an open file. If it is not text, the error says its name."""
    if isinstance(file.read(0), str):
        yield from iter(partial(file.read, files.BLOCK), "")
        return
    try:
        yield from files.decode_blocks(file.read)
    except files.NotText as error:
        message = explain("in_file", file=name, error=error)
        raise files.NotText(message, error.line) from None


def find_files(path: Path) -> list[Path]:
    """List a file, or a folder's at any depth: by name, and without the hidden."""
    if not path.is_dir():
        return [path]
    if not (found := list(_walk(path, set()))):
        raise EmptyFolder(explain("empty_folder", path=path))
    return found


def _walk(folder: Path, visited: set[Path]) -> Iterator[Path]:
    visited.add(folder.resolve())  # a link may lead back to it
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name.lower() in CLUTTER:
            continue
        if not path.is_dir():
            yield path
        elif path.resolve() not in visited:
            yield from _walk(path, visited)
