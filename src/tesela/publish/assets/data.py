"""Gathers the files that widgets read into the site."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tesela import corpora
from tesela.labs.kit.published import vocabulary_file
from tesela.publish.course.folder import Course
from tesela.text.languages import LANGUAGES


def write_data(course: Course, folder: Path) -> list[str]:
    """Fill `folder`, and return a line for each preset that is out of reach."""
    shutil.copytree(course.book / "data", folder, dirs_exist_ok=True)
    missing = []
    for name, read in _presets():
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        try:
            path.write_bytes(read())
        except corpora.CorpusUnavailable as error:
            path.unlink(missing_ok=True)
            missing.append(f"{name}: {error}")
    return missing


def _presets() -> Iterator[tuple[str, Callable[[], bytes]]]:
    for lang in LANGUAGES:
        yield f"corpora/opening-{lang}.txt", partial(_text, corpora.opening, lang)
        yield f"corpora/prose-{lang}.txt", partial(_text, corpora.prose, lang)
    for name in corpora.PUBLISHABLE_TOKENIZERS:
        yield vocabulary_file(name), partial(_vocabulary, name)


def _text(read: Callable[[str], str], lang: str) -> bytes:
    return read(lang).encode()


def _vocabulary(name: str) -> bytes:
    return corpora.tokenizer_file(name).read_bytes()
