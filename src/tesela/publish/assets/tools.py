"""Runs the programs that the build depends on."""

import subprocess
from pathlib import Path

from tesela.messages import explain
from tesela.publish.course.folder import CourseError


def run(*command: str | Path, text: str = "", folder: Path | None = None) -> str:
    """What a program prints when it is given `text`; if it fails, its complaint."""
    try:
        done = subprocess.run(
            command,
            input=text,
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        detail = str(error)
    else:
        if done.returncode == 0:
            return done.stdout
        detail = (done.stderr or done.stdout).strip()
    # Node.js follows a program's complaint with a traceback of its own.
    detail = detail.partition("\nnode:")[0][-1000:]
    name = " ".join(Path(part).name for part in command[:3])
    raise CourseError(explain("tool_failed", command=name, detail=detail))
