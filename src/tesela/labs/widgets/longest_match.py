"""Lesson 06: WordPiece's longest match, one look-up at a time."""

import re
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from tesela.labs.kit import Node, Problem, Ui, h, mosaic, tile
from tesela.labs.kit.published import published, vocabulary_file
from tesela.subword.wordpiece import CONTINUATION, UNKNOWN, longest_match, longest_piece
from tesela.text.normalize import normalize
from tesela.text.split import split
from tesela.text.whitespace import visible

REAL = ("distilbert", "mbert")
LONGEST_TEXT, LONGEST_VOCABULARY = 1000, 10_000
LONGEST_WORD = 100  # past this, BERT gives up with no look-up to show
APOSTROPHES = str.maketrans("’‘ʼ´", "''''")
TRIES_SHOWN = 8


class Lookup(NamedTuple):
    """A stretch of a word, asked of the vocabulary after the pieces in `taken`."""

    word: str
    taken: tuple[str, ...]
    start: int
    end: int
    found: bool

    @property
    def piece(self) -> str:
        return (CONTINUATION if self.start else "") + self.word[self.start : self.end]


def view(ui: Ui) -> None:
    ui.restart("step", when=["vocabulary", "text", "pieces"])
    titles = {"small": ui.t("small")} | {n: ui.t(f"tokenizer_{n}") for n in REAL}
    with ui.row():
        files = {name: vocabulary_file(name) for name in REAL}
        name = ui.choice("vocabulary", titles, needs=files)
        text = ui.text("text", limit=LONGEST_TEXT)
    ui.note(ui.t("longest_word", limit=LONGEST_WORD))
    ids, prepared = _prepare(ui, name, text)
    if not prepared:
        raise Problem(ui.t("no_words"))
    if (length := max(map(len, prepared))) > LONGEST_WORD:
        raise Problem(ui.t("long_word", length=length, limit=LONGEST_WORD))
    steps = [step for word in prepared for step in lookups(word, ids)]
    first_find = next((n for n, step in enumerate(steps, 1) if step.found), 1)
    done = ui.slider("step", 1, len(steps), first_find)
    with ui.panel("search"):
        ui.add(_progress(steps[done - 1]), _verdict(ui, steps[done - 1]))
        ui.add(_tries(ui, steps[:done]))
    with ui.panel("result"):
        tokens = [token for word in prepared for token in longest_match(word, ids)]
        ui.add(mosaic(tile(t, ids[t], "unknown" * (t == UNKNOWN)) for t in tokens))
        ui.note(ui.t("prepared", words=visible(" ".join(prepared))))


def lookups(word: str, vocabulary: Container[str]) -> list[Lookup]:
    """List what `longest_match` asks of the vocabulary, in order.

    >>> [(step.piece, step.found) for step in lookups("sol", {"so", "##l"})]
    [('sol', False), ('so', True), ('##l', True)]
    """
    steps: list[Lookup] = []
    taken: tuple[str, ...] = ()
    start = 0
    while start < len(word):
        piece, stop = longest_piece(word, start, vocabulary)
        ends = range(len(word), max(stop - 1, start), -1)
        steps += [Lookup(word, taken, start, end, end == stop) for end in ends]
        if not piece:
            break
        taken, start = (*taken, piece), stop
    return steps


def _prepare(ui: Ui, name: str, text: str) -> tuple[Mapping[str, int], list[str]]:
    """The vocabulary's ids, and the words that its tokenizer makes of the text."""
    if name in REAL:
        tokenizer = published(ui, name)
        return tokenizer.vocabulary, tokenizer.pretokenize(text)
    typed = ui.text("pieces", rows=2, limit=LONGEST_VOCABULARY)
    pieces = dict.fromkeys([UNKNOWN, *_one_spelling(typed).split()])
    cased = any(map(_has_capital, pieces))
    ui.note(ui.t("cased" if cased else "uncased"))
    prepared = split(_one_spelling(text if cased else text.lower()), ui.lang)
    return {piece: n for n, piece in enumerate(pieces)}, prepared


def _one_spelling(text: str) -> str:
    """Normalize; a piece has no letters around it to tell an apostrophe by.

    >>> _one_spelling("l’ ##ŀ")
    "l' ##l·"
    """
    return normalize(text).translate(APOSTROPHES)


def _has_capital(piece: str) -> bool:
    """Special tokens do not count: an uncased BERT has them too.

    >>> _has_capital("##Ñ"), _has_capital("[CLS]")
    (True, False)
    """
    return piece != piece.lower() and not re.fullmatch(r"\[[A-Z]+]", piece)


def _progress(step: Lookup) -> Node:
    tiles = [*map(tile, step.taken), tile(step.piece, mark="new")]
    if rest := step.word[step.end :]:
        tiles.append(tile(rest, mark="muted"))
    return mosaic(tiles, data_so_far=True)


def _verdict(ui: Ui, step: Lookup) -> Node:
    if step.found:
        key = "finished" if step.end == len(step.word) else "found"
    else:
        key = "dead_end" if step.end == step.start + 1 else "shorten"
    verdict = ui.t(key, piece=visible(step.piece))
    return h("p", verdict, class_="lab-hint", aria_live="polite")


def _tries(ui: Ui, steps: Sequence[Lookup]) -> Node:
    """The latest look-ups, each under the letters that it covers."""

    def row(step: Lookup) -> Node:
        letters = h(
            "span",
            h("span", step.word[: step.start], aria_hidden="true"),
            h("b", step.word[step.start : step.end]),
            h("span", step.word[step.end :], aria_hidden="true"),
        )
        answer = h("span", ui.t("yes" if step.found else "no"))
        return h("li", answer, letters, class_="found" if step.found else None)

    return h("ul", *map(row, steps[-TRIES_SHOWN:]), class_="match-tries")
