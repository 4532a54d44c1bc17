"""The packages that a lesson's cells may import in the browser, built for Pyodide."""

import hashlib
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tesela.publish.assets.precompile import PYTHON_VERSION
from tesela.publish.assets.tools import run
from tesela.publish.course.folder import Course, CourseError

PLATFORM = "pyemscripten_2026_0_wasm32"
PINS = {
    "numpy": (
        "2.6.0",
        "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    )
}


def wheel(course: Course, package: str) -> bytes:
    """A package's wheel, downloaded once into `.tools`."""
    version, digest = PINS[package]
    kept = course.root / ".tools" / "wheels" / f"{package}-{version}.whl"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=kept.parent) as scratch:
            target = "--platform", PLATFORM, "--python-version", PYTHON_VERSION
            options = "--no-deps", "--retries", "1", "--dest", scratch, *target
            run(
                sys.executable,
                "-m",
                "pip",
                "download",
                f"{package}=={version}",
                *options,
            )
            [file] = Path(scratch).iterdir()
            if hashlib.sha256(file.read_bytes()).hexdigest() != digest:
                raise CourseError(f"{file.name} is not the file that was pinned")
            file.replace(kept)
    return kept.read_bytes()
