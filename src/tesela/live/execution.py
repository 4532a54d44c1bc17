"""Runs one cell as a notebook would, and tells the page what it shows."""

import ast
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from types import ModuleType
from typing import Any

from tesela.grading.checking.guard import Output, guarded
from tesela.grading.checking.learner import Learner
from tesela.grading.messages import say
from tesela.notebook import display
from tesela.notebook.palette import themed

Tell = Callable[[dict[str, Any]], None]
# An endless loop that shows tiles must not fill the page.
MOST_SHOWN, LONGEST_HTML, LONGEST_RESULT = 200, 300_000, 10_000


@contextmanager
def as_main(module: ModuleType) -> Iterator[None]:
    """Dataclasses and pickle look a class's module up by its name."""
    before, sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        yield
    finally:
        sys.modules["__main__"] = before


def execute(
    key: str, code: str, namespace: dict[str, Any], lang: str, tell: Tell
) -> None:
    """Run a cell. The value of its last line is shown, unless a `;` ends it."""
    cut, turns = say("cut", lang), count(1)

    def show(html: str, _: str) -> None:
        if (turn := next(turns)) <= MOST_SHOWN:
            fits = turn < MOST_SHOWN and len(html) <= LONGEST_HTML
            tell({"html": themed(html)} if fits else {"text": f"{cut}\n"})

    display.screen = show
    *statements, last = ast.parse(code, key).body or [ast.Pass(lineno=1, col_offset=0)]
    shown = isinstance(last, ast.Expr) and not code.rstrip().endswith(";")
    body = ast.Module(statements if shown else [*statements, last], [])
    with guarded(namespace, Output(cut, lambda text: tell({"text": text})), lang):
        exec(compile(body, key, "exec"), namespace)
        if isinstance(last, ast.Expr) and shown:
            value = eval(compile(ast.Expression(last.value), key, "eval"), namespace)
            if value is not None:
                text = repr(value)
                more = f"\n{cut}" * (len(text) > LONGEST_RESULT)
                tell({"result": text[:LONGEST_RESULT] + more})


def describe(
    error: BaseException,
    key: str,
    codes: Mapping[str, str],
    namespace: dict[str, Any],
    lang: str,
) -> dict[str, Any]:
    """An error in the reader's language, and the line of the cell that led to it."""
    lines, step = {}, error.__traceback__
    culprit, function = key, ""
    while step is not None:
        if (file := step.tb_frame.f_code.co_filename) in codes:
            culprit, lines[file] = file, step.tb_lineno
            function = step.tb_frame.f_code.co_qualname.partition(".<")[0]
        step = step.tb_next
    learner = Learner(lang, codes[culprit], namespace)
    learner.file = culprit
    words = learner.explain(error)
    if culprit != key:
        words.insert(0, say("earlier cell", lang, name=function))
    if isinstance(error, SyntaxError) and (error.text or "").lstrip()[:1] in ("%", "!"):
        words[-1] = say("magic", lang)
    return {"error": "\n".join(words), "line": lines.get(key, learner.line)}
