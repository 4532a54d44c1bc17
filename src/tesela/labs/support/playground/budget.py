"""What some tokens cost, and how much of a context window they fill."""

import re
from typing import NamedTuple

from tesela.labs.kit import Problem, Ui

PRICE = re.compile(r"[$€]?\s*([0-9]{1,9}(?:[.,][0-9]{0,9})?|[.,][0-9]{1,9})\s*[$€]?")
WINDOW = re.compile(r"[1-9][0-9]{0,11}|[1-9][0-9]{0,2}(?:[.,\s][0-9]{3}){1,3}")


class Budget(NamedTuple):
    """None stands for a box that is empty, or that could not be read."""

    price: float | None
    window: int | None


def read_price(text: str) -> float | None:
    """A comma or a point is always the decimal mark.

    >>> read_price("2,50 €"), read_price("0.075"), read_price("1.000,5")
    (2.5, 0.075, None)
    """
    match = PRICE.fullmatch(text)
    return float(match[1].replace(",", ".")) if match else None


def read_window(text: str) -> int | None:
    """Any mark may stand between thousands.

    >>> read_window("128 000"), read_window("8.192"), read_window("8,5")
    (128000, 8192, None)
    """
    return int(re.sub(r"\D", "", text)) if WINDOW.fullmatch(text) else None


def choose_budget(ui: Ui) -> Budget:
    price = ui.entry("price", keyboard="decimal").strip()
    window = ui.entry("window", keyboard="numeric").strip()
    budget = Budget(read_price(price), read_window(window))
    for key, typed, value in zip(Budget._fields, (price, window), budget, strict=True):
        with ui.problem_shown():
            if typed and value is None:
                raise Problem(ui.t(f"bad_{key}"))
    return budget


def money(ui: Ui, amount: float) -> str:
    """Three significant digits of a small amount, and the cents of a large one."""
    exponent = int(f"{amount:.2e}".partition("e")[2])
    return ui.number(amount, f".{max(2, 2 - exponent)}f")
