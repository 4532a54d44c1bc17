"""The choice of a text to work on: one that the site holds, or the reader's own."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from tesela.labs.kit.canvas import Canvas, Problem
from tesela.labs.kit.markup import h
from tesela.labs.kit.ui import Ui
from tesela.text.files import NotText, decode_text

LIMIT_MB = 5
QUOTED = 60  # characters from the start of the reader's text, to know it by
PRESETS = {
    "opening": "corpora/opening-{lang}.txt",
    "book": "corpora/prose-{lang}.txt",
    "reviews": "samples/reviews-{lang}.txt",
    "twisters": "samples/twisters-{lang}.txt",
}


def choose_text(
    ui: Ui, presets: Sequence[str] = tuple(PRESETS), *, limits: str = ""
) -> Path:
    """Let the reader pick a text, paste one or open a file; give where it is.

    It says which text that is. `limits` tells what else the widget asks of a text.
    """
    files = {name: PRESETS[name].format(lang=ui.lang) for name in presets}
    source = ui.choice("source", [*files, "own"], needs=files)
    if source == "own":
        return _own_text(ui, limits)
    path = ui.file(files[source])
    _say_in_use(ui, "in_use", path, ui.t(f"source_{source}"))
    return path


@lru_cache(maxsize=2)
def read_text(path: Path) -> str:
    """The text of a file that `choose_text` gave."""
    return decode_text(path.read_bytes())


def why_not_text(canvas: Canvas, error: NotText) -> str:
    """The cause, and what to do about it, in the reader's language."""
    if error.line is None:
        return canvas.t("own_binary")
    return canvas.t("own_not_utf8", line=error.line)


def _own_text(ui: Ui, limits: str) -> Path:
    """The page adds to the state where the text is (`own`) and its file's name."""
    _own_text_box(ui, limits)
    if not ui.has(ui.state.get("own", "")):
        raise Problem(ui.t("own_awaited"))
    path = ui.file(ui.state["own"])
    try:
        read_text(path)
    except NotText as error:
        raise Problem(why_not_text(ui, error)) from None
    name = ui.state.get("own_name", "")
    _say_in_use(ui, "in_use_file" if name else "in_use_pasted", path, name)
    return path


@lru_cache(maxsize=8)
def _start_and_length(path: Path) -> tuple[str, int]:
    text = normalize("NFC", read_text(path))
    start = text.strip()[: QUOTED + 1]
    ending = "…" if len(start) > QUOTED else ""
    return " ".join(start[:QUOTED].split()) + ending, len(text)


def _say_in_use(ui: Ui, key: str, path: Path, name: str) -> None:
    start, length = _start_and_length(path)
    words = ui.t(key, name=name, start=start, length=length)
    ui.add(h("p", words, class_="lab-note", data_in_use=True, aria_live="polite"))


def _own_text_box(ui: Ui, limits: str) -> None:
    """Drawn empty: the page fills it, so that a long text is not sent every time."""
    label = f"{ui.t('own_paste', limit=LIMIT_MB)} {limits}".strip()
    box = h(
        "div",
        h("label", label, h("textarea", rows=4, dir="auto"), class_="lab-field"),
        h("button", ui.t("own_use"), type="button", data_use_text=True),
        h("label", ui.t("own_open"), h("input", type="file"), class_="lab-open"),
        h("p", class_="lab-note", data_note="edited", hidden=True),
        h("p", data_note="refusal", role="alert", hidden=True),
        h("p", data_note="unkept", aria_live="polite", hidden=True),
        h("p", ui.t("own_private"), class_="lab-note"),
        id=f"{ui.name}-own",
        class_="lab-own",
        data_own=LIMIT_MB * 2**20,
        data_too_large=ui.t("own_too_large", limit=LIMIT_MB),
    )
    ui.add(box)
