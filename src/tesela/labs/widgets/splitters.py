"""Lesson 02: one text under four splitters, with each normalisation on a switch."""

import re
from collections.abc import Callable, Iterator

from tesela.labs.kit import Ui, h, mosaic, tile
from tesela.text.graphemes import graphemes
from tesela.text.normalize import normalize, strip_accents
from tesela.text.split import split

EXAMPLES = ("signs", "apostrophes", "accents", "twins", "emoji")
SWITCHES = ("normalize", "lower", "strip")
LONGEST_TEXT = 3000
MOST_LISTED = 40


def view(ui: Ui) -> None:
    _examples(ui)
    typed = ui.text("text", rows=2, limit=LONGEST_TEXT)
    with ui.inside(h("div", class_="splitters-switches")):
        normal, lower, strip = map(ui.switch, SWITCHES)
    text = normalize(typed) if normal else typed

    def fold(token: str) -> str:
        token = token.lower() if lower else token
        return strip_accents(token) if strip else token

    ruled = split(text, ui.lang)
    cuts = {
        "spaces": text.split(),
        "word_pattern": re.findall(r"\w+", text),
        "sign_pattern": re.findall(r"\w+|\S", text),
    }
    agreed = set(_places(ruled, normalize(text)))
    with ui.inside(h("div", class_="splitters-cuts")):
        for key, cut in cuts.items():
            differ = [place not in agreed for place in _places(cut, text)]
            _cut(ui, key, list(map(fold, cut)), differ)
        _cut(ui, "rules", list(map(fold, ruled)), [False] * len(ruled))
    ui.note(ui.t("legend"))
    _merged(ui, ruled, fold)
    _code_points(ui, text)


def _examples(ui: Ui) -> None:
    current = ui.state.get("text", ui.t("text_default"))
    with ui.inside(h("div", class_="lab-buttons")):
        for key in EXAMPLES:
            text = ui.t("text_default" if key == "signs" else f"text_{key}")
            changes = {**dict.fromkeys(SWITCHES), "text": text}
            pressed = "true" if text == current else "false"
            ui.add(ui.button(ui.t(f"example_{key}"), changes, aria_pressed=pressed))


def _places(tokens: list[str], text: str) -> Iterator[tuple[int, int]]:
    r"""Where each token stands once the text is normalised, as `split` sees it.

    >>> list(_places(["n\u0303u", "y"], "n\u0303u y"))
    [(0, 2), (3, 4)]
    """
    end = space = settled = 0
    for token in tokens:
        start = text.index(token, end)
        end = start + len(token)
        # Nothing composes across a space, so what precedes one is measured only once.
        last, space = space, max(space, text.rfind(" ", space, start))
        settled += len(normalize(text[last:space]))
        before, through = normalize(text[space:start]), normalize(text[space:end])
        yield settled + len(before), settled + len(through)


def _cut(ui: Ui, key: str, tokens: list[str], differ: list[bool]) -> None:
    tiles = (
        tile(token, mark="differs", title=ui.t("differs")) if odd else tile(token)
        for token, odd in zip(tokens, differ, strict=True)
    )
    with ui.panel(key):
        ui.add(mosaic(tiles))
        ui.stats({"tokens": len(tokens), "distinct": len(set(tokens))}, f"{key}-")


def _merged(ui: Ui, tokens: list[str], fold: Callable[[str], str]) -> None:
    spellings: dict[str, list[str]] = {}
    for token in dict.fromkeys(tokens):
        spellings.setdefault(fold(token), []).append(token)
    items = [
        h("li", h("bdi", ", ".join(group)), " → ", tile(folded))
        for folded, group in spellings.items()
        if len(group) > 1
    ]
    with ui.panel("merged"):
        if items:
            ui.add(h("ul", *items, class_="splitters-list"))
        else:
            ui.note(ui.t("none_merged"))


def _code_points(ui: Ui, text: str) -> None:
    seen = graphemes(text)
    composite = [grapheme for grapheme in dict.fromkeys(seen) if len(grapheme) > 1]
    items = [
        h("li", tile(grapheme), " = ", " ".join(f"U+{ord(c):04X}" for c in grapheme))
        for grapheme in composite[:MOST_LISTED]
    ]
    with ui.panel("inside"):
        ui.stats({"graphemes": len(seen), "code_points": len(text)}, "inside-")
        ui.add(h("ul", *items, class_="splitters-list") if items else None)
        if len(composite) > MOST_LISTED:
            ui.note(ui.t("listed", shown=MOST_LISTED, total=len(composite)))
