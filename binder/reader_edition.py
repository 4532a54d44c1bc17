"""Turns the notebooks of a Binder image into the reader's edition, in place."""

import os
import subprocess
from pathlib import Path

from tesela.publish.course.address import GITHUB, site_address
from tesela.publish.course.folder import Course
from tesela.publish.notebooks.edition import reader_notebook

# Binder does not say which repository it is building, but its clone knows.
origin = subprocess.run(
    ["git", "remote", "get-url", "origin"], capture_output=True, encoding="utf-8"
).stdout.strip()
if origin.startswith(GITHUB):
    os.environ.setdefault("GITHUB_REPOSITORY", origin)

address = site_address(Course(Path.cwd()))
for notebook in Path("lessons").glob("*/*.ipynb"):
    notebook.write_text(reader_notebook(notebook, address), encoding="utf-8")
