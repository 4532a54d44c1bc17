"""Puts Python for the browser, and the library that it runs, into the site."""

import ast
import json
import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import tesela
from tesela.messages import say
from tesela.publish.assets.archive import write_zip
from tesela.publish.assets.precompile import compiled_standard_library, library_bytecode
from tesela.publish.course.folder import Course, CourseError

PACKAGE = Path(tesela.__file__).parent
BROWSER_PACKAGES = ("text", "subword", "models", "labs", "grading")
ENGINE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def library_files() -> dict[str, bytes]:
    """The part of the library that the browser loads, with its data files."""
    paths = [PACKAGE / "__init__.py"]
    for name in BROWSER_PACKAGES:
        paths += (PACKAGE / name).rglob("*")
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.parent.name != "__pycache__"
    }


def imported_names(source: bytes) -> Iterator[str]:
    """Every name that some source imports and that might be a module.

    >>> list(imported_names(b"import re; from os import path"))
    ['re', 'os', 'os.path']
    """
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def standard_imports(files: Mapping[str, bytes]) -> list[str]:
    """What some files import from the standard library.

    >>> standard_imports({"a.py": b"import re, torch", "a.txt": b"import os"})
    ['re']
    """
    names = {
        name
        for path, source in files.items()
        if path.endswith(".py")
        for name in imported_names(source)
    }
    return sorted(n for n in names if n.split(".")[0] in sys.stdlib_module_names)


def write_runtime(course: Course, assets: Path, *, must_compile: bool) -> None:
    """Write Pyodide and the library to `assets/pyodide`.

    When the start-up modules cannot be compiled, say so and use the stock ones;
    with `must_compile`, fail.
    """
    stock = course.root / "node_modules" / "pyodide"
    folder = assets / "pyodide"
    folder.mkdir(parents=True, exist_ok=True)
    library = library_files()
    for name in ENGINE:
        shutil.copy2(stock / name, folder / name)

    # The stock list names hundreds of packages that are not hosted here.
    lock = json.loads((stock / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")

    standard = stock / "python_stdlib.zip"
    try:
        standard = compiled_standard_library(
            course, standard, standard_imports(library)
        )
        library |= library_bytecode(course, library)
    except CourseError as error:
        if must_compile:
            raise
        print(say("stock_files", reason=error), file=sys.stderr)
    write_zip(folder / "tesela.zip", library)
    shutil.copy2(standard, folder / "python_stdlib.zip")
