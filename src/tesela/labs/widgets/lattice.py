"""Lesson 07: every way to cut a word under Unigram, the best one and a random one."""

import math
from collections.abc import Container
from functools import lru_cache
from pathlib import Path
from random import Random

from tesela.labs.kit import Problem, Ui, bars, h, mosaic, read_json, tile
from tesela.labs.kit.published import published, vocabulary_file
from tesela.labs.support.lattice_picture import picture
from tesela.subword.pipeline.unigram_model import UnigramModel
from tesela.subword.unigram import Scores, sample_segmentation, viterbi
from tesela.subword.unigram_training import Edge, backward, find_edges, forward
from tesela.text.normalize import normalize
from tesela.text.whitespace import visible

SPACE = "▁"
LONGEST_WORD = 50  # so that a float still counts its cuts exactly
CUTS_SHOWN = 5


def view(ui: Ui) -> None:
    files = {"book": f"exports/unigram-{ui.lang}.json", "xlmr": vocabulary_file("xlmr")}
    with ui.row():
        name = ui.choice("vocabulary", list(files), needs=files)
        text = ui.text("word", limit=LONGEST_WORD)
    if name == "book":
        word, scores = _from_book(ui, text, ui.file(files["book"]))
    else:
        word, scores = _from_xlmr(ui, text)
    if not (best := viterbi(word, scores)):
        lacking = dict.fromkeys(visible(c) for c in word if c not in scores)
        raise Problem(ui.t("no_path", characters=" ".join(lacking)))
    with ui.row():
        alpha = ui.slider("alpha", 0.0, 1.0, 0.3, step=0.1, spec=".1f")
        seed = ui.slider("draw", 1, 50, 1)
    drawn = sample_segmentation(word, scores, Random(seed), alpha)
    weights = _weights(scores, best, alpha)
    with ui.panel("lattice"):
        label = ui.t("picture", best=" ".join(best), drawn=" ".join(drawn))
        ui.add(picture(word, edge_shares(word, weights), best, drawn, label))
        ui.note(ui.t("legend"))
    with ui.row():
        _cut(ui, "best", best, scores)
        _cut(ui, "drawn", drawn, scores)
    _ranking(ui, word, scores, weights)


def edge_shares(word: str, weights: Scores) -> dict[Edge, float]:
    """For each edge, the share of all the paths' weight that goes through it.

    >>> edge_shares("la", {"l": 1, "a": 1, "la": 3})
    {(0, 1, 'l'): 0.25, (0, 2, 'la'): 0.75, (1, 2, 'a'): 0.25}
    """
    before, after = forward(word, weights), backward(word, weights)
    return {
        (start, end, piece): before[start] * weights[piece] * after[end] / before[-1]
        for start, end, piece in find_edges(word, weights)
    }


def likeliest_cuts(word: str, scores: Scores, count: int) -> list[list[str]]:
    """Viterbi, keeping the `count` best ways into each position and not just one.

    >>> likeliest_cuts("sol", {"s": -3, "o": -3, "l": -3, "ol": -2}, 5)
    [['s', 'ol'], ['s', 'o', 'l']]
    """
    ways: list[list[tuple[float, list[str]]]] = [[(0.0, [])], *([] for _ in word)]
    for start, end, piece in find_edges(word, scores):
        new = [(total + scores[piece], [*cut, piece]) for total, cut in ways[start]]
        ways[end] = sorted(ways[end] + new, key=lambda way: -way[0])[:count]
    return [cut for _, cut in ways[-1]]


def _weights(scores: Scores, best: list[str], alpha: float) -> Scores:
    """Probabilities raised to `alpha`, scaled so that the best path weighs 1.

    Every path gains the same factor, and a long word's no longer round to zero.
    """
    a_letter = math.fsum(scores[piece] for piece in best) / sum(map(len, best))
    return {p: math.exp(alpha * (s - a_letter * len(p))) for p, s in scores.items()}


@lru_cache(maxsize=2)
def _book_scores(path: Path) -> Scores:
    return {piece.replace(" ", SPACE): log for piece, log in read_json(path).items()}


def _from_book(ui: Ui, text: str, path: Path) -> tuple[str, Scores]:
    scores = _book_scores(path)
    words = normalize(text).split()
    word = _only_word(ui, [SPACE + word for word in words])
    return word, {piece: scores[piece] for piece in _fitting(word, scores)}


def _from_xlmr(ui: Ui, text: str) -> tuple[str, Scores]:
    tokenizer = published(ui, "xlmr")
    model = tokenizer.model
    assert isinstance(model, UnigramModel)
    word = _only_word(ui, tokenizer.pretokenize(text))
    pieces = set(_fitting(word, model.ids)) - tokenizer.special_tokens.keys()
    return word, {piece: model.scores[piece] for piece in pieces}


def _only_word(ui: Ui, words: list[str]) -> str:
    if len(words) != 1:
        raise Problem(ui.t("one_word"))
    # Normalizing can make a word longer than it was typed.
    if (length := len(words[0]) - len(SPACE)) > LONGEST_WORD:
        raise Problem(ui.t("too_long", length=length, limit=LONGEST_WORD))
    return words[0]


def _fitting(word: str, vocabulary: Container[str]) -> list[str]:
    return [piece for _, _, piece in find_edges(word, vocabulary)]


def _cut(ui: Ui, key: str, cut: list[str], scores: Scores) -> None:
    with ui.panel(key):
        ui.add(mosaic(tile(piece, ui.number(scores[piece], ".1f")) for piece in cut))
        ui.note(
            ui.t("score", score=ui.number(math.fsum(scores[p] for p in cut), ".1f"))
        )


def _ranking(ui: Ui, word: str, scores: Scores, weights: Scores) -> None:
    total = forward(word, weights)[-1]
    rows = []
    for cut in likeliest_cuts(word, scores, CUTS_SHOWN):
        share = math.prod(weights[piece] for piece in cut) / total
        rows.append((h("code", " ".join(cut)), share, ui.number(share, ".1%")))
    cuts = round(forward(word, dict.fromkeys(scores, 1.0))[-1])
    with ui.panel("ranking"):
        ui.add(bars(rows, largest=1))
        ui.stats({"edges": len(find_edges(word, scores)), "cuts": cuts})
