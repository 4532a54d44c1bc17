"""Draws a widget, for the site's build and for the browser alike."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from tesela.labs.kit import progress
from tesela.labs.kit.canvas import FileNeeded, Problem
from tesela.labs.kit.markup import h, join_html
from tesela.labs.kit.ui import Ui
from tesela.subword.collector import paused_collector


def draw(
    request: dict[str, Any], on_progress: Callable[[dict[str, Any]], None]
) -> dict[str, Any]:
    """Run the `view` of `tesela.labs.NAME` on a state.

    The request has `name`, `lang`, `strings`, `state`, the `folder` of the data files
    and the names `available`. The reply has the `html` and the `files` it used, or
    the file that it `needs` first, or the `text` of a requested `download`.
    """
    progress.listen(lambda share: on_progress({"share": share}))
    ui = Ui(
        request["state"],
        name=request["name"],
        lang=request["lang"],
        strings=request["strings"],
        folder=Path(request["folder"]),
        available=request["available"],
    )
    try:
        with paused_collector():
            import_module(f"tesela.labs.{ui.name}").view(ui)
    except FileNeeded as needed:
        return {"needs": str(needed)}
    except Problem as problem:
        ui.add(h("p", str(problem), class_="lab-problem", role="alert"))
    if make := ui.downloads.get(request.get("download", "")):
        return {"text": make()}
    html = join_html(ui.root.children)
    return {"html": html, "files": ui.files_used, "restarts": ui.restarts}
