"""Lesson 08: one text under several real tokenizers, its pieces linked to their ids."""

import unicodedata
from collections.abc import Iterator

from tesela.labs.kit import Node, Problem, Ui, bars, h, mosaic, tile
from tesela.labs.kit.published import NAMES, published, vocabulary_file
from tesela.labs.support.byte_examples import choose_example, own_tokenizer
from tesela.subword.alignment import Group, align_ids
from tesela.subword.pipeline.tokenizer import Tokenizer
from tesela.subword.wordpiece import CONTINUATION
from tesela.text.whitespace import visible

EXAMPLES = (
    "sentence",
    "english",
    "arabic",
    "chinese",
    "emoji",
    "numbers",
    "code",
    "special",
)
AT_FIRST = ("gpt2", "distilbert")
KINDS = {
    **dict.fromkeys(["gpt2", "smollm2", "own"], "byte_bpe"),
    **dict.fromkeys(["distilbert", "mbert"], "wordpiece"),
    **dict.fromkeys(["t5", "xlmr"], "unigram"),
}
UNKNOWN = ("[UNK]", "<unk>")
# The invisible mark that runs the same way as each class of character.
DIRECTION_MARKS = {
    **dict.fromkeys(["L", "EN", "AN"], "\N{LEFT-TO-RIGHT MARK}"),
    **dict.fromkeys(["R", "AL"], "\N{RIGHT-TO-LEFT MARK}"),
}
LONGEST_TEXT = 10_000
MOST_DRAWN = 500  # groups a tokenizer; the counts are always of the whole text


def view(ui: Ui) -> None:
    text = choose_example(ui, EXAMPLES, limit=LONGEST_TEXT)
    ui.note(ui.t("most_drawn", most=MOST_DRAWN))
    names = _choose_tokenizers(ui)
    allow_special = ui.switch("allow_special")
    if not names:
        raise Problem(ui.t("none_chosen"))
    tokenizers = {
        name: own_tokenizer(ui) if name == "own" else published(ui, name)
        for name in names
    }
    ids = {
        name: tokenizer.encode(text, allow_special=allow_special)
        for name, tokenizer in tokenizers.items()
    }
    with ui.panel("counts"):
        ui.add(bars([_count(ui, name, tokenizers[name], ids[name]) for name in names]))
    ui.note(ui.t("how"))
    with ui.inside(h("div", class_="compare-cards")):
        for name, tokenizer in tokenizers.items():
            with ui.inside(h("div", id=f"compare-{name}", class_="compare-card")):
                _card(ui, name, tokenizer, ids[name])
                _round_trip(ui, text, tokenizer.decode(ids[name]))


def _choose_tokenizers(ui: Ui) -> list[str]:
    present = [name for name in NAMES if ui.has(vocabulary_file(name))]
    at_first = set(AT_FIRST).intersection(present) or {"own"}
    box = h("div", class_="compare-choices", role="group", aria_label=ui.t("choices"))
    with ui.inside(box):
        chosen = [
            name
            for name in [*present, "own"]
            if ui.switch(f"tokenizer_{name}", name in at_first)
        ]
    if lacking := [ui.t(f"tokenizer_{name}") for name in NAMES if name not in present]:
        ui.note(ui.t("missing", name=", ".join(lacking)))
    return chosen


def _count(
    ui: Ui, name: str, tokenizer: Tokenizer, ids: list[int]
) -> tuple[str, int, str]:
    """A bar that owns up to unknown tokens: losing text makes it look cheap."""
    tokens = tokenizer.tokens(ids)
    unknown = sum(_mark(tokenizer, token) == "unknown" for token in tokens)
    label = ui.t("lossy" if unknown else "count", count=len(ids), unknown=unknown)
    return ui.t(f"tokenizer_{name}"), len(ids), label


