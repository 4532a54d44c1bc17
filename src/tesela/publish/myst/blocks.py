"""Finds a page's title, and the directives that stand at its top level."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markdown_it.renderer import RendererHTML
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.mdit import create_md_parser

from tesela.publish.course.folder import CourseError

DIRECTIVE = re.compile(r"\s*\{([\w:-]+)\}(.*)")
PARSER = create_md_parser(
    MdParserConfig(
        enable_extensions={"colon_fence", "dollarmath", "amsmath"},
        disable_syntax=["inline"],
    ),
    RendererHTML,
)
_tokens = lru_cache(maxsize=64)(PARSER.parse)


@dataclass(frozen=True)
class Block:
    """A directive, and the lines that it takes up, counted from 0."""

    name: str
    argument: str
    body: str
    lines: range


def read_source(path: Path) -> str:
    """A page's MyST."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CourseError(f"{path}:{line}: save this file as UTF-8") from None


def line_of(text: str, path: Path) -> int:
    """The first line of a page that holds some text, or else 1."""
    before, found, _ = read_source(path).partition(text)
    return before.count("\n") + 1 if found else 1


def find_blocks(text: str) -> list[Block]:
    r"""The directives of a page that are inside nothing else.

    >>> find_blocks("# Sol\n\n:::{lab} merges\n:::")
    [Block(name='lab', argument='merges', body='', lines=range(2, 4))]
    """
    return [
        Block(found[1], found[2].strip(), token.content.strip("\n"), range(*token.map))
        for token in _tokens(text)
        if token.type in ("fence", "colon_fence") and not token.level and token.map
        if (found := DIRECTIVE.fullmatch(token.info))
    ]


def title(path: Path) -> str:
    """A page's title, in Markdown."""
    tokens = _tokens(read_source(path))
    for position, token in enumerate(tokens):
        if token.tag == "h1":
            return tokens[position + 1].content
    raise CourseError(f"{path}:1: the page needs a '# Title'")
