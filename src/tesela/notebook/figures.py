"""One style for every figure, drawn as SVG that is the same from run to run."""

import hashlib
import io
import re
import warnings
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.axis import Axis
from matplotlib.colors import LinearSegmentedColormap, to_rgba
from matplotlib.figure import Figure
from matplotlib.ticker import (
    FuncFormatter,
    LogFormatter,
    NullFormatter,
    ScalarFormatter,
)

from tesela.notebook.locale import fmt
from tesela.notebook.palette import COLOURS, SERIES

STYLE: dict[Any, object] = {
    "figure.figsize": (6, 3.4),
    "figure.constrained_layout.use": True,
    "figure.facecolor": COLOURS["surface"],
    "font.size": 11,
    "text.color": COLOURS["ink"],
    "axes.facecolor": COLOURS["surface"],
    "axes.edgecolor": COLOURS["muted"],
    "axes.labelcolor": COLOURS["ink"],
    "axes.titlesize": 12,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.prop_cycle": cycler(color=SERIES),
    "grid.color": COLOURS["rule"],
    "xtick.color": COLOURS["muted"],
    "ytick.color": COLOURS["muted"],
    "lines.linewidth": 2,
    "legend.frameon": False,
    "image.cmap": "tesela",
    "svg.fonttype": "none",
    "svg.hashsalt": "tesela",
}
NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])


def use_style() -> None:
    """Give later figures the course's look."""
    if "tesela" not in mpl.colormaps:
        # One colour, from faint to full, so that it suits a light or a dark page.
        shades = [to_rgba(COLOURS["heat"], alpha) for alpha in (0.06, 1)]
        mpl.colormaps.register(LinearSegmentedColormap.from_list("tesela", shades))
    mpl.rcParams.update(STYLE)
    # Text stays text in the SVG, so the reader's fonts draw what this one lacks.
    warnings.filterwarnings("ignore", r"Glyph \d+ .* missing from font")


def figure_svg(figure: Figure) -> str:
    """The figure as SVG, with the numbers on its axes in the lesson's language."""
    for axes in figure.axes:
        _localise(axes.xaxis)
        _localise(axes.yaxis)
    buffer = io.StringIO()
    figure.savefig(buffer, format="svg", metadata=NO_METADATA)
    return _repeatable(buffer.getvalue())


def _localise(axis: Axis) -> None:
    if isinstance(axis.get_major_formatter(), ScalarFormatter | LogFormatter):
        label = FuncFormatter(lambda value, _: fmt(round(value, 9) + 0.0, ".10g"))
        axis.set_major_formatter(label)
        axis.set_minor_formatter(NullFormatter())


def _repeatable(svg: str) -> str:
    """Drop what varies between machines, and what would clash inside a page."""
    svg = re.sub(r"<style.*?</style>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r"<[^>]+>", lambda tag: _rounded(tag[0]), svg)
    svg = re.sub(r"font-family: [^;\"]*", "font-family: sans-serif", svg)
    svg = re.sub(r">\s*\n\s*<", "><", svg)
    names = re.findall(r' id="([^"]+)"', svg)
    for number, name in enumerate(names):
        svg = svg.replace(name, f"\0{number}")
    return svg.replace("\0", f"f{hashlib.sha256(svg.encode()).hexdigest()[:6]}-")


def _rounded(tag: str) -> str:
    tag = re.sub(r"\s+", " ", tag)
    return re.sub(r"-?\d+\.\d{4,}", lambda n: f"{round(float(n[0]), 3) + 0.0:g}", tag)
