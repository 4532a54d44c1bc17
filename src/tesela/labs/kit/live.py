"""A box that is answered as the reader types, however long, and files to go with it.

`book/scripts/labs/live-text.js` holds what is too large for a link, and adds it to
the state: the `long` text, whether one is `set_aside`, and the files `attached`.
"""

import json
from pathlib import Path
from typing import NamedTuple

from tesela.labs.kit.canvas import Problem
from tesela.labs.kit.markup import Node, h
from tesela.labs.kit.texts import LIMIT_MB
from tesela.labs.kit.ui import Ui
from tesela.text.normalize import replace_surrogates

LONGEST_LINKED = 2000  # characters: a longer text stays out of the address
LONGEST_PASTED = 200_000  # a longer one would slow its box, and is attached instead
MEGABYTE = 2**20


class Attached(NamedTuple):
    """A reader's file. One that was pasted has no name."""

    id: str
    name: str
    path: Path


def live_text(ui: Ui, key: str) -> str:
    """The widget's one live box. It must be in the first state."""
    held = ui.state.get("source") == "own"
    given = ui.state.get("long", "") if held else ui.state.get(key)
    value = replace_surrogates(ui.t(f"{key}_default") if given is None else given)
    box = h(
        "textarea",
        "" if held else "\n" + value,
        id=f"{ui.name}-{key}",
        name=key,
        dir="auto",
        autocomplete="off",
        spellcheck="false",
        aria_label=ui.t(key),
        placeholder=ui.t(f"{key}_hint"),
        data_live=LONGEST_LINKED,
        data_longest_pasted=LONGEST_PASTED,
        data_held=held,
    )
    ui.add(box)
    if ui.state.get("set_aside"):  # A link has taken the place of a long text.
        ui.buttons([ui.button(ui.t("back_to_long"), {key: None, "source": "own"})])
    if len(value.encode()) > LIMIT_MB * MEGABYTE:
        too_large = ui.t("own_too_large", limit=LIMIT_MB)
        raise Problem(f"{ui.t('own_refused_pasted')} {too_large}")
    return value


def live_notes(ui: Ui) -> None:
    """Where the page says that it refused a file, or cannot keep one."""
    for note in ("refusal", "unkept"):
        id_ = f"{ui.name}-{note}"
        ui.add(
            h("p", id=id_, data_note=note, role="alert", hidden=True, data_held=True)
        )


def opener(
    ui: Ui, slot: str, *, megabytes: int, most: int, then: dict[str, str]
) -> Node:
    """A control to open files, that also takes those dropped on it.

    A slot for one file replaces it. The controls in `then` are set when one arrives.
    """
    rules = {
        "slot": slot,
        "bytes": megabytes * MEGABYTE,
        "most": most,
        "then": then,
        "tooLarge": ui.t(f"{slot}_too_large", limit=megabytes),
        "tooMany": ui.t("too_many_files", most=most),
    }
    picker = h("input", type="file", multiple=most > 1, id=f"{ui.name}-open-{slot}")
    label = ui.t(f"{slot}_open")
    return h("label", label, picker, class_="lab-open", data_attach=json.dumps(rules))


def attached(ui: Ui, slot: str) -> list[Attached]:
    """The files in a slot, in the order in which they came."""
    return [
        Attached(id_, replace_surrogates(name), ui.file(id_))
        for place, id_, name in json.loads(ui.state.get("attached", "[]"))
        if place == slot
    ]


def remover(ui: Ui, file: Attached, name: str) -> Node:
    """A button that takes a file away."""
    label = ui.t("detach", name=name)
    return h("button", "×", type="button", aria_label=label, data_detach=file.id)
