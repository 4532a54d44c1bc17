"""A passage on its way through a tokenizer, one stage after another."""

from collections.abc import Sequence

from tesela.labs.kit import Child, Node, Ui, h, mosaic, tile
from tesela.labs.kit.cards import Card
from tesela.text.whitespace import visible


def choose_passage(ui: Ui, passages: Sequence[str]) -> str:
    if len(passages) < 2:
        return "".join(passages)
    number = ui.slider("passage", 1, len(passages), 1)
    ui.note(ui.t("passage_alone", count=len(passages)))
    return passages[number - 1]


def stages(ui: Ui, card: Card, text: str) -> None:
    tokenizer = card.tokenizer
    normalized, ids = tokenizer.normalize(text), tokenizer.encode(text)
    words, tokens = tokenizer.pretokenize(text), tokenizer.tokens(ids)
    changed = h("p", visible(normalized), dir="auto", class_="playground-normalized")
    same = h("p", ui.t("unchanged"), class_="lab-note")
    steps: dict[str, tuple[int, Child]] = {
        "normalized": (len(normalized), same if normalized == text else changed),
        "words": (len(words), mosaic(_piece(card, word) for word in words)),
        "tokens": (len(tokens), mosaic(_piece(card, token) for token in tokens)),
        "ids": (len(ids), mosaic(tile(str(id_)) for id_ in ids)),
    }
    items = (
        h("li", h("p", ui.t(f"stage_{key}", count=count)), shown, data_stage=key)
        for key, (count, shown) in steps.items()
    )
    ui.add(h("ol", *items, class_="playground-stages"))


def _piece(card: Card, piece: str) -> Node:
    """As the vocabulary writes it, over its text if that is in the byte alphabet."""
    if card.kind != "byte_bpe" or piece.isascii():
        return tile(piece)
    data = card.tokenizer.token_bytes(piece)
    return tile(piece, visible(data.decode("utf-8", "backslashreplace")))
