"""Puts what was drawn in light colours into a page that has a dark mode too."""

from markupsafe import Markup

from tesela.notebook.palette import COLOURS


def themed(markup: str) -> str:
    """Some HTML in the page's own colours and type.

    >>> themed(f"fill: {COLOURS['ink']}")
    'fill: var(--ink)'
    """
    for name, colour in COLOURS.items():
        markup = markup.replace(f": {colour}", f": var(--{name})")
    return markup.replace("font-family:monospace", "font-family:var(--mono)")


def described(svg: str, alt: str) -> str:
    """A drawing with its alternative text."""
    return svg.replace(
        "<svg ", Markup('<svg role="img" aria-label="{}" ').format(alt), 1
    )


def inline_figure(svg: str, alt: str) -> str:
    """A cell's figure, as part of the page."""
    return f'<figure class="plot">{described(svg, alt)}</figure>'
