"""Compiles the standard modules that Pyodide loads first, which halves its start-up.

Bytecode belongs to one version of Python, so pyodide-build runs in an environment
of Pyodide's version. That environment and its results are kept in `.tools`.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from tesela.messages import explain
from tesela.publish.assets.archive import read_zip, write_zip
from tesela.publish.assets.tools import run
from tesela.publish.course.folder import Course, CourseError

PYTHON_VERSION = "3.14"
SETTING = "TESELA_PYTHON314"
COMPILER = "pyodide-build==0.39.2"


def find_python(tools: Path) -> str:
    """A Python of Pyodide's version: the setting's, else in `.tools` or on PATH."""
    name = f"python{PYTHON_VERSION}"
    usual = [str(tools / "python" / "bin" / name), name, "py", "python"]
    for candidate in [os.environ[SETTING]] if os.environ.get(SETTING) else usual:
        try:
            if run(candidate, "--version").startswith(f"Python {PYTHON_VERSION}."):
                return candidate
        except CourseError:
            continue
    raise CourseError(explain("no_python"))


def find_compiler(tools: Path) -> Path:
    """The `pyodide` command, installed on first use."""
    environment = tools / "pyodide-build"
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    finished = environment / COMPILER
    if not (finished.exists() and shutil.which("python", path=programs)):
        run(find_python(tools), "-m", "venv", "--clear", environment)
        run(programs / "python", "-m", "pip", "install", COMPILER)
        finished.touch()
    return programs / "pyodide"


def loaded_files(course: Course, imports: Sequence[str]) -> list[str]:
    """The files that Pyodide itself loads to start and to import some modules."""
    probe = course.book / "scripts" / "python" / "loaded-files.js"
    return list(json.loads(run("node", probe, *imports)))


def compile_archive(
    compiler: Path, stock: Path, names: Sequence[str], target: Path
) -> None:
    """Copy a zip file, with bytecode in place of the named sources."""
    files = read_zip(stock)
    with TemporaryDirectory(dir=target.parent) as scratch:
        archive = Path(scratch) / stock.name
        write_zip(archive, {name: files.pop(name) for name in names if name in files})
        run(compiler, "py-compile", archive)
        write_zip(archive, files | read_zip(archive))
        archive.replace(target)


def library_bytecode(course: Course, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Bytecode to go beside the library's source, which tracebacks still need."""
    python = find_compiler(course.root / ".tools").with_name("python")
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        unchecked = ("--invalidation-mode", "unchecked-hash")
        run(python, "-m", "compileall", "-q", *unchecked, "-d", "/library", root)
        compiled = root.rglob("*.pyc")
        return {p.relative_to(root).as_posix(): p.read_bytes() for p in compiled}


def compiled_standard_library(
    course: Course, stock: Path, imports: Sequence[str]
) -> Path:
    """Pyodide's standard library, compiled as far as start-up and `imports` reach."""
    tools = course.root / ".tools"
    recipe = stock.read_bytes() + " ".join([COMPILER, *imports]).encode()
    target = tools / "compiled" / f"{hashlib.sha256(recipe).hexdigest()[:16]}.zip"
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(tools / "compiled.lock"):
        if not target.exists():
            compiler = find_compiler(tools)
            compile_archive(compiler, stock, loaded_files(course, imports), target)
    return target
