"""Lesson 12: an n-gram model's next word, its perplexity and what it writes."""

import math
from functools import lru_cache
from heapq import nlargest
from pathlib import Path

from tesela.labs.kit import Node, Problem, Ui, bars, h, mosaic, tile
from tesela.labs.kit.charts import line_chart
from tesela.labs.kit.texts import choose_text, read_text
from tesela.labs.support.held_out import HeldOut, Settings
from tesela.models.ngrams import context_at
from tesela.text.vocabulary import UNK
from tesela.text.words import words

SMOOTHINGS = ("interpolation", "kneser-ney", "add-one")
LEAST_WORDS = 50
HIGHEST_ORDER = 4
CONTEXT_LIMIT = 2000
SUGGESTIONS = 6
GENERATED = 16


def view(ui: Ui) -> None:
    path = choose_text(ui, limits=ui.t("limits", least=LEAST_WORDS))
    corpus = _corpus(path, ui.lang)
    if corpus is None:
        raise Problem(ui.t("too_short", least=LEAST_WORDS))
    with ui.row():
        with ui.panel("model"):
            settings = _settings(ui)
            _scores(ui, corpus, settings)
        with ui.panel("next"):
            typed = ui.text("context", limit=CONTEXT_LIMIT)
            prompt = corpus.known(words(typed, ui.lang))
            _next_word(ui, corpus, settings, prompt, typed)
            _generated(ui, corpus, settings, prompt)


def _settings(ui: Ui) -> Settings:
    smoothing = ui.choice("smoothing", SMOOTHINGS)
    n = ui.slider("n", 1, HIGHEST_ORDER, 2)
    if smoothing != "interpolation":
        return Settings(n, smoothing)
    weight = ui.slider("weight", 0.0, 1.0, 0.6, step=0.05, spec=".2f")
    return Settings(n, smoothing, weight)


@lru_cache(maxsize=2)
def _corpus(path: Path, lang: str) -> HeldOut | None:
    found = words(read_text(path), lang)
    return HeldOut(found) if len(found) >= LEAST_WORDS else None


def _scores(ui: Ui, corpus: HeldOut, settings: Settings) -> None:
    score = corpus.score(settings)

    def written(value: float) -> str:
        return "∞" if math.isinf(value) else ui.number(value, ".1f")

    figures = {
        "test": written(score.test),
        "train": written(score.train),
        "unseen": ui.number(corpus.unseen_share(settings.n), ".0%"),
    }
    with ui.panel("scores"):
        ui.stats(figures)
        if score.zeros:
            ui.hint(ui.t("infinite", zeros=score.zeros))
        if settings.smoothing == "interpolation":
            _curve(ui, corpus, settings, score.test)
        sizes = {"train": len(corpus.train), "test": len(corpus.test)}
        ui.note(ui.t("sizes", size=len(corpus.vocabulary), **sizes))


def _curve(ui: Ui, corpus: HeldOut, settings: Settings, current: float) -> None:
    if settings.n == 1:
        ui.note(ui.t("no_mixing"))
        return
    marks = [(settings.weight, current)] if math.isfinite(current) else []
    points = sorted([*corpus.weight_curve(settings.n), *marks])
    best = min(points, key=lambda point: point[1])[0]
    # The far end climbs so steeply that it would flatten the rest.
    ceiling = max([3 * points[0][1], *(value for _, value in marks)])
    chart = line_chart(
        ui,
        {"test": [point for point in points if point[1] <= ceiling]},
        x_label=ui.t("weight"),
        y_label=ui.t("curve"),
        description=ui.t("curve_alt", best=ui.number(best, ".1f")),
        marks=marks,
    )
    ui.add(chart)


def _next_word(
    ui: Ui, corpus: HeldOut, settings: Settings, prompt: list[str], typed: str
) -> None:
    context = context_at(prompt, len(prompt), settings.n)
    chances = corpus.model(settings).distribution(prompt)
    top = [w for w in nlargest(SUGGESTIONS, chances, chances.__getitem__) if chances[w]]
    rest = math.fsum(p for word, p in chances.items() if word not in top)
    rows = [(_suggestion(ui, word, typed), chances[word]) for word in top]
    rows.append((h("span", ui.t("rest")), rest))
    if context:
        ui.add(mosaic(map(_tile, context), data_context=True))
        ui.note(ui.t("seen", times=corpus.times_seen(context)))
    else:
        ui.note(ui.t("no_context"))
    ui.add(bars([(label, p, ui.number(p, ".1%")) for label, p in rows], largest=1))
    ui.note(ui.t("press"))


def _suggestion(ui: Ui, word: str, typed: str) -> Node:
    if word == UNK:
        return _tile(word)
    longer = f"{typed.rstrip()} {word}"[-CONTEXT_LIMIT:].lstrip()
    return ui.button(word, {"context": longer})


def _generated(ui: Ui, corpus: HeldOut, settings: Settings, prompt: list[str]) -> None:
    with ui.panel("generated"):
        seed = ui.slider("seed", 1, 99, 1)
        written = corpus.model(settings).generate(prompt, GENERATED, seed)
        given = (tile(word, mark="muted") for word in prompt[-HIGHEST_ORDER:])
        ui.add(mosaic([*given, *map(_tile, written[len(prompt) :])]))
        ui.add(ui.button(ui.t("again"), {"seed": seed % 99 + 1}))


def _tile(word: str) -> Node:
    return tile(word, mark="unknown" if word == UNK else "")
