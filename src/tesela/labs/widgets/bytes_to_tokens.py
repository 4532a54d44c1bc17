"""Lesson 05: a text as graphemes, code points, bytes and tokens, one over another."""

from collections.abc import Iterable, Iterator
from itertools import cycle

from tesela.labs.kit import Node, Ui, h, scrolling, tile
from tesela.labs.kit.published import published, vocabulary_file
from tesela.labs.support.byte_examples import MERGES, choose_example, own_tokenizer
from tesela.subword.alignment import Group, align
from tesela.subword.pipeline.tokenizer import Tokenizer
from tesela.text.graphemes import graphemes
from tesela.text.whitespace import visible

EXAMPLES = ("sentence", "accents", "emoji", "scripts", "spaces")
LAYERS = ("graphemes", "code_points", "bytes", "tokens")
PUBLISHED = ("gpt2", "smollm2")
LONGEST_TEXT = 1500
WIDE = 8  # bytes; a longer stack may not fit on a phone


def view(ui: Ui) -> None:
    text = choose_example(ui, EXAMPLES, limit=LONGEST_TEXT)
    with ui.row():
        tokenizer = _choose_tokenizer(ui)
    groups = align(tokenizer, text)
    pieces = [piece for group in groups for piece in group.pieces]
    counts = map(len, [list(graphemes(text)), text, text.encode(), pieces])
    ui.stats(dict(zip(LAYERS, counts, strict=True)))
    shades = cycle(range(1, 6))
    key = h("div", *(h("span", ui.t(layer)) for layer in LAYERS), class_="bytes-key")
    stacks = (_stack(group, shades) for group in groups)
    ui.add(h("div", key, *stacks, class_="bytes-stacks"))
    partial = sum(piece.text is None for piece in pieces)
    ui.note(ui.t("partial" if partial else "whole", count=partial))


def _choose_tokenizer(ui: Ui) -> Tokenizer:
    files = {name: vocabulary_file(name) for name in PUBLISHED}
    name = ui.choice("tokenizer", ["own", *PUBLISHED], needs=files)
    if name in PUBLISHED:
        return published(ui, name)
    return own_tokenizer(ui, ui.slider("merges", 0, MERGES, MERGES, step=10))


def _stack(group: Group, shades: Iterator[int]) -> Node:
    """Four layers on a grid that has one column for each byte."""
    data = group.text.encode()
    letters = (_over(g.encode(), h("bdi", visible(g))) for g in graphemes(group.text))
    points = (_over(c.encode(), h("span", str(ord(c)))) for c in group.text)
    values = (h("span", str(byte)) for byte in data)
    tokens = (
        _over(
            piece.data,
            tile(piece.token, piece.id, "" if piece.text else "partial"),
            f";background:var(--tile-{next(shades)})",
        )
        for piece in group.pieces
    )
    layers = map(_layer, LAYERS, [letters, points, values, tokens])
    stack = h("div", *layers, class_="bytes-stack", style=f"--bytes:{len(data)}")
    return scrolling(visible(group.text), stack) if len(data) > WIDE else stack


def _layer(name: str, cells: Iterable[Node]) -> Node:
    return h("div", *cells, data_layer=name)


def _over(data: bytes, cell: Node, style: str = "") -> Node:
    """Stretch a cell over the columns of its bytes."""
    cell.attributes["style"] = f"grid-column:span {len(data)}{style}"
    return cell
