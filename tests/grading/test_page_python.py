"""What passes in the page is never failed for the grader's Python, or for its clock."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tesela.grading import page_python

ROOT = Path(__file__).parents[2]
RIGHT = "def double(numbers):\n    return [n + n for n in numbers]\n"
FILE = "ana/07_double.py"
NEWEST = "try:\n    pass\nexcept KeyError, ValueError:\n    pass"
NEWER = [
    'd = {"a": 1}\nf"{d["a"]}"',
    'f"{" ".join("ab")}"',
    "f\"{'\\n'.join('ab')}\"",
    "from itertools import batched",
    "import math\nmath.sumprod([1], [2])",
    "type Pair = tuple[str, str]",
    "def first[T](items: list[T]): ...",
    NEWEST,
]
older = pytest.mark.skipif(not page_python.is_newer(), reason="this is the page's own")


def export(code):
    records = {"07_double": {"code": code, "solved": code}}
    return json.dumps({"format": "tesela-progress", "version": 1, "exercises": records})


@pytest.fixture
def alone(monkeypatch):
    monkeypatch.setattr(page_python, "command", lambda: None)


def test_the_version_is_the_one_that_the_page_and_the_workflow_have():
    lock = json.loads((ROOT / "node_modules/pyodide/pyodide-lock.json").read_bytes())
    assert lock["info"]["python"].startswith(f"{page_python.NAME}.")
    workflow = (ROOT / ".github/workflows/grade.yml").read_text(encoding="utf-8")
    assert page_python.NAME in workflow.split()


@pytest.mark.skipif(not page_python.command(), reason="the page's Python is missing")
@pytest.mark.parametrize("newer", NEWER)
def test_newer_code_is_graded_by_the_newer_python(graded, write, newer):
    assert graded(write(FILE, f"{newer}\n{RIGHT}"))[1]["earned"] == 2
    _, grade, _ = graded(write(FILE, f"{newer}\n{RIGHT.replace('n + n', 'n')}"))
    assert grade["status"] == "failed" and "¿Por dos?" in grade["message"]


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="most of it is not new here")
@pytest.mark.parametrize("newer", NEWER)
def test_without_it_newer_code_is_not_graded(graded, write, alone, newer):
    status, grade, _ = graded(write(FILE, f"{newer}\n{RIGHT}"))
    assert (status, grade["status"]) == (3, "not graded")
    assert "«python3.14»" in grade["message"]


@older
def test_an_error_in_what_the_page_passed_is_not_graded(graded, write, alone):
    file = write("ana/tesela-progress.json", export(f"import annotationlib\n{RIGHT}"))
    assert graded(file)[1]["status"] == "not graded"
    file = write("ana/tesela-progress.json", export(RIGHT.replace("n + n", "n")))
    assert graded(file)[1]["status"] == "failed"


@pytest.mark.parametrize("slip", ['f"{1"', "import math\nmath.sumprd", "if 1 print()"])
def test_a_slip_still_fails(graded, write, alone, slip):
    assert graded(write(FILE, f"{slip}\n{RIGHT}"))[1]["status"] == "failed"


def test_annotations_are_not_evaluated(graded, write, alone):
    code = RIGHT.replace("(numbers)", "(numbers: List[int])")
    assert graded(write(FILE, code))[1]["status"] == "passed"


def test_a_hand_in_has_the_pages_time(graded, write, hasty):
    _, grade, _ = graded(write("ana/07_hasty.py", "while True: pass"))
    assert hasty.page_seconds == 1 and "tras 1 s" in grade["message"]


@pytest.mark.parametrize(
    "work",
    ["my-notebooks/es/04-bpe.ipynb", "lessons/ca/04-bpe.ipynb", "exercises/04_a.py"],
)
def test_git_ignores_no_work(write, tmp_path, work):
    write(".gitignore", (ROOT / ".gitignore").read_bytes())
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    assert subprocess.run(["git", "check-ignore", work], cwd=tmp_path).returncode == 1
