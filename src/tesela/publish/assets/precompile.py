"""Compiles the standard modules that Pyodide loads first, which halves its start-up.

Bytecode belongs to one version of Python, so one of Pyodide's version writes it.
The result is kept in `.tools`.
"""

import hashlib
import json
import os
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


def loaded_files(course: Course, imports: Sequence[str]) -> list[str]:
    """The files that Pyodide itself loads to start and to import some modules."""
    probe = course.book / "scripts" / "python" / "loaded-files.js"
    return list(json.loads(run("node", probe, *imports)))


def bytecode(
    course: Course, files: Mapping[str, bytes], *options: str
) -> dict[str, bytes]:
    """What `compileall` makes of some files, the same from run to run."""
    python = find_python(course.root / ".tools")
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        unchecked = ("--invalidation-mode", "unchecked-hash")
        run(python, "-m", "compileall", "-q", *unchecked, *options, root)
        compiled = root.rglob("*.pyc")
        return {p.relative_to(root).as_posix(): p.read_bytes() for p in compiled}


def compiled_standard_library(
    course: Course, stock: Path, imports: Sequence[str]
) -> Path:
    """Pyodide's standard library, compiled as far as start-up and `imports` reach."""
    tools = course.root / ".tools"
    recipe = stock.read_bytes() + " ".join(imports).encode()
    target = tools / "compiled" / f"{hashlib.sha256(recipe).hexdigest()[:16]}.zip"
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(tools / "compiled.lock"):
        if not target.exists():
            find_python(tools)  # Before the probe, which takes seconds.
            files, used = read_zip(stock), loaded_files(course, imports)
            sources = {name: files.pop(name) for name in used if name in files}
            files |= bytecode(course, sources, "-b", "-d", "/lib")
            write_zip(target.with_suffix(".part"), files)
            target.with_suffix(".part").replace(target)
    return target
