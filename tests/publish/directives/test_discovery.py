"""Adding a directive touches one file."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import tesela
from tests.sample_course import write_course

MODULE = """
from tesela.publish.directives.base import CourseDirective, markdown


class Shout(CourseDirective):
    names = ("shout",)
    required_arguments = 1

    def notebook(self):
        return markdown(self.arguments[0].upper())
"""


def test_a_new_module_is_all_that_a_directive_needs(tmp_path):
    package = shutil.copytree(Path(tesela.__file__).parent, tmp_path / "src/tesela")
    (package / "publish/directives/shout.py").write_text(MODULE, encoding="utf-8")
    lesson = write_course(tmp_path).root / "lessons/es/05-loud.md"
    lesson.write_text("# Alto\n\n```{shout} hola\n```\n", encoding="utf-8")
    subprocess.run(
        [sys.executable, "-m", "tesela", "lessons", "05"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(package.parent)},
        check=True,
    )
    cells = json.loads(lesson.with_suffix(".ipynb").read_bytes())["cells"]
    assert [cell["source"] for cell in cells] == [["# Alto"], ["HOLA"]]
