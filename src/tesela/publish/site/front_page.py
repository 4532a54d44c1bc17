"""The page at the root of the site, which offers every language."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from tesela.publish.course.address import repository
from tesela.publish.course.contents import parts
from tesela.publish.course.folder import Course, lesson_number
from tesela.publish.templates import render
from tesela.text.languages import LANGUAGES


def mosaic_rows(lines: list[str]) -> list[list[tuple[str, int]]]:
    """The tiles of each line, each with its id in the vocabulary of them all.

    >>> mosaic_rows(["te|se|la", "la|te"])
    [[('te', 2), ('se', 1), ('la', 0)], [('la', 0), ('te', 2)]]
    """
    rows = [line.split("|") for line in lines]
    vocabulary = sorted(set(chain(*rows)))
    return [[(tile, vocabulary.index(tile)) for tile in row] for row in rows]


def write_front_page(course: Course, site: Path, homes: Mapping[str, str]) -> None:
    """Write `index.html`; `homes` names the first page of each language built."""
    labels = {lang: course.strings("site", lang) for lang in homes}
    lines = zip(*(labels[lang]["mosaic"].splitlines() for lang in homes), strict=True)
    html = render(
        course,
        "front.html",
        homes=homes,
        languages=LANGUAGES,
        labels=labels,
        parts={lang: parts(course, lang) for lang in homes},
        lesson_number=lesson_number,
        rows=mosaic_rows(list(chain(*lines))),
        repository=repository(course),
    )
    (site / "index.html").write_text(html, encoding="utf-8")
