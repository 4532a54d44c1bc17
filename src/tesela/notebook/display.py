"""Where tiles and tables appear: in Jupyter, or under a cell of the page."""

from collections.abc import Callable


def in_jupyter(html: str, text: str) -> None:
    from tesela.notebook.jupyter import publish_display_data

    publish_display_data({"text/html": html, "text/plain": text})


# Takes some HTML, and the same in plain text. The page puts its own here.
screen: Callable[[str, str], None] = in_jupyter
