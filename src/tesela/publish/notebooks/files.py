"""Notebook files: repeatable, and never written over a reader's work."""

import hashlib
import itertools
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_notebook

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def notebook_text(cells: Iterable[NotebookNode]) -> str:
    """A notebook file that is the same, byte for byte, for the same cells."""
    numbered = [
        NotebookNode({**cell, "id": f"cell-{number}"})
        for number, cell in enumerate(cells, start=1)
    ]
    metadata = {**METADATA, "tesela": {"digest": _digest(numbered)}}
    return f"{nbformat.writes(new_notebook(cells=numbered, metadata=metadata))}\n"


def was_edited(path: Path) -> bool:
    """Whether anything but the generator has changed a notebook's cells."""
    try:
        notebook = nbformat.read(path, as_version=4)
        return bool(notebook.metadata.tesela.digest != _digest(notebook.cells))
    except FileNotFoundError:
        return False
    except (ValueError, AttributeError, nbformat.ValidationError):
        return True


def set_aside(path: Path, folder: Path) -> Path:
    """Move a notebook into `folder`, under a name that is free, and say where."""
    folder.mkdir(parents=True, exist_ok=True)
    names = (folder / f"{path.stem}-{number}.ipynb" for number in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _digest(cells: list[Any]) -> str:
    return hashlib.sha256(json.dumps(cells, sort_keys=True).encode()).hexdigest()[:16]
