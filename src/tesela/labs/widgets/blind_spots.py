"""Lesson 09: what a model receives of a word, of a number and of a prompt's end."""

from typing import Any

from tesela.labs.blind_spots import (
    NUMBERS,
    RECENT,
    TOKENIZERS,
    WORDS,
    Cut,
    cut,
    neighbours,
    spellings,
)
from tesela.labs.kit import Node, Problem, Ui, bars, h, mosaic, read_json, tile
from tesela.labs.kit.published import published

LONGEST_WORD, MOST_DIGITS = 100, 60


def view(ui: Ui) -> None:
    exported = read_json(ui.file("exports/blind-spots.json"))
    with ui.row():
        name = ui.choice("tokenizer", [*TOKENIZERS, *RECENT])
        blind = ui.switch("blind")
    cuts = exported["cuts"]
    if name in RECENT:
        cuts = read_json(ui.file("exports/blind-spots-recent.json"))
    for key, draw in [("letters", _word), ("digits", _number)]:
        with ui.panel(key), ui.problem_shown():  # The other panels still work.
            for label, text in draw(ui).items():
                # The examples come ready, so they wait for no vocabulary.
                ready = cuts[name].get(text)
                ui.add(_line(ui, label, ready or cut(published(ui, name), text), blind))
    with ui.panel("spaces"):
        _predictions(ui, exported["prompts"], blind)


def _word(ui: Ui) -> dict[str, str]:
    word = _box(ui, "word", WORDS, limit=LONGEST_WORD)
    if not word:
        raise Problem(ui.t("no_word"))
    return spellings(word)


def _number(ui: Ui) -> dict[str, str]:
    digits = _box(ui, "number", NUMBERS, limit=MOST_DIGITS)
    if not (digits.isascii() and digits.isdigit()):
        raise Problem(ui.t("no_number"))
    return neighbours(digits)


def _box(ui: Ui, key: str, presets: tuple[str, ...], limit: int) -> str:
    ui.buttons(ui.button(preset, {key: preset}) for preset in presets)
    return ui.text(key, limit=limit).strip()


def _line(ui: Ui, key: str, groups: Cut, blind: bool) -> Node:
    title = h("span", ui.t(key), class_="lab-note")
    return h("div", title, _tiles(groups, blind), class_="blind-line", data_line=key)


def _tiles(groups: Cut, blind: bool) -> Node:
    if blind:
        return mosaic(tile(str(id_)) for _, ids in groups for id_ in ids)
    return mosaic(tile(text, " + ".join(map(str, ids))) for text, ids in groups)


def _predictions(ui: Ui, prompts: dict[str, Any], blind: bool) -> None:
    with ui.row():
        prompt = ui.choice("prompt", {text: text for text in prompts})
        ending = ui.choice("ending", ["space", "half"])
    with ui.row():
        for key in ["clean", ending]:
            case = prompts[prompt][key]
            rows = [
                (tile(str(id_) if blind else text), chance, ui.number(chance, ".0%"))
                for text, id_, chance in case["next"]
            ]
            title = h("p", ui.t(f"ending_{key}"), class_="lab-note")
            parts = title, _tiles(case["cut"], blind), bars(rows, largest=1)
            ui.add(h("div", *parts, class_="lab-panel", data_ending=key))
    ui.note(ui.t("about_model"))
