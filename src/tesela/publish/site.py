"""Build the whole site: a front page, one book per language and shared assets."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tesela.publish.address import site_address
from tesela.publish.book import build_book
from tesela.publish.bundle import write_bundles
from tesela.publish.contents import select_pages
from tesela.publish.course import Course, CourseError, lesson_number
from tesela.publish.data import write_data
from tesela.publish.destination import check_destination, install
from tesela.publish.edition import reader_notebook
from tesela.publish.exercise_page import write_exercises
from tesela.publish.front_page import write_front_page
from tesela.publish.offline import write_offline
from tesela.publish.page import write_page
from tesela.publish.pyodide import write_runtime


def build_site(
    course: Course,
    out: Path | None = None,
    *,
    only: Sequence[str] = (),
    strict: bool = False,
) -> Path:
    """Build the site into `out` (by default `_build/site`) and return that folder.

    `only` limits the build to the pages whose names start with those prefixes.
    `strict` is for publishing: it refuses a missing preset and uncompiled Pyodide.
    A build that fails leaves the previous site as it was.
    """
    out = (out or course.root / "_build" / "site").resolve()
    check_destination(out)
    pages = select_pages(course, only)
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        site = Path(scratch) / "site"
        _write_assets(course, site / "assets", strict)
        _write_books(course, pages, Path(scratch), site)
        write_front_page(course, site, {lang: pages[lang][0].stem for lang in pages})
        write_offline(course, site)
        install(site, out)
    return out


def _write_assets(course: Course, assets: Path, strict: bool) -> None:
    (assets / "data").mkdir(parents=True)
    missing = write_data(course, assets / "data")
    if missing and strict:
        raise CourseError("\n".join(["presets are missing:", *missing]))
    for line in missing:
        print(line, file=sys.stderr)
    write_bundles(course, assets)
    write_exercises(course, assets)
    write_runtime(course, assets, must_compile=strict or os.getenv("CI") == "true")


def _write_books(
    course: Course, pages: dict[str, list[Path]], scratch: Path, site: Path
) -> None:
    # Each book is a process of its own, which runs while the next one is staged.
    with ThreadPoolExecutor() as pool:
        builds = []
        for lang, sources in pages.items():
            staged = scratch / lang
            staged.mkdir()
            for source in sources:
                write_page(course, source, staged, site / "assets" / "data")
            names = [source.stem for source in sources]
            builds.append(
                pool.submit(build_book, course, lang, names, staged, site / lang)
            )
        for build in builds:
            build.result()
    for lang, sources in pages.items():
        _write_downloads(course, sources, site / lang)


def _write_downloads(course: Course, sources: list[Path], folder: Path) -> None:
    address = site_address(course)
    for source in sources:
        if lesson_number(source.stem) is not None:
            notebook = source.with_suffix(".ipynb")
            edition = reader_notebook(notebook, address)
            (folder / notebook.name).write_text(edition, encoding="utf-8")