def _card(ui: Ui, name: str, tokenizer: Tokenizer, ids: list[int]) -> None:
    title = ui.t(f"tokenizer_{name}")
    about = ui.t("about", kind=ui.t(KINDS[name]), size=tokenizer.vocab_size)
    ui.add(h("p", h("b", title), " ", h("span", about, class_="lab-note")))
    if not ids:
        return
    groups = align_ids(tokenizer, ids)
    if KINDS[name] == "wordpiece":
        groups = [_with_continuation(group) for group in groups]
    caption = f"compare-{name}-caption"
    for row, draw in [("text", _text_tiles), ("ids", _id_tiles)]:
        tiles = (
            item
            for place, group in enumerate(groups[:MOST_DRAWN])
            for item in draw(ui, tokenizer, group, f"{name}-{place}", place % 5 + 1)
        )
        listbox = mosaic(
            tiles,
            id=f"compare-{name}-{row}",
            role="listbox",
            dir="auto" if row == "text" else None,
            tabindex=0,
            aria_label=ui.t(f"row_{row}", name=title),
            aria_orientation="horizontal",
            data_row=row,
            data_caption=caption,
        )
        ui.add(listbox)
    ui.add(h("p", id=caption, class_="compare-caption", data_empty=ui.t("point")))
    if len(groups) > MOST_DRAWN:
        ui.note(ui.t("cut_short"))


def _with_continuation(group: Group) -> Group:
    """WordPiece stores no spaces, so show its own mark and not the decoder's guess."""
    continues = group.pieces[0].token.startswith(CONTINUATION)
    return Group(
        CONTINUATION * continues + group.text.removeprefix(" "),
        [piece._replace(data=b"") for piece in group.pieces],
    )


def _text_tiles(
    ui: Ui, tokenizer: Tokenizer, group: Group, link: str, shade: int
) -> Iterator[Node]:
    """One tile for the whole group, so that no grapheme is ever cut."""
    count = len(group.pieces)
    tokens = " + ".join(f"{_quoted(p.token)} ({p.id})" for p in group.pieces)
    yield from _direction(group.text)
    yield tile(
        group.text,
        mark=_mark(tokenizer, group.pieces[0].token),
        data_tokens=count if count > 1 else None,
        aria_label=ui.t("caption_text", text=_quoted(group.text), tokens=tokens),
        **_linked(f"compare-{link}", link, shade),
    )
    yield from _direction(group.text)
    if group.text.endswith("\n"):
        yield h("span", class_="compare-break")


def _direction(text: str) -> Iterator[Node]:
    """A mark for each side of a tile, so that browsers lay Arabic out right to left."""
    for character in text:
        if mark := DIRECTION_MARKS.get(unicodedata.bidirectional(character)):
            yield h("span", mark, aria_hidden="true")
            return


def _quoted(text: str) -> str:
    """Text for a caption, kept from reordering the words and numbers around it."""
    return f"\N{FIRST STRONG ISOLATE}{visible(text)}\N{POP DIRECTIONAL ISOLATE}"


def _id_tiles(
    ui: Ui, tokenizer: Tokenizer, group: Group, link: str, shade: int
) -> Iterator[Node]:
    for place, piece in enumerate(group.pieces):
        mark = _mark(tokenizer, piece.token)
        kind = "whole" if piece.text else "partial"
        label = ui.t(
            f"caption_{mark or (kind if piece.data else 'plain')}",
            id=str(piece.id),
            token=_quoted(piece.token),
            bytes=" ".join(map(str, piece.data)),
        )
        linked = _linked(f"compare-{link}-{place}", link, shade)
        yield tile(str(piece.id), mark=mark, aria_label=label, **linked)


def _linked(id_: str, link: str, shade: int) -> dict[str, str]:
    """The attributes that book/scripts/labs/linking.js looks for, and a colour."""
    style = f"--shade:var(--tile-{shade})"
    return {"id": id_, "role": "option", "data_link": link, "style": style}


def _mark(tokenizer: Tokenizer, token: str) -> str:
    if token not in tokenizer.special_tokens:
        return ""
    return "unknown" if token in UNKNOWN else "special"


def _round_trip(ui: Ui, text: str, decoded: str) -> None:
    verdict = "exact" if decoded == text else "changed"
    shown = None if decoded == text else h("bdi", decoded)
    ui.add(h("p", ui.t(verdict), " ", shown, class_="lab-note", data_trip=verdict))
