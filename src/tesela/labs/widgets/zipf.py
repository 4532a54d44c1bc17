"""Lesson 03: the Zipf curve of a text, and what a minimum count keeps of it."""

import math
from collections import Counter
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tesela.labs.kit import Node, Problem, Ui, bars, mosaic, tile
from tesela.labs.kit.charts import Point, line_chart
from tesela.labs.kit.texts import choose_text, read_text
from tesela.text.vocabulary import UNK_ID, build_vocabulary
from tesela.text.words import count_words, words

RESERVED = 2  # <PAD> and <UNK>
FITTED_RANKS = 1000  # as in the lesson
FEWEST_TO_FIT = 10
CURVE_POINTS = 200
MOST_LISTED = 8
LONGEST_SHOWN = 30


class Ranking(NamedTuple):
    """All that is slow to work out about a text, so that a slider need not."""

    counts: Counter[str]
    vocabulary: dict[str, int]  # with no minimum: a minimum only cuts its tail off
    frequencies: list[int]
    tokens_by_count: Counter[int]
    total: int


def view(ui: Ui) -> None:
    path = choose_text(ui)
    unit = ui.choice("unit", ["words", "characters"])
    ranking = _ranking(path, ui.lang, unit)
    if not ranking.total:
        raise Problem(ui.t("empty"))
    _summary(ui, ranking)
    with ui.panel("curve"):
        log = ui.switch("log", True)
        minimum = ui.slider("minimum", 1, 50, 1)
        groups = [(c, n) for c, n in ranking.tokens_by_count.items() if c >= minimum]
        kept = sum(n for _, n in groups)
        covered = sum(count * n for count, n in groups)
        with ui.row():
            ui.add(_chart(ui, ranking.frequencies, kept, log))
            _cut_off(ui, ranking, kept, covered)
    _sentence(ui, ranking, unit, minimum)


@lru_cache(maxsize=4)
def _ranking(path: Path, lang: str, unit: str) -> Ranking:
    text = read_text(path)
    counts = count_words(text, lang) if unit == "words" else Counter(text.lower())
    frequencies = sorted(counts.values(), reverse=True)
    vocabulary = build_vocabulary(counts)
    return Ranking(
        counts, vocabulary, frequencies, Counter(frequencies), sum(frequencies)
    )


def fit_line(frequencies: list[int]) -> tuple[float, float]:
    """The slope and height of the line nearest to the counts, on log-log axes.

    >>> [round(value, 3) for value in fit_line([100, 25])]
    [-2.0, 2.0]
    """
    xs = [math.log10(rank) for rank in range(1, len(frequencies) + 1)]
    ys = [math.log10(count) for count in frequencies]
    mean_x, mean_y = math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)
    rise = math.fsum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys, strict=True))
    slope = rise / math.fsum((x - mean_x) ** 2 for x in xs)
    return slope, mean_y - slope * mean_x


def _summary(ui: Ui, ranking: Ranking) -> None:
    distinct, once = len(ranking.counts), ranking.tokens_by_count[1]
    ui.stats({"total": ranking.total, "distinct": distinct, "once": once})
    top = islice(ranking.vocabulary, RESERVED, RESERVED + MOST_LISTED)
    with ui.panel("top"):
        ui.add(mosaic(tile(_short(t), ui.number(ranking.counts[t])) for t in top))


def _short(token: str) -> str:
    return token if len(token) <= LONGEST_SHOWN else token[:LONGEST_SHOWN] + "…"


def _chart(ui: Ui, frequencies: list[int], kept: int, log: bool) -> Node:
    size = len(frequencies)
    # Evenly spaced on a logarithmic axis, which is where the curve has its detail.
    ranks = {round(size ** (step / CURVE_POINTS)) for step in range(CURVE_POINTS + 1)}
    curve: list[Point] = [(r, frequencies[r - 1]) for r in sorted({*ranks, kept} - {0})]
    lines = {ui.t("counts"): curve}
    if log and size >= FEWEST_TO_FIT:
        slope, height = fit_line(frequencies[:FITTED_RANKS])
        fitted = [(r, 10**height * r**slope) for r, _ in curve if r <= FITTED_RANKS]
        label = ui.t("fit", slope=ui.number(round(slope, 2) + 0.0, ".2f"))
        lines[label] = [point for point in fitted if point[1] >= 1]
    return line_chart(
        ui,
        lines,
        x_label=ui.t("rank"),
        y_label=ui.t("occurrences"),
        description=ui.t("alt", first=frequencies[0], last=frequencies[-1], size=size),
        marks=[(kept, frequencies[kept - 1])] if kept else [],
        log_x=log,
        log_y=log,
    )


def _cut_off(ui: Ui, ranking: Ranking, kept: int, covered: int) -> None:
    shares = {"kept": kept / len(ranking.counts), "covered": covered / ranking.total}
    rows = [(ui.t(key), s, ui.number(s, ".1%")) for key, s in shares.items()]
    with ui.panel("cut_off"):
        ui.stats({"vocabulary": kept + RESERVED, "unknown": ranking.total - covered})
        ui.add(bars(rows, largest=1))
        ui.note(ui.t("same_text"))


def _sentence(ui: Ui, ranking: Ranking, unit: str, minimum: int) -> None:
    with ui.panel("try"):
        text = ui.text("sentence", limit=2000)
        tokens = words(text, ui.lang) if unit == "words" else text.lower()
        tiles = (
            tile(token, ranking.vocabulary[token])
            if ranking.counts[token] >= minimum
            else tile(token, UNK_ID, "unknown")
            for token in tokens
        )
        ui.add(mosaic(tiles))
        ui.note(ui.t("ids"))
