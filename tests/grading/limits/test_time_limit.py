import signal
import sys

import pytest

from tesela.grading.checker import grade
from tesela.grading.checking.learner import Learner
from tesela.grading.limits import time_limit

LOOPS = {
    "plain": "while True:\n        numbers = list(numbers)",
    "catching everything": "while True:\n        try:\n"
    "            while True: numbers = list(numbers)\n"
    "        except:\n            numbers = []",
    "catching in a caller": "def spin():\n        while True: list(numbers)\n"
    "    while True:\n        try: spin()\n        except: pass",
}


@pytest.mark.parametrize("alarm", sorted({time_limit.HAS_ALARM, False}))
@pytest.mark.parametrize("loop", LOOPS)
def test_an_endless_loop_is_stopped_with_or_without_an_alarm_signal(
    hasty, monkeypatch, loop, alarm
):
    monkeypatch.setattr(time_limit, "HAS_ALARM", alarm)
    before = signal.getsignal(signal.SIGTERM), sys.gettrace(), sys.stdout
    learner = Learner("es", f"def double(numbers):\n    {LOOPS[loop]}")
    outcome = grade(hasty, learner, time_limit.run_limited)
    assert outcome["question"] == "timeout"
    assert outcome["message"].startswith("Entrada:  double([1, 2])\nMira la línea")
    assert "0,5 s" in outcome["message"]
    assert (signal.getsignal(signal.SIGTERM), sys.gettrace(), sys.stdout) == before


@pytest.mark.skipif(not time_limit.HAS_ALARM, reason="needs an alarm signal")
def test_a_runaway_regular_expression_is_stopped(hasty):
    learner = Learner("es", "import re\nre.match('(a+)+b', 'a' * 60)")
    assert grade(hasty, learner, time_limit.run_limited)["question"] == "timeout"


def test_a_slow_import_is_not_taken_for_an_endless_loop(hasty, tmp_path, monkeypatch):
    (tmp_path / "slow_module.py").write_text("import time; time.sleep(1)", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    learner = Learner("es", f"import slow_module\n{hasty.solution('es')}")
    assert grade(hasty, learner, time_limit.run_limited)["status"] == "passed"
