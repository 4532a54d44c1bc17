"""Marks each cell of a page as live, stored or a figure, and adds their controls."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from nbformat.v4 import new_markdown_cell

from tesela.publish.assets.data import checksums
from tesela.publish.course.folder import Course
from tesela.publish.directives.base import Cell, storage_strings
from tesela.publish.myst.lesson import Lesson
from tesela.publish.site.live_cells import DATA, plan_cells
from tesela.publish.templates import render


def with_controls(course: Course, data: Path, lesson: Lesson) -> list[Cell]:
    """A copy of the cells, with what the theme writes in each, and their bar."""
    cells, plans = deepcopy(lesson.cells), plan_cells(lesson)
    for place, plan in plans.items():
        why = _why(course, lesson.source, plan) if plan["kind"] == "stored" else ""
        cells[place].node.metadata.tesela = plan | {"why": why}
    if any(plan["kind"] == "live" for plan in plans.values()):
        html = _bar(course, lesson.source, data, list(plans.values()))
        bar = new_markdown_cell(f"~~~{{raw}} html\n\n{html}\n~~~")
        cells.insert(min(plans), Cell(bar, cells[min(plans)].line))
    return cells


def _why(course: Course, source: Path, plan: dict[str, Any]) -> str:
    return render(
        course,
        "cell-why.html",
        packages=[lack for lack in plan["lacks"] if lack != DATA],
        data=DATA in plan["lacks"],
        page=source.stem,
        strings=course.strings("lesson", source.parent.name),
    )


def _bar(course: Course, source: Path, data: Path, plans: list[Any]) -> str:
    lang = source.parent.name
    strings = course.strings("cells", lang) | storage_strings(course, lang)
    setup: dict[str, Any] = {
        "lesson": source.stem,
        "lang": lang,
        "strings": strings,
        "cells": plans,
    }
    setup["checksums"] = checksums(data)
    return render(course, "cells-bar.html", setup=setup, strings=strings)
