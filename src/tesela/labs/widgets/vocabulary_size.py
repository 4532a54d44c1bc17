"""Lesson 11: a vocabulary's size against the length of a text and a model's cost."""

from typing import NamedTuple

from tesela.labs.kit import Ui, bars, mosaic, read_json, stats, tile
from tesela.labs.kit.charts import line_chart


class Shape(NamedTuple):
    """A model, as far as its cost goes.

    >>> Shape(width=10, layers=1).work(vocab_size=300)
    4200
    """

    width: int
    layers: int

    @property
    def body(self) -> int:
        """The parameters outside the tables, by the usual estimate."""
        return 12 * self.layers * self.width**2

    def work(self, vocab_size: int) -> int:
        """Multiplications a token. Tied or not, only the output table multiplies."""
        return self.body + vocab_size * self.width


MODELS = {
    "tiny": Shape(128, 2),
    "small": Shape(384, 6),
    "medium": Shape(768, 12),
    "large": Shape(4096, 32),
}


def view(ui: Ui) -> None:
    data = read_json(ui.file(f"exports/vocabulary-size-{ui.lang}.json"))
    sizes = data["sizes"]
    step = ui.slider("doublings", 0, len(sizes) - 1, 3)
    size = sizes[step]
    with ui.panel("sample", size=size):
        tiles = (tile(t, f"×{n}" if n > 1 else None) for t, n in data["cuts"][step])
        ui.add(mosaic(tiles))
    with ui.row():
        text = ui.choice("text", ["unseen", "news"])
        titles = {
            key: ui.t(f"model_{key}", **shape._asdict())
            for key, shape in MODELS.items()
        }
        shape = MODELS[ui.choice("model", titles, "small")]
    curve = dict(zip(sizes, data[text], strict=True))
    _trade(ui, curve, shape, size)
    with ui.panel("parameters"):
        _parameters(ui, shape, size)


def _trade(ui: Ui, curve: dict[int, float], shape: Shape, size: int) -> None:
    work = {n: length * shape.work(n) for n, length in curve.items()}
    best = min(work, key=work.__getitem__)
    relative = {n: value / work[best] for n, value in work.items()}
    figures = {
        "size": ui.number(size),
        "length": ui.number(curve[size], ".2f"),
        "extra": ui.number(relative[size] - 1, ".0%"),
    }
    ui.add(stats({key: (value, ui.t(f"stat_{key}")) for key, value in figures.items()}))
    with ui.row():
        for key, line in [("length", curve), ("work", relative)]:
            chart = line_chart(
                ui,
                {key: list(line.items())},
                x_label=ui.t("axis_size"),
                y_label=ui.t(f"axis_{key}"),
                description=ui.t(f"alt_{key}", best=best),
                marks=[(size, line[size])],
                log_x=True,
            )
            ui.add(chart)
    verdict = ui.t("best_beyond" if best == max(curve) else "best", best=best)
    ui.hint(verdict, aria_live="polite")


def _parameters(ui: Ui, shape: Shape, size: int) -> None:
    table = size * shape.width
    parts = {"input": table, "body": shape.body, "output": table}
    if ui.switch("tied", default=True):
        parts = {"shared": table, "body": shape.body}
    total = sum(parts.values())
    rows = [(ui.t(f"part_{key}"), n, ui.number(n)) for key, n in parts.items()]
    ui.add(bars(rows, largest=total))
    share = ui.number(1 - shape.body / total, ".1%")
    ui.add(stats({"share": (share, ui.t("stat_share"))}))
