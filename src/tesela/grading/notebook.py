"""The check under an exercise's cell in a notebook."""

import ast
import inspect
import sys
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from tesela.grading.catalog import (
    Exercise,
    exercise_folders,
    exercise_names,
    load_exercise,
)
from tesela.grading.checker import run_trial, warm_up
from tesela.grading.checking.calls import Trial
from tesela.grading.checking.learner import Learner
from tesela.grading.checking.starters import is_untouched
from tesela.grading.limits import memory
from tesela.grading.limits.time_limit import run_limited
from tesela.grading.messages import say
from tesela.grading.report import MARKS
from tesela.text.languages import check_language


def grade(name: str, lang: str) -> None:
    """Check what the calling notebook has defined, and print how it went."""
    check_language(lang)
    namespace = sys._getframe(1).f_globals
    exercise = find_exercise(name)
    if exercise is None:
        print(say("unknown", lang, name=name))
    elif is_unstarted(exercise.template, namespace):
        print(say("untouched cell", lang))
    else:
        warm_up(exercise)
        trial = Trial(exercise, Learner(lang, namespace=namespace))
        outcome = run_trial(trial, run_confined)
        print(MARKS[outcome["status"]], say(outcome["status"], lang).capitalize())
        print(outcome["message"])


def run_confined(function: Callable[[], None], seconds: float) -> None:
    # A kernel that runs out of memory takes the learner's variables with it.
    with memory.capped(memory.allowance(with_packages=True)):
        run_limited(function, seconds)


def find_exercise(name: str) -> Exercise | None:
    """Look in the course around the notebook, then in the one that is installed."""
    for folder in exercise_folders():
        if name in exercise_names(folder):
            return load_exercise(folder, name)
    return None


def is_unstarted(starter: str, namespace: dict[str, Any]) -> bool:
    """Whether every function of the starter is defined just as it was given."""
    for function, node in pair_functions(ast.parse(starter).body, namespace):
        try:
            source = textwrap.dedent(inspect.getsource(function))
        except (OSError, TypeError):
            return False
        if not is_untouched(source, ast.unparse(node)):
            return False
    return True


def pair_functions(
    nodes: list[ast.stmt], scope: Any
) -> Iterator[tuple[Any, ast.FunctionDef]]:
    """Each function and method of a starter, beside what now bears its name."""
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            function = scope.get(node.name)
            yield getattr(function, "fget", function), node
        elif isinstance(node, ast.ClassDef):
            members = getattr(scope.get(node.name), "__dict__", {})
            yield from pair_functions(node.body, members)
