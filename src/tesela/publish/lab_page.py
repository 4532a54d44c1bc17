"""A widget as it stands in a page: its first state, drawn when the site is built."""

import json
from html import escape
from pathlib import Path
from typing import Any

from tesela.labs.runtime import checksum, draw
from tesela.publish.course import Course

FRAME = """\
<div class="lab tex2jax_ignore" id="{name}" data-lab="{name}" data-state="static" \
role="group" aria-labelledby="{name}-title" data-setup="{setup}">
<p class="lab-title" id="{name}-title">{title}</p>
<div class="lab-body">{body}</div>
<div class="lab-foot">
<span role="status"><noscript>{without_script}</noscript></span>
<progress aria-label="{progress}" hidden></progress>
<button type="button" data-action="cancel" hidden>{cancel}</button>
<button type="button" data-action="retry" hidden>{retry}</button>
<button type="button" data-action="reset" hidden>{reset}</button>
<button type="button" data-action="share" hidden>{share}</button>
</div>
</div>"""


def lab_request(course: Course, name: str, lang: str, data: Path) -> dict[str, Any]:
    """What drawing a widget takes, but for its state and where its files are."""
    files = (path for path in data.rglob("*") if path.is_file())
    return {
        "name": name,
        "lang": lang,
        "strings": course.strings("lab", lang) | course.strings(f"labs/{name}", lang),
        "available": sorted(path.relative_to(data).as_posix() for path in files),
    }


def lab_html(course: Course, name: str, lang: str, data: Path) -> str:
    """The widget's element, with all that its script needs to bring it to life."""
    request = lab_request(course, name, lang, data)
    first = draw({**request, "state": {}, "folder": data}, lambda _: None)
    known = {
        "request": request,
        "files": first["files"],
        "restarts": first["restarts"],
        "checksums": {file: checksum(data / file) for file in request["available"]},
    }
    setup = json.dumps(known, ensure_ascii=False)
    strings = {key: escape(text) for key, text in request["strings"].items()}
    # MyST would re-indent or trim the lines of a text box.
    body = first["html"].replace("\n", "&#10;")
    return FRAME.format_map(
        strings | {"name": name, "setup": escape(setup), "body": body}
    )
