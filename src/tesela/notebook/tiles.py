"""Tokens shown in a notebook as a row of tiles."""

import html
from collections.abc import Iterable, Sequence

from tesela.notebook import display
from tesela.notebook.palette import COLOURS, TILES
from tesela.text.whitespace import visible

ROW = "display:flex;flex-wrap:wrap;gap:3px;margin:4px 0"
# Plain values only: Jupyter drops the others from a notebook that has not been run.
TILE = (
    "display:inline-block;padding:2px 6px;border-radius:4px;text-align:center;"
    f"white-space:pre-wrap;font-family:monospace;color: {COLOURS['ink']}"
)


def show_tokens(tokens: Iterable[str], labels: Sequence[object] | None = None) -> None:
    """Show tokens as tiles, each over its label (an id, a tag) if there are any."""
    tokens = list(tokens)
    notes = [""] * len(tokens)
    if labels is not None:
        notes = [f"<br><small>{html.escape(str(label))}</small>" for label in labels]
    tiles = []
    for index, (token, note) in enumerate(zip(tokens, notes, strict=True)):
        style = f"{TILE};background-color: {TILES[index % len(TILES)]}"
        text = html.escape(visible(token))
        tiles.append(f'<span style="{style}"><bdi>{text}</bdi>{note}</span>')
    row = f'<div class="tex2jax_ignore" style="{ROW}">{" ".join(tiles)}</div>'
    display.screen(row, repr(tokens))
