"""Lesson 13: a few documents, from their counts to a search among them."""

import math
from collections import Counter
from collections.abc import Mapping

from tesela.labs.kit import Child, Node, Problem, Ui, bars, h, mosaic, table, tile
from tesela.labs.kit.lines import named_lines
from tesela.models.tfidf import (
    Vector,
    cosine_similarity,
    inverse_document_frequencies,
    rank_by_similarity,
    tfidf_vector,
)
from tesela.text.words import words

EXAMPLES = ("pets", "repeats", "common", "synonyms")
MOST_DOCUMENTS, LONGEST_TEXT, LONGEST_QUERY = 50, 20_000, 1000
ROWS_A_PAGE = 30


def view(ui: Ui) -> None:
    ui.restart("page", when=["documents"])
    _examples(ui)
    lines = named_lines(
        ui, "documents", rows=3, limit=LONGEST_TEXT, most=MOST_DOCUMENTS
    )
    documents = {name: words(line, ui.lang) for name, line in lines.items()}
    idf = inverse_document_frequencies(list(documents.values()))
    if not idf:
        raise Problem(ui.t("no_words"))
    if blank := [name for name, document in documents.items() if not document]:
        ui.note(ui.t("blank", names=", ".join(blank)))
    if not ui.switch("use_idf", default=True):
        idf = dict.fromkeys(idf, 1.0)
    vectors = {name: tfidf_vector(cut, idf) for name, cut in documents.items()}
    _tables(ui, [*map(Counter, documents.values())], idf, vectors)
    with ui.row():
        _similarities(ui, vectors)
        _search(ui, lines, idf, vectors)


def _examples(ui: Ui) -> None:
    current = ui.state.get("documents", ui.t("documents_default"))
    with ui.inside(h("div", class_="lab-buttons")):
        for name in EXAMPLES:
            suffix = "default" if name == EXAMPLES[0] else name
            changes = {key: ui.t(f"{key}_{suffix}") for key in ("documents", "query")}
            pressed = "true" if changes["documents"] == current else "false"
            label = ui.t(f"example_{name}")
            ui.add(ui.button(label, changes | {"use_idf": None}, aria_pressed=pressed))


def _page(ui: Ui, vocabulary: list[str]) -> list[str]:
    """The words that the tables show; the reader turns the page for the rest."""
    if len(vocabulary) <= ROWS_A_PAGE:
        return vocabulary
    page = ui.slider("page", 1, math.ceil(len(vocabulary) / ROWS_A_PAGE), 1)
    shown = vocabulary[(page - 1) * ROWS_A_PAGE : page * ROWS_A_PAGE]
    ui.note(ui.t("capped", shown=len(shown), total=len(vocabulary)))
    return shown


def _tables(
    ui: Ui, bags: list[Counter[str]], idf: Vector, vectors: Mapping[str, Vector]
) -> None:
    holders = Counter(word for bag in bags for word in bag)
    shown = _page(ui, sorted(idf, key=lambda word: -holders[word]))
    counts: list[list[Child]] = [
        [
            word,
            *(_count(bag[word]) for bag in bags),
            str(holders[word]),
            ui.number(idf[word], ".2f"),
        ]
        for word in shown
    ]
    weights: list[list[Child]] = [
        [word, *(_shaded(ui, vector.get(word, 0)) for vector in vectors.values())]
        for word in shown
    ]
    with ui.row():
        with ui.panel("counts"):
            ui.add(table(ui.t("counts"), ["", *vectors, "df", "IDF"], counts))
            ui.note(ui.t("counts_note"))
        with ui.panel("weights"):
            ui.add(table(ui.t("weights"), ["", *vectors], weights))
            ui.note(ui.t("weights_note"))


def _similarities(ui: Ui, vectors: Mapping[str, Vector]) -> None:
    rows: list[list[Child]] = [
        [name, *(_shaded(ui, cosine_similarity(one, v)) for v in vectors.values())]
        for name, one in vectors.items()
    ]
    with ui.panel("similarities"):
        ui.add(table(ui.t("similarities"), ["", *vectors], rows))


def _search(
    ui: Ui, lines: dict[str, str], idf: Vector, vectors: Mapping[str, Vector]
) -> None:
    with ui.panel("search"):
        asked = words(ui.text("query", limit=LONGEST_QUERY), ui.lang)
        query = tfidf_vector(asked, idf)
        tiles = (
            tile(word, ui.number(query[word], ".2f"))
            if word in query
            else tile(word, ui.t("ignored"), "unknown")
            for word in dict.fromkeys(asked)
        )
        ui.add(mosaic(tiles))
        if query:
            _ranking(ui, lines, rank_by_similarity(query, list(vectors.values())))
        else:
            ui.note(ui.t("no_match" if asked else "no_query"))


def _ranking(ui: Ui, lines: dict[str, str], ranked: list[tuple[int, float]]) -> None:
    """Documents that share no word with the query are given no place in it."""
    names = list(lines)
    found = {names[position]: score for position, score in ranked if score}
    rows = [(f"{n}: {lines[n]}", s, ui.number(s, ".2f")) for n, s in found.items()]
    ui.add(bars(rows, largest=1))
    if unrelated := [name for name in names if name not in found]:
        ui.note(ui.t("unrelated", names=", ".join(unrelated)))


def _count(count: int) -> Node:
    return h("td", str(count), class_="strong" if count else "muted")


def _shaded(ui: Ui, value: float) -> Node:
    if not value:
        return _count(0)
    shade = f"--shade:{value:.2f}"
    return h("td", ui.number(value, ".2f"), class_="tfidf-shaded", style=shade)
