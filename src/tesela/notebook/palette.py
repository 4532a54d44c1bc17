"""The site's light colours, by their names in `book/styles/tokens.css`."""

COLOURS = {
    "surface": "#fffefb",
    "ink": "#25221e",
    "muted": "#635c52",
    "rule": "#ddd5c4",
    "series-1": "#1f6aa5",
    "series-2": "#c8552b",
    "series-3": "#12836b",
    "series-4": "#c98f00",
    "series-5": "#9c4f96",
    "series-6": "#6b7280",
    "heat": "#5b9bd0",
    "tile-1": "#d3e5f5",
    "tile-2": "#f8dac9",
    "tile-3": "#cdeadf",
    "tile-4": "#f7e6b0",
    "tile-5": "#ecd8ea",
    "tile-6": "#e2e3e6",
}
SERIES = [colour for name, colour in COLOURS.items() if name.startswith("series")]
TILES = [colour for name, colour in COLOURS.items() if name.startswith("tile")]


def themed(markup: str) -> str:
    """Some HTML in the page's own colours and type.

    >>> themed(f"fill: {COLOURS['ink']}")
    'fill: var(--ink)'
    """
    for name, colour in COLOURS.items():
        markup = markup.replace(f": {colour}", f": var(--{name})")
    return markup.replace("font-family:monospace", "font-family:var(--mono)")
