"""Which of a notebook's statements some names depend on."""

import ast
import builtins
from collections.abc import Iterable
from itertools import groupby

from tesela.grading.handin.statements import Statement

# Whatever the answer names, it may rest on `from a import *` or on `sys.path`.
ALWAYS = {"*", "sys"}


def needed_at(
    moment: int, statements: list[Statement], names: set[str], also: Iterable[int] = ()
) -> list[int]:
    r"""The places of the statements that give some names their values at a moment.

    What the statements at the places in `also` read is traced too.

    >>> from tesela.grading.handin.statements import statements_of
    >>> cell = statements_of("a = 1\nb = 2\ndef f(): return a\na = 3\nprint(f())")
    >>> needed_at(5, cell, {"f"})
    [2, 3]
    """
    changes, touches = (places_of(use, statements) for use in ("changes", "touches"))
    needed: set[int] = set()
    waiting = {(name, moment) for name in names | ALWAYS}
    waiting |= {(name, at) for at in also for name in statements[at].now.reads}
    waiting |= {(name, moment) for at in also for name in statements[at].later.reads}
    seen = set(waiting)
    while waiting:
        name, when = waiting.pop()
        found = sources(name, when, statements, changes.get(name, []))
        if found and (name in ALWAYS or is_alterable(statements[found[0]].node)):
            found += [at for at in touches.get(name, []) if found[0] <= at < when]
        for at in found:
            needed.add(at)
            # A function looks names up when it is called, not when it is defined.
            asked = {(each, at) for each in statements[at].now.reads}
            asked |= {(each, when) for each in statements[at].later.reads}
            waiting |= asked - seen
            seen |= asked
    return sorted(needed)


def with_whole_cells(
    moment: int, statements: list[Statement], needed: list[int]
) -> list[int]:
    """Add each cell that so much as reads a value in use: it may have altered it."""
    chosen, values = set(needed), set[str]()
    for _, group in groupby(range(moment), key=lambda at: statements[at].cell):
        cell = {at: statements[at] for at in group}
        makers = {at: each for at, each in cell.items() if is_alterable(each.node)}
        reads = (each.now.reads | each.later.reads for each in cell.values())
        if chosen & makers.keys() or any(values & names for names in reads):
            # What it makes may be an alias, or a function that alters the value.
            values.update(*(s.now.changes | s.now.touches for s in makers.values()))
            chosen |= cell.keys()
    chosen.update(needed_at(moment, statements, set(), chosen))
    grown = sorted(chosen)
    return grown if grown == needed else with_whole_cells(moment, statements, grown)


def places_of(use: str, statements: list[Statement]) -> dict[str, list[int]]:
    """Where each name has that use, also through a function that is called there."""
    places: dict[str, list[int]] = {}
    when_called: dict[str, set[str]] = {}
    for at, each in enumerate(statements):
        now, later = (
            {*getattr(uses, use)}.union(*(when_called.get(n, ()) for n in uses.reads))
            for uses in (each.now, each.later)
        )
        for name in now:
            places.setdefault(name, []).append(at)
        when_called |= dict.fromkeys(each.binds, later)
    return places


def sources(
    name: str, when: int, statements: list[Statement], changes: list[int]
) -> list[int]:
    """The last statement to bind a name before a moment, and the changes since."""
    before = [at for at in changes if at < when]
    if not before:  # Its cell may be further down, and have been run first.
        return [] if name in vars(builtins) else changes[:1]
    start = max((at for at in before if name in statements[at].binds), default=0)
    return [at for at in before if at >= start]


def is_alterable(source: ast.stmt) -> bool:
    """No call alters "es", and `import torch` must not bring all that uses torch."""
    match source:
        case ast.Assign(value=ast.Constant()) | ast.Import() | ast.ImportFrom():
            return False
    return True
