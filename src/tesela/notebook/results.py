"""What a lesson's hidden cells use to hand results to its prose and its widgets."""

import json
import math
import os
from collections.abc import Callable
from numbers import Integral
from pathlib import Path
from typing import Any

from tesela.messages import explain
from tesela.notebook.locale import fmt

# "write" for the generator and "check" for nbval; a reader's kernel has neither.
MODE = "TESELA_VERIFY"
RESULTS_TYPE = "application/vnd.tesela.results+json"
# From a lesson's folder, where its kernel runs.
EXPORTS = Path("../../book/data/exports")


def verify(cell: Callable[..., None]) -> None:
    """Run a hidden cell, unless a reader is at work: their edits may undo a claim."""
    if os.environ.get(MODE):
        cell(glue, export)


def glue(**results: int | str) -> None:
    """Offer whole numbers and finished text to the prose, by name."""
    from tesela.notebook.jupyter import publish_display_data

    texts = {}
    for name, value in results.items():
        if not isinstance(value, Integral | str):
            raise TypeError(explain("no_digits", name=name))
        texts[name] = value if isinstance(value, str) else fmt(value)
    publish_display_data({RESULTS_TYPE: texts})


def export(name: str, data: Any, tolerance: float = 0.0) -> None:
    """Keep `data` for a widget, or check that the kept file still holds it."""
    path = EXPORTS / name
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    if path.exists():
        kept = json.loads(path.read_text(encoding="utf-8"))
        if agrees(kept, json.loads(text), tolerance):
            return
    if os.environ[MODE] != "write":
        raise AssertionError(explain("other_export", name=name))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def agrees(kept: Any, new: Any, tolerance: float) -> bool:
    """Whether two JSON values are equal, their decimals to within `tolerance`.

    >>> agrees({"a": [1.0]}, {"a": [1.01]}, 0.02), agrees([1.0], [1.1], 0.02)
    (True, False)
    """
    if isinstance(kept, dict) and isinstance(new, dict):
        same_keys = kept.keys() == new.keys()
        return same_keys and all(agrees(kept[k], new[k], tolerance) for k in kept)
    if isinstance(kept, list) and isinstance(new, list):
        pairs = zip(kept, new, strict=False)
        return len(kept) == len(new) and all(agrees(*p, tolerance) for p in pairs)
    if isinstance(kept, float) and isinstance(new, float):
        return math.isclose(kept, new, abs_tol=tolerance)
    return bool(kept == new)
