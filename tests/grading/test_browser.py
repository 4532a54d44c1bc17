import json
import subprocess
import sys

import pytest

from tesela.grading.browser import handle

RIGHT = "def double(numbers):\n    return [n + n for n in numbers]\n"


@pytest.fixture
def check(exercise):
    def check(code, lang="es"):
        request = {"action": "check", "code": code, "lang": lang}
        request |= {"name": exercise.name, "files": exercise.files}
        reply = handle(json.loads(json.dumps(request)), lambda stage: None)
        json.dumps(reply, ensure_ascii=False).encode("utf-8")
        return reply

    return check


def run(code):
    return handle({"action": "run", "code": code, "lang": "es"}, lambda stage: None)


def body(*lines):
    return "def double(numbers):\n" + "".join(f"    {line}\n" for line in lines)


def test_a_right_answer_earns_the_points(check):
    reply = check(RIGHT)
    assert (reply["status"], reply["earned"], reply["points"]) == ("passed", 2, 2)


@pytest.mark.parametrize(
    ("lang", "message"),
    [
        ("es", "Entrada:  {}\nEsperado: [2, 4]\nObtenido: [1, 2]\n¿Por dos?"),
        ("ca", "Entrada:  {}\nEsperat:  [2, 4]\nObtingut: [1, 2]\nPer dos?"),
    ],
)
def test_a_failure_gives_input_expected_result_and_question(check, lang, message):
    reply = check(body("return numbers"), lang)
    assert reply["message"] == message.format("double([1, 2])")
    assert (reply["status"], reply["earned"]) == ("failed", 0)


def test_returning_the_example_fails_on_a_generated_input(check):
    assert check(body("return [2, 4]"))["question"] == "other"


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("x = 1\ndef double(numbers)\n    return 1", 2, "def double(numbers)"),
        ("x = 1\nreturn 2", 2, "return 2"),
        (body("x = 1", "return numbers[9]"), 3, "Esa posición no existe"),
        (body("import json", "return json.loads('{')"), 3, "json.loads('{')"),
        (body("return double(numbers)"), 2, "a sí misma"),
        (body("raise BaseException('no')"), 2, "BaseException: no"),
        (body("raise ValueError('\\ud800')"), 2, "ValueError: \\ud800"),
        (RIGHT + "oops", 3, "NameError"),
        (body("import sys", "sys.exit(0)"), 3, "«exit»"),
        (body("import os", "os._exit(0)"), 3, "«exit»"),
        (body("return input('?')"), 2, "«input»"),
        (body("print([2, 4])"), None, "«print»"),
        (body("x = 1"), None, "¿Falta un «return»?"),
        ("def doble(numbers):\n    return 1", None, "No encuentro «double»"),
        (body("numbers[:] = [2, 4]", "return numbers"), None, "ha modificado"),
        (body("numbers.append(numbers)", "return numbers"), None, "No he podido"),
    ],
)
def test_a_mishap_is_named_and_points_to_the_learners_line(check, code, line, words):
    reply = check(code)
    assert (reply["status"], reply["line"]) == ("failed", line)
    assert words in reply["message"]


def test_the_input_is_shown_as_it_was_before_the_call(check):
    assert "double([1, 2])" in check(body("numbers.clear()", "return []"))["message"]


def test_a_flood_of_printing_is_cut_and_does_no_harm(check, capsys):
    reply = check(RIGHT + "for _ in range(20_000): print('x' * 99)")
    assert reply["status"] == "passed"
    assert len(reply["output"]) < 10_100
    assert reply["output"].endswith("no se muestra]")
    assert capsys.readouterr().out == ""


def test_a_huge_result_gives_a_short_message(check):
    assert len(check(body("return [0] * 100_000"))["message"]) < 600


def test_only_a_run_enters_the_main_block(check):
    code = RIGHT + "if __name__ == '__main__':\n    print(double([4]))"
    assert run(code) == {
        "status": "ran",
        "message": "",
        "output": "[8]\n",
        "line": None,
    }
    assert check(code)["output"] == ""


def test_a_run_keeps_the_output_before_its_error():
    reply = run("print('hola')\n1 / 0")
    assert (reply["status"], reply["output"], reply["line"]) == ("error", "hola\n", 2)


@pytest.mark.parametrize(
    ("code", "start"),
    [
        ("print('sí', end=''); print('!')", "sí!\n"),
        ("import sys\nfor b in 'ñ'.encode(): sys.stdout.buffer.write(bytes([b]))", "ñ"),
        ("import sys; sys.stdout.close(); print(1, file=sys.stderr)", "1\n"),
        ("print('\\ud800')", "?\n"),
        ("for _ in range(30_000): print('x', end='')", "x" * 10_000 + "\n["),
    ],
    ids=["pieces", "bytes", "closed", "surrogate", "flood"],
)
def test_the_chunks_that_are_sent_make_up_the_output(code, start):
    sent = []
    reply = handle({"action": "run", "code": code, "lang": "es"}, sent.append)
    assert "".join(each["printed"] for each in sent[1:]) == reply["output"]
    assert reply["output"].startswith(start)
    assert len(reply["output"]) < 10_100


def test_a_print_is_sent_before_the_next_line_runs(monkeypatch):
    sent = []
    monkeypatch.setattr(sys, "sent", sent, raising=False)
    code = "import sys; print('a', end=''); assert sys.sent[-1] == {'printed': 'a'}"
    reply = handle({"action": "run", "code": code, "lang": "es"}, sent.append)
    assert reply["status"] == "ran"


def test_a_module_that_the_page_lacks_is_explained(check, monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setitem(sys.modules, "regex", None)
    assert "«regex» no está disponible en esta" in run("import regex")["message"]
    reply = check(body("import regex"), "ca")
    assert "«regex» no està disponible en aquesta" in reply["message"]
    assert reply["line"] == 2


def test_the_page_runs_code_as_python_would(check):
    code = "import pickle\nclass A: pass\npickle.dumps(A())\nprint(__file__)\n" + RIGHT
    assert run(code)["output"] == check(code)["output"] == "exercise.py\n"


def test_one_run_leaves_nothing_to_the_next():
    run("left = 1")
    assert run("left")["status"] == "error"


def test_the_browser_loads_only_quick_modules_of_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import tesela.grading.browser; "
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )
    assert loaded - sys.stdlib_module_names == {"tesela"}
    assert not loaded & {"dataclasses", "inspect", "subprocess", "threading"}


def test_a_name_that_a_module_lacks_is_explained():
    assert "no tiene el nombre" in run("from math import sqr")["message"]
