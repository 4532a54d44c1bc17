"""An attempt runs as Python would run it, within limits, and leaves nothing behind."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tesela.grading.catalog import load_exercise
from tesela.grading.handin.attempts import Attempt
from tesela.grading.limits import memory
from tesela.grading.process import grade_apart

OWN = "exercises/07_double.py"
RIGHT = "def double(numbers):\n    return [n + n for n in numbers]\n"
on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux can promise it"
)
SCRIPTS = {
    "file": "import pathlib\nassert pathlib.Path(__file__).name == '07_double.py'",
    "buffer": "import sys\nsys.stdout.buffer.write(sys.stdout.encoding.encode())",
    "helper": "from mine import K",
    "data": "assert open('mine.py').read()",
    "coding": "# -*- coding: latin-1 -*-\nassert ord('ñ') == 241",
    "arguments": "import argparse\nargparse.ArgumentParser().parse_args()",
    "source": "import inspect\ndef f(): pass\nassert 'pass' in inspect.getsource(f)",
    "pickle": "import dataclasses, pickle\n@dataclasses.dataclass\nclass A:\n"
    "    x: 'int'\nassert pickle.loads(pickle.dumps(A(1))) == A(1)",
    "pool": "import multiprocessing as m\np = m.Process(target=int)\np.start()\n"
    "p.join()\nassert p.exitcode == 0",
}
# One child stays, one leaves the session, and one is orphaned as well.
SPAWN = """\
import os, subprocess, time
pids = [subprocess.Popen(["sleep", "600"], start_new_session=new).pid for new in (0, 1)]
pids.append(int(subprocess.check_output(
    "sleep 600 > /dev/null & echo $!", shell=True, start_new_session=True)))
open("pids.part", "w").write(" ".join(map(str, pids)))
os.rename("pids.part", "pids")
"""


@pytest.mark.parametrize("script", SCRIPTS)
def test_what_python_runs_passes(graded, write, folder, script):
    write("exercises/mine.py", "K = 2")
    path = write(OWN, f"{SCRIPTS[script]}\n{RIGHT}".encode("latin-1"))
    subprocess.run([sys.executable, "-B", path], cwd=folder, check=True)
    _, grade, report = graded()
    assert grade["status"] == "passed", grade["message"]
    assert bool(report["skipped"]) == (script != "helper")
    assert not (folder / "__pycache__").exists()


@pytest.mark.parametrize(
    "start", ["import pytest\n", "def double(_): import pytest\n#"]
)
def test_a_missing_need_is_a_status_of_its_own(
    graded, write, add_exercise, without, start
):
    add_exercise(settings="needs = ['pytest']")
    write(OWN, start + (RIGHT if "#" not in start else ""))
    without("pytest")
    status, grade, _ = graded()
    assert (status, grade["status"], grade["earned"]) == (3, "not graded", 0)
    assert "pip install pytest" in grade["message"]


def test_a_missing_corpus_is_not_a_failure_but_a_misspelt_module_is(graded, write):
    write(OWN, "from tesela import corpora\nraise corpora.CorpusUnavailable('x')")
    assert graded()[1]["status"] == "not graded"
    write(OWN, "import colections")
    status, grade, _ = graded()
    assert (status, "«colections»" in grade["message"]) == (1, True)


@on_linux
@pytest.mark.parametrize(
    "code",
    ["out = [1]\nwhile out: out += out", "out = []\nwhile 1: out += ['x' * len(out)]"],
)
def test_memory_is_capped(graded, write, add_exercise, code):
    add_exercise(settings="seconds = 60")
    write(OWN, code)
    message = graded()[1]["message"]
    assert ("línea 2" in message, "demasiada memoria" in message) == (True, True)


@on_linux
def test_the_cap_is_lifted_afterwards():
    # More than any heap that earlier tests have freed, and that could be reused.
    size = psutil.Process().memory_info().data + 10**8
    with memory.capped(10**7), pytest.raises(MemoryError):
        bytes(size)
    assert len(bytes(size)) == size


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a job instead")
def test_without_a_cap_a_watcher_ends_the_process():
    code = (
        "import sys; from tesela.grading.limits import memory\n"
        "sys.platform = 'freebsd'\n"
        "memory.cap_process(10**7); kept = b'x' * 10**9; import time; time.sleep(60)"
    )
    # On Linux a process starts with its parent's peak, so a small one goes between.
    relay = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"
    command = [sys.executable, "-c", relay, sys.executable, "-c", code]
    run = subprocess.run(command, capture_output=True, check=False)
    assert (run.returncode, run.stderr) == (1, b"")


def test_torch_fits_under_the_cap(tmp_path):
    exercise = load_exercise(Path(__file__).parents[2] / "exercises", "15_masked_max")
    if (code := exercise.solution("es")) is None:
        pytest.skip("the course was handed out without solutions")
    attempt = Attempt(exercise.name, "a.py", tmp_path / "a.py", code)
    assert grade_apart(exercise, attempt, "es")["status"] == "passed"


def survivors(folder):
    pids = [int(pid) for pid in (folder / "pids").read_text(encoding="utf-8").split()]
    assert len(pids) == 3
    return [pid for pid in pids if psutil.pid_exists(pid)]


@on_linux
@pytest.mark.parametrize(
    ("ending", "code"),
    [(RIGHT, 0), ("os.fork()\n" + RIGHT, 0), ("while 1: pass", 1), ("os.abort()", 1)],
)
def test_no_process_outlives_the_check(graded, write, folder, ending, code):
    write(OWN, SPAWN + ending)
    assert graded()[0] == code
    assert survivors(folder) == []


@on_linux
def test_no_process_outlives_an_interrupt(write, folder, add_exercise):
    add_exercise(settings="seconds = 600")
    write(OWN, SPAWN + "time.sleep(600)")
    code = (
        "import signal, sys, tesela.cli\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sys.exit(tesela.cli.main(['check']))"
    )
    with subprocess.Popen([sys.executable, "-c", code]) as check:
        while not (folder / "pids").exists() and check.poll() is None:
            time.sleep(0.05)
        check.send_signal(signal.SIGINT)
    assert (check.returncode, survivors(folder)) == (130, [])
