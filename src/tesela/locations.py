"""Where the course is: around a folder, or in the installed package."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A course is known by the part that is wanted of it: a copy may lack the others.
SITE = ("_toc.yml", "lessons")
EXERCISES = ("exercises/statements",)
TRANSLATIONS = ("book/translations",)


def has(folder: Path, part: tuple[str, ...]) -> bool:
    """Whether a folder holds a part of a course. One that cannot be read does not."""
    return all(os.path.exists(folder / name) for name in part)  # noqa: PTH110


def courses_around(part: tuple[str, ...], *paths: Path) -> list[Path]:
    """The courses with a part that hold each of the paths, the nearest first.

    >>> courses_around(EXERCISES, packaged_course() / "book")[0] == packaged_course()
    True
    """
    folders = (folder for path in paths for folder in (path, *path.parents))
    return [folder for folder in folders if has(folder, part)]


def packaged_course() -> Path:
    """The course inside the installed package, or the clone that it runs from."""
    return PACKAGE / "course" if (PACKAGE / "course").is_dir() else PACKAGE.parents[1]
