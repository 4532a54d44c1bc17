import shutil

from nbclient import NotebookClient
from nbformat import v4

from tesela import locations
from tesela.grading import notebook
from tesela.publish.course.folder import Course
from tesela.publish.directives.exercise import SetExercise
from tesela.publish.myst.blocks import Block

CLASS = """\
import math


class Box:
    def __init__(self, size):
        self.size = size

    @property
    def side(self):
        # begin
        return math.sqrt(self.size)
        # end
"""
CLASS_CHECKS = """\
def side(box):
    return box.side

def check(code, random):
    code.Box(4).then(side).gives(2, "twice")
"""


def exercise_cells(course, name, lang):
    block = Block("exercise", name, "", range(2))
    return [cell.node for cell in SetExercise.cells(course, block, lang)]


def test_a_kernel_and_its_state_survive_every_attempt(folder, hasty, add_exercise):
    course = Course(folder.parent)
    starter, check = exercise_cells(course, hasty.name, "es")
    add_exercise("08_box", CLASS_CHECKS, CLASS)
    box, box_check = exercise_cells(course, "08_box", "es")
    define = "def double(numbers):\n    "
    story = [
        ("kept = 42", check, "No encuentro «double»"),
        (starter.source, check, "Cuando quieras"),
        (define + "return numbers[5]", check, "línea 2 de tu código:\n    return n"),
        (define + "while True: numbers = []", check, "He detenido"),
        (define + "exit()", check, "«exit»"),
        (define + "import os; os._exit(1)", check, "«exit»"),
        (define + "return input()", check, "«input»"),
        (define + "return [n * kept // 21 for n in numbers]", check, "¡Correcto!"),
        (box.source, box_check, "Cuando quieras"),
        (box.source.replace("...", "return self.size / 2"), box_check, "¡Correcto!"),
    ]
    sources = [source for code, cell, _ in story for source in (code, cell.source)]
    book = v4.new_notebook(cells=[v4.new_code_cell(source) for source in sources])
    lessons = folder.parent / "lessons" / "es"
    lessons.mkdir(parents=True)
    NotebookClient(book, timeout=120).execute(cwd=lessons)
    for cell, (_, _, words) in zip(book.cells[1::2], story, strict=True):
        assert {output.name for output in cell.outputs} == {"stdout"}
        assert words in "".join(output.text for output in cell.outputs)


def test_a_downloaded_notebook_finds_the_installed_course(folder, monkeypatch):
    package = folder.parent / "site-packages" / "tesela"
    shutil.move(folder, package / "course" / "exercises")
    monkeypatch.setattr(locations, "PACKAGE", package)
    assert notebook.find_exercise("07_double").title("es") == "Doble es"
    assert notebook.find_exercise("07_other") is None
