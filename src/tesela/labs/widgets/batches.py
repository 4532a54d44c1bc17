"""Lesson 15: sentences made into batches, and how much of them is padding."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tesela.labs.kit import Child, Node, Problem, Ui, h, scrolling, table
from tesela.labs.kit.lines import named_lines
from tesela.text.batches import in_batches, pad_batch, padding_share
from tesela.text.vocabulary import PAD, build_vocabulary
from tesela.text.whitespace import visible
from tesela.text.words import words

MOST_SENTENCES, LONGEST_TEXT, MOST_TOKENS = 50, 10_000, 256
NARROW = 24  # columns of a mask that fit on a phone
# The token that pads, and those that open and close a sentence.
SPECIAL = {
    "words": (PAD, [], []),
    "mbert": ("[PAD]", ["[CLS]"], ["[SEP]"]),
    "gpt2": ("<|endoftext|>", [], []),
}


class Row(NamedTuple):
    """A sentence after truncation, with how many tokens it lost."""

    name: str
    tokens: list[str]
    ids: list[int]
    lost: int


def view(ui: Ui) -> None:
    sentences = named_lines(
        ui, "sentences", rows=6, limit=LONGEST_TEXT, most=MOST_SENTENCES
    )
    with ui.row():
        files = {name: f"tokenizers/{name}.json" for name in ("mbert", "gpt2")}
        name = ui.choice("tokenizer", list(SPECIAL), needs=files)
        side = ui.choice("side", ["right", "left"])
    cuts, vocabulary = _tokenize(ui, name, sentences)
    filler, opening, closing = SPECIAL[name]
    longest = max(map(len, cuts.values()), default=0) + len(opening + closing)
    # The sliders grow with the text, so that short sentences keep a fine scale.
    with ui.row():
        limit = ui.slider("max_length", 3, min(max(longest, NARROW), MOST_TOKENS), 16)
        size = ui.slider("size", 1, max(len(cuts), 8), 6)
    ui.note(ui.t("most_tokens", most=MOST_TOKENS))
    rows, pad_id = _rows(name, cuts, vocabulary, limit), vocabulary[filler]
    if ui.switch("sort"):
        rows.sort(key=lambda row: len(row.ids))
    if not any(row.ids for row in rows):
        raise Problem(ui.t("no_words"))
    batches = in_batches(rows, size)
    _waste(ui, batches)
    with ui.panel("mask"):
        widest = max(len(row.ids) for row in rows)
        masks = [_mask(ui, batch, side, widest) for batch in batches]
        if widest > NARROW:
            masks = [scrolling(ui.t("mask"), h("div", *masks, class_="batches-wide"))]
        ui.add(*masks)
        ui.note(ui.t("legend"))
    with ui.panel("ids"):
        for number, batch in enumerate(batches, start=1):
            ui.add(_ids(ui.t("batch", number=number), batch, pad_id, side))
        ui.note(ui.t(f"about_{name}", pad_id=str(pad_id)))


def _tokenize(
    ui: Ui, name: str, sentences: dict[str, str]
) -> tuple[dict[str, list[str]], Mapping[str, int]]:
    """Each sentence's tokens, and the vocabulary that numbers them."""
    if name == "words":
        cuts = {key: words(line, ui.lang) for key, line in sentences.items()}
        return cuts, build_vocabulary(word for cut in cuts.values() for word in cut)
    # Imported here: the first drawing needs none of the subword code.
    from tesela.labs.kit.published import published

    tokenizer = published(ui, name)
    cuts = {key: tokenizer.tokenize(line) for key, line in sentences.items()}
    return cuts, tokenizer.vocabulary


def _rows(
    name: str, cuts: dict[str, list[str]], vocabulary: Mapping[str, int], limit: int
) -> list[Row]:
    _, opening, closing = SPECIAL[name]
    room = limit - len(opening) - len(closing)
    rows = []
    for key, cut in cuts.items():
        tokens = [*opening, *cut[:room], *closing]
        ids = [vocabulary[token] for token in tokens]
        rows.append(Row(key, tokens, ids, len(cut[room:])))
    return rows


def _waste(ui: Ui, batches: Sequence[Sequence[Row]]) -> None:
    lengths = [[len(row.ids) for row in batch] for batch in batches]
    waste = ui.number(padding_share(lengths), ".0%")
    cells = sum(len(batch) * max(batch) for batch in lengths)
    lost = sum(row.lost for batch in batches for row in batch)
    ui.stats({"waste": waste, "cells": cells, "lost": lost})


def _mask(ui: Ui, batch: Sequence[Row], side: str, widest: int) -> Node:
    _, mask = pad_batch((row.ids for row in batch), side=side)
    lines = (
        h(
            "div",
            h("b", row.name),
            *(h("i", str(flag), class_=None if flag else "padding") for flag in flags),
            h("small", ui.number(-row.lost)) if row.lost else None,
        )
        for row, flags in zip(batch, mask, strict=True)
    )
    return h("div", *lines, class_="batches-mask", style=f"--columns:{widest}")


def _ids(label: str, batch: Sequence[Row], pad_id: int, side: str) -> Node:
    ids, mask = pad_batch((row.ids for row in batch), pad_id, side)
    lines: list[list[Child]] = []
    for row, numbers, flags in zip(batch, ids, mask, strict=True):
        tokens = iter(row.tokens)
        cells = (
            h("td", str(number), h("small", h("bdi", visible(next(tokens)))))
            if flag
            else h("td", str(number), class_="padding")
            for number, flag in zip(numbers, flags, strict=True)
        )
        lines.append([row.name, *cells])
    return table(label, [label, *map(str, range(1, len(ids[0]) + 1))], lines)
