"""Puts a built site in its folder, touching only what a build wrote there."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from tesela.messages import explain
from tesela.publish.course.folder import CourseError
from tesela.publish.site.offline import MANIFEST, WORKER

# Marks a built site, and lists the files that the build wrote.
RECORD = ".tesela-site"


def check_destination(out: Path) -> None:
    """Refuse a folder that is in use for something other than the site."""
    if not out.exists() or (out / RECORD).exists():
        return
    if not out.is_dir() or not all(map(_belongs_to_a_host, out.iterdir())):
        raise CourseError(explain("not_a_site", folder=out))


def _belongs_to_a_host(path: Path) -> bool:
    """Whether a file is one that a new repository for the site may hold.

    >>> [_belongs_to_a_host(Path(name)) for name in (".git", "CNAME", "notes.md")]
    [True, True, False]
    """
    return path.name.startswith(".") or path.stem in ("CNAME", "README", "LICENSE")


def install(site: Path, out: Path) -> None:
    """Move the files of `site` into `out`, in place of the last build's."""
    new = {p.relative_to(site).as_posix() for p in site.rglob("*") if p.is_file()}
    old = _written(out)
    for name in sorted(new):
        if obstacle := _obstacle(out, name, old):
            raise CourseError(explain("in_the_way", path=obstacle))
    out.mkdir(exist_ok=True)
    _record(out, old | new)  # First, so that an interruption leaves no stray file.
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(site / name, out / name)
    for name in old - new:
        _remove(out, name)
    _record(out, new)


def _written(out: Path) -> set[str]:
    """The files of `out` that a build wrote, and that no link has replaced."""
    names = []
    with suppress(FileNotFoundError, ValueError):
        names = (out / RECORD).read_text(encoding="utf-8").splitlines()
        if not names:  # A site with an empty record lists its files for offline use.
            listed = json.loads((out / MANIFEST).read_bytes())["files"]
            names = [*listed, MANIFEST, WORKER]
    paths = {name: out / name for name in names}
    return {
        name
        for name, path in paths.items()
        if path.is_file() and path.resolve() == path and path.is_relative_to(out)
    }


def _obstacle(out: Path, name: str, old: set[str]) -> Path | None:
    """What someone else put where a file or one of its folders has to go."""
    for folder in (out / parent for parent in Path(name).parents):
        if folder.is_symlink() or folder.is_file():
            return folder
    path = out / name
    return path if name not in old and (path.exists() or path.is_symlink()) else None


def _record(out: Path, names: set[str]) -> None:
    (out / RECORD).write_text("\n".join(sorted(names)), encoding="utf-8")


def _remove(out: Path, name: str) -> None:
    (out / name).unlink()
    with suppress(OSError):  # A folder that holds anything else stays.
        for parent in Path(name).parents[:-1]:
            (out / parent).rmdir()
