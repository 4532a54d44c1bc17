import shutil

import pytest

from tesela.grading.authoring.marks import make_template
from tesela.grading.catalog import ExerciseError, load_exercise
from tesela.grading.generate import generate


def rename_argument(folder):
    path = folder / "solutions/07_double.py"
    text = path.read_text(encoding="utf-8").replace("numbers", "values")
    path.write_text(text, encoding="utf-8")


def test_a_starter_has_one_language_and_no_answer(exercise):
    assert exercise.starter("ca") == (
        "def double(numbers):\n"
        "    # El doble, també.\n"
        "    ...  # Escriu aquí el teu codi\n"
    )
    assert not any("2 * number" in text for text in exercise.files.values())


def test_a_helper_of_the_solution_is_left_out():
    solution = (
        "# begin\nX = 1\n# end\n\n\ndef f():\n    # begin\n    return X\n    # end\n"
    )
    assert make_template(solution) == "def f():\n    ...  # gap\n"


def test_an_untouched_file_follows_its_solution(folder):
    own = folder / "07_double.py"
    own.write_bytes(b"\xef\xbb\xbf" + own.read_bytes().replace(b"\n", b" \r\n"))
    rename_argument(folder)
    assert generate(folder, "07_double")
    assert "def double(values)" in own.read_text(encoding="utf-8")


@pytest.mark.parametrize("work", [b"    return 1\n", b"# una idea\n", b"# \xf1\n"])
def test_generating_never_overwrites_work(folder, work):
    own = folder / "07_double.py"
    own.write_bytes(saved := own.read_bytes() + work)
    rename_argument(folder)
    for _ in range(2):
        assert not generate(folder, "07_double")
    assert own.read_bytes() == saved
    assert "values" in load_exercise(folder, "07_double").starter("es")


def test_a_solution_that_fails_its_checks_is_refused(add_exercise):
    solution = "def double(numbers):\n    # begin\n    return []\n    # end\n"
    with pytest.raises(ExerciseError, match="the solution fails"):
        add_exercise(solution=solution)


def test_without_solutions_there_are_still_starters(folder, exercise):
    shutil.rmtree(folder / "solutions")
    handed_out = load_exercise(folder, "07_double")
    assert handed_out.solution("es") is None
    assert handed_out.starter("es") == exercise.starter("es")
