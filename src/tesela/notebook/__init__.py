"""What a lesson uses while it runs: the course's look, and its hidden checks."""

import os
import warnings

from tesela.notebook.locale import fmt, set_language
from tesela.notebook.results import verify
from tesela.notebook.tiles import show_tokens

__all__ = ["fmt", "setup", "show_tokens", "verify"]


def setup(lang: str) -> None:
    """Give figures and tables the course's look, and numbers and errors a language."""
    # Imported here so that building the site needs none of the lessons' packages.
    import matplotlib.pyplot as plt
    import pandas as pd
    from IPython.core.getipython import get_ipython
    from matplotlib.figure import Figure

    from tesela.notebook.figures import figure_svg, use_style

    set_language(lang)
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    # tqdm, which transformers imports, asks for widgets that no lesson uses.
    warnings.filterwarnings("ignore", "IProgress not found")
    pd.set_option("display.float_format", fmt, "display.max_colwidth", None)
    # The first figure starts the backend, which would reset the style and formats.
    plt.close(plt.figure())
    use_style()
    if (shell := get_ipython()) and shell.display_formatter:
        formatters = shell.display_formatter.formatters
        formatters["image/png"].pop(Figure, None)
        formatters["image/svg+xml"].for_type(Figure, figure_svg)
