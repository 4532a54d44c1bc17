"""Where the course lives on the web, when that is known."""

import os
import re
from urllib.parse import quote

from tesela.publish.course.folder import Course, CourseError
from tesela.publish.course.settings import read_yaml

GITHUB = "https://github.com/"
REPOSITORY = re.compile(
    rf"(?:{re.escape(GITHUB)})?([\w-]+/[\w.-]+?)(?:\.git)?/?", re.ASCII
)


def _setting(course: Course, section: str, name: str) -> str:
    settings = read_yaml(course.root / "_config.yml")
    return str((settings.get(section) or {}).get(name) or "")


def repository(course: Course) -> str | None:
    """The repository's address, as `https://github.com/OWNER/NAME`."""
    given = _setting(course, "repository", "url") or os.getenv("GITHUB_REPOSITORY")
    if not given:
        return None
    match = REPOSITORY.fullmatch(given)
    if not match:
        raise CourseError(
            f"the repository {given!r} is not of the form {GITHUB}OWNER/NAME: "
            "mend repository.url in _config.yml"
        )
    return GITHUB + match[1]


def site_address(course: Course) -> str | None:
    """The published site's address, ending in "/"."""
    if custom := _setting(course, "html", "baseurl"):
        return custom.rstrip("/") + "/"
    address = repository(course)
    if address is None:
        return None
    owner, name = address.removeprefix(GITHUB).split("/")
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def page_links(course: Course, lang: str, name: str) -> dict[str, str]:
    """A page's `repository`, `edit` and `binder` links; none without an address."""
    address = repository(course)
    if address is None:
        return {}
    branch = _setting(course, "repository", "branch") or "main"
    path = f"lessons/{lang}/{name}"
    image = f"{address.removeprefix(GITHUB)}/{quote(branch, safe='')}"
    return {
        "repository": address,
        "edit": f"{address}/edit/{quote(branch)}/{path}.md",
        "binder": f"https://mybinder.org/v2/gh/{image}?urlpath=lab/tree/{path}.ipynb",
    }
