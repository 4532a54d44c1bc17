"""Lets a reader save the whole site in their browser."""

import hashlib
import json
from pathlib import Path

from tesela.publish.assets.bundle import esbuild
from tesela.publish.course.folder import Course

MANIFEST = "offline.json"
WORKER = "service-worker.js"


def describe(path: Path) -> dict[str, str | int]:
    """What the browser needs to measure a download and to know that it is whole."""
    content = path.read_bytes()
    return {"size": len(content), "hash": hashlib.sha256(content).hexdigest()}


def is_saved(name: str) -> bool:
    """Whether a file of the site belongs in a saved copy.

    Some hosts do not serve hidden files, and one missing file would fail the copy.

    >>> [is_saved(name) for name in ("es/index.html", "es/.buildinfo", MANIFEST)]
    [True, False, False]
    """
    hidden = any(part.startswith(".") for part in name.split("/"))
    return not hidden and name not in (MANIFEST, WORKER)


def write_offline(course: Course, site: Path) -> None:
    """List a finished site's files, and add the worker that serves a saved copy."""
    names = (p.relative_to(site).as_posix() for p in site.rglob("*") if p.is_file())
    files = {name: describe(site / name) for name in sorted(names) if is_saved(name)}
    release = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]
    manifest = {"release": release, "files": files}
    (site / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
    # A worker serves only the folder that it is in, so it cannot live in assets/.
    esbuild(course, f"book/scripts/offline/{WORKER}", f"--outdir={site.absolute()}")
