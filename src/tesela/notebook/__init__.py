"""What a lesson uses while it runs: the course's look, and its hidden checks."""

from tesela.notebook import display
from tesela.notebook.locale import fmt, set_language
from tesela.notebook.results import verify
from tesela.notebook.tables import show_table
from tesela.notebook.tiles import show_tokens

__all__ = ["fmt", "setup", "show_table", "show_tokens", "verify"]


def setup(lang: str) -> None:
    """Give figures and tables the course's look, and numbers and errors a language."""
    set_language(lang)
    if display.screen is display.in_jupyter:
        from tesela.notebook.jupyter import style_outputs

        style_outputs()
