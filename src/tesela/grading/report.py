"""Grades as a terminal, a teacher's script and a job summary read them."""

import html
import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

from tesela.grading.checker import FAILED, NOT_ATTEMPTED, NOT_GRADED, PASSED, Result
from tesela.grading.messages import say

MARKS = {PASSED: "✓", FAILED: "✗", NOT_ATTEMPTED: "·", NOT_GRADED: "?"}
EXPLAINED = (FAILED, NOT_GRADED)


class Sheet(NamedTuple):
    """The grades of the work in `folder`, by the checks of `course`.

    `files` says where each exercise's attempt was; `skipped`, why a file was left out.
    """

    folder: Path
    course: Path
    results: list[Result]
    files: dict[str, str]
    skipped: dict[str, str]


def printable(text: str) -> str:
    r"""A learner's escape codes must not drive the terminal.

    >>> printable("a\x1b")
    'a\\x1b'
    """
    return "".join(
        letter if letter.isprintable() or letter in "\n\u00a0" else ascii(letter)[1:-1]
        for letter in text
    )


def heading(sheet: Sheet, lang: str) -> str:
    lines = [say("folder", lang, folder=sheet.folder)]
    if sheet.course != sheet.folder:
        lines.append(say("course", lang, folder=sheet.course))
    return printable("\n".join(lines))


def terminal_entry(result: Result, file: str | None, lang: str) -> str:
    """One line for an exercise, and under it the message of a failure."""
    status = result["status"]
    score = f"{result['earned']}/{result['points']}"
    line = f"{MARKS[status]} {result['name']:<28} {score:>5}  {say(status, lang)}"
    if file:
        line += f"  ({file})"
    if status in EXPLAINED:
        line += f"\n\n{indent(result['message'], '    ')}\n"
    return printable(line)


def skipped_lines(skipped: Mapping[str, str], lang: str) -> list[str]:
    return [f"! {say(why, lang, file=file)}" for file, why in skipped.items()]


def total_line(results: Sequence[Result], lang: str) -> str:
    counts = Counter(result["status"] for result in results)
    line = say(
        "total",
        lang,
        earned=sum(result["earned"] for result in results),
        points=sum(result["points"] for result in results),
        passed=counts[PASSED],
        failed=counts[FAILED],
        waiting=counts[NOT_ATTEMPTED],
    )
    if counts[NOT_GRADED]:
        line += " " + say("total not graded", lang, count=counts[NOT_GRADED])
    return line


def ending(sheet: Sheet, lang: str) -> str:
    lines = [*skipped_lines(sheet.skipped, lang), total_line(sheet.results, lang)]
    return printable("\n".join(lines))


def json_report(sheet: Sheet, lang: str) -> str:
    """The grades in ASCII, which reads the same in any encoding."""
    exercises = [
        {key: value for key, value in result.items() if key != "question"}
        for result in sheet.results
    ]
    skipped = [
        {"file": file, "reason": why, "message": say(why, lang, file=file)}
        for file, why in sheet.skipped.items()
    ]
    places = {"folder": str(sheet.folder), "course": str(sheet.course)}
    grades = {"exercises": exercises, "files": sheet.files, "skipped": skipped}
    return json.dumps(places | grades, indent=2)


def markdown_report(grades: Mapping[str, Any], lang: str) -> str:
    """From the JSON: a table of scores, and every message as plain text."""
    results, files = grades["exercises"], grades.get("files", {})
    lines = [total_line(results, lang)]
    for each in grades.get("skipped", []):
        lines += ["", f"<pre>{html.escape(printable(each['message']))}</pre>"]
    lines += ["", f"| {say('columns', lang)} |", "|-|-|-:|-|"]
    for result in results:
        status = f"{MARKS[result['status']]} {say(result['status'], lang)}"
        score = f"{result['earned']}/{result['points']}"
        file = as_text(files.get(result["name"], ""))
        lines.append(f"| `{result['name']}` | {status} | {score} | {file} |")
    for result in results:
        if result["status"] in EXPLAINED:
            message = html.escape(result["message"])
            lines += ["", f"### `{result['name']}`", "", f"<pre>{message}</pre>"]
    return "\n".join(lines) + "\n"


def as_text(name: str) -> str:
    """A file's name with nothing in it that Markdown would act on.

    >>> as_text("a|*b_c.py")
    'a&#124;&#42;b_c.py'
    """
    return re.sub(r"[^\w ./()-]|\b_|_\b", lambda m: f"&#{ord(m[0])};", printable(name))
