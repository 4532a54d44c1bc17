"""Pulls an algorithm's real source out of the library, for a lesson's cell."""

import ast
import io
import subprocess
import sys
import textwrap
import tokenize
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from tesela.publish.course.folder import CourseError

# Where to replace, as ast counts (line from 1, column in bytes), and with what.
Edit = tuple[tuple[int, int], tuple[int, int], str]
FORMATTER = "ruff format -q --isolated --config format.skip-magic-trailing-comma=true -"


@cache
def excerpt(module: str, listing: str) -> str:
    """The definitions that a `{source}` block lists, one `name: summary` a line.

    The summary takes the docstring's place; comments and annotations are dropped, and
    so is `@takes`, which checks the arguments and is no part of the algorithm.
    """
    try:
        spec = find_spec(module)
    except (ImportError, ValueError):
        spec = None
    if spec is None or spec.origin is None:
        raise CourseError(f"there is no module {module}")
    definitions = _definitions(Path(spec.origin).read_text(encoding="utf-8"))
    parts = []
    for line in listing.splitlines():
        name, _, summary = (part.strip() for part in line.partition(":"))
        if name not in definitions or not summary:
            raise CourseError(f"'{line}' is not 'name: summary' for a name in {module}")
        parts.append(_retold(definitions[name], summary))
    return "\n".join(parts)


def _definitions(source: str) -> dict[str, str]:
    lines = _without_comments(source)
    found = {}
    for node in ast.parse(source).body:
        start = node.lineno
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                start = min([start, *(line.lineno for line in node.decorator_list)])
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                pass
            case _:
                continue
        found[name] = "".join(lines[start - 1 : node.end_lineno])
    return found


def _without_comments(source: str) -> list[str]:
    lines = io.StringIO(source).readlines()
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            code = lines[row - 1][:column].rstrip()
            lines[row - 1] = code + "\n" if code else ""
    return lines


def _retold(source: str, summary: str) -> str:
    [definition] = ast.parse(source).body
    told = "\n    ".join(textwrap.wrap(summary, 78))
    edits = list(_edits(definition, f'"""{told}"""'))
    edited = _apply(edits, source)
    if any(replacement.startswith('"""') for _, _, replacement in edits):
        return edited
    return "".join(f"# {line}\n" for line in textwrap.wrap(summary, 84)) + edited


def _edits(definition: ast.stmt, docstring: str) -> Iterator[Edit]:
    # A class's own annotations declare its fields, so they stay.
    fields = definition.body if isinstance(definition, ast.ClassDef) else []
    for node in ast.walk(definition):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            told = docstring if node is definition else ""
            yield _start(node.body[0]), _end(node.body[0]), told
        match node:
            case ast.arg(name):
                yield _start(node), _end(node), name
            case ast.AnnAssign(target, annotation) if node not in fields:
                yield _end(target), _end(annotation), ""
            case ast.FunctionDef(returns=ast.expr() as returns):
                line, column = _start(returns)
                yield (line, column - len("-> ")), _end(returns), ""
            case ast.Call(ast.Name("takes")):
                yield (node.lineno, 0), (_end(node)[0] + 1, 0), ""


def _start(node: ast.stmt | ast.expr | ast.arg) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _end(node: ast.stmt | ast.expr | ast.arg) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0


def _apply(edits: list[Edit], source: str) -> str:
    lines = source.encode().split(b"\n")
    for (first, start), (last, end), text in sorted(edits, reverse=True):
        before, after = lines[first - 1][:start], lines[last - 1][end:]
        lines[first - 1 : last] = [before + text.encode() + after]
    return b"\n".join(lines).decode()


def tidy(code: str) -> str:
    """An excerpt laid out again, for the gaps that its annotations left."""
    command = [sys.executable, "-m", *FORMATTER.split()]
    return subprocess.check_output(command, input=code, encoding="utf-8").strip()


def same_code(one: str, other: str) -> bool:
    r"""Whether two excerpts differ only in how they are laid out.

    >>> same_code("f( 'a',\n)", 'f("a")'), same_code("# sol\nf()", "# mar\nf()")
    (True, False)
    """
    try:
        return _meaning(one) == _meaning(other)
    except SyntaxError:
        return False


def _meaning(code: str) -> tuple[str, list[str]]:
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = " ".join(str(node.value.value).split())
    return ast.dump(tree), [line for line in code.split("\n") if line.startswith("#")]
