"""Puts a drawing into a page, with its alternative text."""

from markupsafe import Markup


def described(svg: str, alt: str) -> str:
    """A drawing with its alternative text."""
    return svg.replace(
        "<svg ", Markup('<svg role="img" aria-label="{}" ').format(alt), 1
    )


def inline_figure(svg: str, alt: str) -> str:
    """A cell's figure, as part of the page."""
    return f'<figure class="plot">{described(svg, alt)}</figure>'
