"""Words for a reader, from `book/translations/TABLE.toml`.

A course's own copy of a message comes first, and the packaged one stands in for
any that it lacks. No file is read until something has to be said.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from tesela.locations import TRANSLATIONS, courses_around, packaged_course

# The language of `explain`, as a lesson, the checker or the command sets it: the
# function that refuses a learner's input is called by their code, which passes none.
spoken = "en"


def say(table: str, key: str, lang: str, /, **values: object) -> str:
    """A message with its blanks filled in.

    >>> say("checker", "points", "ca", points=3)
    '3 punts'
    """
    try:
        return strings(table, lang, own_course())[key].format(**values)
    except (LookupError, ValueError, AttributeError):  # A slip in an edited blank.
        return strings(table, lang)[key].format(**values)


def explain(key: str, /, **values: object) -> str:
    """The words of an error or a warning: in English, or the language being spoken.

    >>> with speaking("ca"):
    ...     explain("at_least", name="size", least=1, value=0)
    'size ha de ser 1 o més, no 0'
    """
    return say("errors", key, spoken, **values)


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Explain errors in a language for the length of a `with` block."""
    global spoken
    before, spoken = spoken, lang
    try:
        yield
    finally:
        spoken = before


def strings(table: str, lang: str, course: Path | None = None) -> dict[str, str]:
    """The messages of a table: the packaged ones, under those of a course."""
    own = _read(course, table).get(lang, {}) if course else {}
    return _read(packaged_course(), table).get(lang, {}) | own


@cache
def own_course() -> Path | None:
    """The course around the folder where the first message was asked for."""
    with suppress(OSError, IndexError):
        return courses_around(TRANSLATIONS, Path.cwd())[0]
    return None


@cache
def _read(course: Path, table: str) -> dict[str, dict[str, str]]:
    import tomllib

    path = course / "book" / "translations" / f"{table}.toml"
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:  # It must not hide what was to be said.
        print(f"{path}: {error}", file=sys.stderr)
        return {}
