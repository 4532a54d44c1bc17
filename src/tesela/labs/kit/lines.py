"""A box that takes one item a line, such as a sentence or a document."""

from itertools import product
from string import ascii_uppercase

from tesela.labs.kit.canvas import Problem
from tesela.labs.kit.ui import Ui

NAMES = [*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2))]


def named_lines(
    ui: Ui, key: str, *, rows: int, limit: int, most: int
) -> dict[str, str]:
    """The lines that are not blank, named A, B... Z, AA, AB and so on.

    The string `most_lines` states how many fit, and `too_many` refuses more.
    """
    text = ui.text(key, rows=rows, limit=limit)
    ui.note(ui.t("most_lines", most=most))
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > most:
        raise Problem(ui.t("too_many", count=len(lines), most=most))
    return dict(zip(NAMES, lines, strict=False))
