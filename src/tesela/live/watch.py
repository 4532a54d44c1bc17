"""Sees what a reader's code alters by ways that reading it does not show."""

import pickle
from collections.abc import Mapping
from contextlib import suppress
from typing import Any


def snapshots(values: Mapping[str, Any]) -> dict[str, int]:
    """A number for each container, which changes with its contents.

    >>> values = {"seen": [], "size": 3}
    >>> before = snapshots(values)
    >>> values["seen"].append("sol")
    >>> list(before), snapshots(values) == before
    (['seen'], False)
    """
    found = {}
    for name, value in values.items():
        if isinstance(value, list | dict | set | bytearray) and name[:2] != "__":
            with suppress(Exception):  # It may hold what cannot be pickled.
                found[name] = hash(pickle.dumps(value))
    return found
