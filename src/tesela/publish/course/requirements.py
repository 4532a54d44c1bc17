"""Finds what a command needs and lacks, and says how to get it."""

import json
import re
import shutil
import subprocess
import sys
from importlib import metadata
from urllib.parse import urlsplit
from urllib.request import url2pathname

from tesela.messages import explain
from tesela.publish.course.folder import Course, CourseError

NODE_INSTALLERS = {
    "win32": "winget install OpenJS.NodeJS.LTS",
    "darwin": "brew install node",
}


def extra_packages(extra: str) -> list[str]:
    """The packages of one of the project's extras.

    >>> "jupyter-book" in extra_packages("site")
    True
    """
    return [
        re.split(r"[^\w.-]", requirement)[0]
        for requirement in metadata.requires("tesela") or []
        if re.search(rf"extra == .{extra}.", requirement)
    ]


def install_command(extra: str, origin: str | None) -> str:
    """The command that adds an extra, from where pip recorded that Tesela came.

    The name alone would fetch whatever a stranger has published under it.

    >>> install_command("site", '{"url": "file:///t.whl", "archive_info": {}}')
    'python -m pip install "tesela[site] @ file:///t.whl"'
    """
    source = json.loads(origin or "{}")
    if "url" not in source:
        return f'python -m pip install ".[{extra}]"'
    url = source["url"]
    if source.get("dir_info", {}).get("editable"):
        return f'python -m pip install -e "{url2pathname(urlsplit(url).path)}[{extra}]"'
    if vcs := source.get("vcs_info"):
        # The pip that comes with Python 3.11 refuses such an address without a host.
        url = url.replace("file:///", "file://localhost/")
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return f'python -m pip install "tesela[{extra}] @ {url}"'


def require_extra(extra: str) -> None:
    """Fail unless every package of an extra is installed."""
    for package in extra_packages(extra):
        try:
            metadata.distribution(package)
        except metadata.PackageNotFoundError:
            origin = metadata.distribution("tesela").read_text("direct_url.json")
            command = install_command(extra, origin)
            message = explain("no_extra", package=package, command=command)
            raise CourseError(message) from None


def require_node_packages(course: Course) -> None:
    """Install the course's npm packages, unless they are there."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        command = NODE_INSTALLERS.get(sys.platform, "sudo apt install nodejs npm")
        raise CourseError(explain("no_node", command=command))
    # npm writes this file last, so an interrupted installation does not have it.
    needed = [".package-lock.json"]
    needed += json.loads((course.root / "package.json").read_bytes())["dependencies"]
    if all((course.root / "node_modules" / name).exists() for name in needed):
        return
    print(explain("npm_installing"), flush=True)
    install = [npm, "ci", "--omit=dev", "--ignore-scripts"]
    if subprocess.run(install, cwd=course.root).returncode:
        raise CourseError(explain("npm_failed"))
