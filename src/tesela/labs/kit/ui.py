"""Controls. Each draws itself and returns its value, made safe to use.

The state holds, as text, only what the reader has changed. It may come from a link,
so a value that makes no sense gives way to the control's default.
"""

import json
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from tesela.labs.kit.canvas import Canvas, Problem
from tesela.labs.kit.markup import Child, Node, h
from tesela.text.normalize import replace_surrogates

Number = TypeVar("Number", int, float)


class Ui(Canvas):
    def __init__(self, state: Mapping[str, str], **canvas: Any) -> None:
        super().__init__(**canvas)
        self.state = state
        self.downloads: dict[str, Callable[[], str]] = {}
        self.restarts: dict[str, list[str]] = {}

    def restart(self, key: str, *, when: Sequence[str]) -> None:
        """Send `key` back to its default when the reader changes any of `when`.

        A link or a button that sets both at once is obeyed.

        >>> ui = Ui({}, name="merges", lang="es", strings={}, folder=None, available=[])
        >>> ui.restart("step", when=["text", "kind"])
        >>> ui.restarts
        {'step': ['text', 'kind']}
        """
        self.restarts[key] = list(when)

    def text(
        self,
        key: str,
        *,
        rows: int = 1,
        limit: int = 500,
        default: str | None = None,
        label: str | None = None,
    ) -> str:
        """A box labelled by the string `key`, that states its limit in characters.

        It starts with `default`, or else with the string `key_default`. Boxes that
        are made in a loop can share the string named by `label`.
        """
        if default is None:
            default = self.t(f"{key}_default")
        value = replace_surrogates(self.state.get(key, default))
        # HTML drops a line break that comes straight after <textarea>.
        box = h("textarea", "\n" + value, rows=rows, dir="auto", spellcheck="false")
        box.attributes["aria_describedby"] = room_id = f"{self.name}-{key}-room"
        room = h("span", self.t("text_room", limit=limit), id=room_id)
        self._field(key, self._named(key, box), label=label).children.append(room)
        if len(value) > limit:
            raise Problem(self.t("too_long", length=len(value), limit=limit))
        return value

    def entry(self, key: str, *, keyboard: str = "text") -> str:
        """One short line, that starts with the string `key_default`.

        `keyboard` is the one that a phone shows, such as "decimal".
        """
        value = replace_surrogates(self.state.get(key, self.t(f"{key}_default")))
        box = h("input", type="text", value=value, inputmode=keyboard)
        self._field(key, self._named(key, box))
        return value

    def tabs(self, key: str, options: Sequence[str]) -> str:
        """A few buttons, labelled by the strings `key_option`, with one pressed."""
        value = self.state[key] if self.state.get(key) in options else options[0]
        buttons = (
            self.button(
                self.t(f"{key}_{option}"),
                {key: option},
                id=f"{self.name}-{key}-{option}",
                aria_pressed=str(option == value).lower(),
            )
            for option in options
        )
        name = self.t(key)
        self.add(h("div", *buttons, class_="lab-tabs", role="group", aria_label=name))
        return value

    def slider(
        self,
        key: str,
        low: Number,
        high: Number,
        default: Number,
        *,
        step: Number | int = 1,
        spec: str = "",
    ) -> Number:
        """A slider between two buttons that move it one step."""
        steps = round((min(max(self._number(key, default), low), high) - low) / step)
        value = min(round(low + steps * step, 9), high)
        shown = self.number(value, spec)
        track = h("input", type="range", min=low, max=high, step=step, value=value)
        track.attributes["aria_valuetext"] = shown
        less, more = (
            h("button", sign, type="button", data_step=way, aria_label=self.t(label))
            for sign, way, label in [("−", -1, "less"), ("+", 1, "more")]
        )
        slider = h("div", less, self._named(key, track), more, class_="lab-slider")
        self._field(key, slider, ": ", h("b", shown, data_value=key))
        return value

    def choice(
        self,
        key: str,
        options: Sequence[str] | Mapping[str, str],
        default: str | None = None,
        *,
        needs: Mapping[str, str] | None = None,
    ) -> str:
        """A list of options, labelled by a mapping or by the strings `key_option`.

        `needs` maps options to data files: one that the site lacks is ruled out.
        """
        if not isinstance(options, Mapping):
            options = {option: self.t(f"{key}_{option}") for option in options}
        files = needs or {}
        usable = [o for o in options if o not in files or self.has(files[o])]
        wanted = [self.state.get(key), default, *usable]
        value = next((option for option in wanted if option in usable), None)
        items = (
            h("option", label, value=o, selected=o == value, disabled=o not in usable)
            for o, label in options.items()
        )
        self._field(key, self._named(key, h("select", *items)))
        lacking = ", ".join(label for o, label in options.items() if o not in usable)
        if value is None:
            raise Problem(self.t("missing", name=lacking))
        if lacking:
            self.note(self.t("missing", name=lacking))
        return value

    def switch(self, key: str, default: bool = False) -> bool:
        """A checkbox."""
        value = {"1": True, "0": False}.get(self.state.get(key, ""), default)
        box = self._named(key, h("input", type="checkbox", checked=value))
        self.add(h("label", box, self.t(key), class_="lab-switch"))
        return value

    def button(
        self, label: str, changes: Mapping[str, object], **attributes: object
    ) -> Node:
        """A button, for you to `add`, that sets controls; None restores a default."""
        state = {k: None if v is None else str(v) for k, v in changes.items()}
        sets = json.dumps(state, ensure_ascii=False)
        return h("button", label, type="button", data_set=sets, **attributes)

    def buttons(self, buttons: Iterable[Node], **attributes: object) -> None:
        """Draw buttons in a row."""
        self.add(h("div", *buttons, class_="lab-buttons", **attributes))

    def download(self, key: str, filename: str, make: Callable[[], str]) -> None:
        """A button that saves the text that `make` returns, made only on request."""
        self.downloads[filename] = make
        self.add(h("button", self.t(key), type="button", data_download=filename))

    def _number(self, key: str, default: float) -> float:
        try:
            value = float(self.state[key])
        except (KeyError, ValueError):
            return default
        return value if math.isfinite(value) else default

    def _named(self, key: str, control: Node) -> Node:
        control.attributes.update(id=f"{self.name}-{key}", name=key, autocomplete="off")
        return control

    def _field(
        self, key: str, control: Node, *after: Child, label: str | None = None
    ) -> Node:
        title = h("label", self.t(label or key), *after, for_=f"{self.name}-{key}")
        field = h("div", title, control, class_="lab-field")
        self.add(field)
        return field
