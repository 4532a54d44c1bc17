"""The playground: a text, some files or a chat under any tokenizers, side by side."""

from tesela.labs.kit import Ui, h
from tesela.labs.kit.cards import Card
from tesela.labs.kit.live import live_notes, live_text, opener
from tesela.labs.kit.panes import aimed_place
from tesela.labs.kit.published import choose_tokenizers, published
from tesela.labs.kit.texts import LIMIT_MB
from tesela.labs.support.playground.budget import choose_budget
from tesela.labs.support.playground.chat import read_chat
from tesela.labs.support.playground.files import read_files
from tesela.labs.support.playground.own_tokenizer import own_tokenizer
from tesela.labs.support.playground.reading import Results, read_text, say_size
from tesela.labs.support.playground.results import figures, panes
from tesela.labs.support.playground.stages import choose_passage, stages

AT_FIRST = ("o200k", "mistral")
MOST_FILES = 50


def view(ui: Ui) -> None:
    cards = _choose_cards(ui)
    with ui.inside(h("div", id="playground-input", class_="playground-input")):
        results = _read_input(ui, cards)
    with ui.inside(h("div", id="playground-results", class_="playground-results")):
        _show(ui, results)


def _choose_cards(ui: Ui) -> list[Card]:
    names = choose_tokenizers(ui, AT_FIRST)
    cards = [Card(ui, name, published(ui, name)) for name in names if name != "own"]
    if "own" in names:
        with ui.panel("own_tokenizer"), ui.problem_shown():
            cards.append(Card(ui, "own", own_tokenizer(ui)))
    return cards


def _read_input(ui: Ui, cards: list[Card]) -> Results:
    with ui.inside(h("div", class_="playground-bar")):
        kind = ui.tabs("input", ["text", "files", "chat"])
        then = {"input": "files"}
        ui.add(opener(ui, "texts", megabytes=LIMIT_MB, most=MOST_FILES, then=then))
    live_notes(ui)
    under = h("div", id="playground-under", class_="playground-bar")
    if kind == "chat":
        results = read_chat(ui, cards)
        under.children.append(h("p", ui.t("chat_is_safe"), class_="lab-note"))
    else:
        # The switch is drawn under the text, but its value is needed before.
        special = ui.state.get("allow_special") == "1"
        if kind == "text":
            results = read_text(cards, live_text(ui, "text"), special)
        else:
            results = read_files(ui, cards, special)
    with ui.inside(under):
        say_size(ui, results.size)
        if kind != "chat":
            ui.switch("allow_special")
    return results


def _show(ui: Ui, results: Results) -> None:
    with ui.inside(h("div", class_="playground-bar playground-settings")):
        shown = ui.tabs("view", ["ids", "bytes"] + ["stages"] * bool(results.passages))
        budget = choose_budget(ui)
    passage = choose_passage(ui, results.passages) if shown == "stages" else ""
    aim = aimed_place(ui, results.passages)
    if not results.readings:
        ui.hint(ui.t("none_chosen"))
    with ui.inside(h("div", id="playground-cards", class_="lab-cards")):
        for card, count, runs, note in results.readings:
            with ui.inside(card.frame()):
                if count:
                    figures(ui, card, count, results.size, budget)
                if shown == "stages":
                    stages(ui, card, passage)
                else:
                    panes(ui, card, runs, shown, aim)
                if note:
                    ui.note(note)
