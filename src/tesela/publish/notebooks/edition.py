"""A notebook as a reader gets it. `tesela init` needs this with no extra installed."""

import json
from pathlib import Path

# Committed notebooks point at the site that `make serve` starts.
LOCAL_SITE = "http://localhost:8000/"
# The tag of a cell that only verifies the prose.
VERIFICATION = "verification"


def site_link(lang: str, page: str) -> str:
    """The address of a page, as a committed notebook has it."""
    return f"{LOCAL_SITE}{lang}/{page}"


def reader_notebook(path: Path, address: str | None) -> str:
    """The notebook with no verification cells, linking to the site at `address`."""
    notebook = json.loads(path.read_text(encoding="utf-8"))
    cells = [
        c
        for c in notebook["cells"]
        if VERIFICATION not in c["metadata"].get("tags", [])
    ]
    for cell in cells:
        if cell["cell_type"] == "markdown" and address:
            cell["source"] = [s.replace(LOCAL_SITE, address) for s in cell["source"]]
    return json.dumps({**notebook, "cells": cells}, ensure_ascii=False, indent=1) + "\n"
