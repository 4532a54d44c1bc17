"""The page's Python, which may be newer than the grader's, and run what that cannot."""

import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import tesela

VERSION = (3, 14)
NAME = "{}.{}".format(*VERSION)
# Tesela is all that it takes from this Python's packages, as in the page.
LAUNCH = """\
import runpy, sys
sys.path.append(sys.argv.pop(1))
import tesela
sys.path.pop()
runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
"""
# How an older Python's error reads, with the line that a message quotes before it.
SIGNS = r"""(?mx)
    \{.*\}.* \n SyntaxError:\ f-string
  | \b(?i:r?f|fr)(["']) .* \{ [^{}\n]* (\1|\\) .* \} .* \n SyntaxError
  | \b(?i:r?f|fr)["'] .* \{ \n SyntaxError:\ unterminated
  | ^SyntaxError:\ multiple\ exception\ types
  | ^\s+ (type\ \w+(\[.*\])?\ *= | (def|class)\ \w+\[) .* \n SyntaxError
  | [\s(=]t(["']) .* \{.*\} .* \n SyntaxError
  | ^(Attribute|Import)Error:\ .* '(
        batched | sumprod | fma | binomialvariate | Placeholder | is_none | is_not_none
      | heap(ify|push|pop|pushpop|replace)_max | PatternError | kde | is_integer
      | override | TypeIs | ReadOnly | deprecated | from_number )'
  | ^AttributeError:\ module\ 'copy'\ has\ no\ attribute\ 'replace'
  | ^TypeError:\ (map|str\.replace)\(\)\ takes\ no\ keyword
"""


def is_newer() -> bool:
    return sys.version_info < VERSION


def is_missed_in(message: str) -> bool:
    """Whether a failure is the want of something that the page's Python has.

    >>> is_missed_in("AttributeError: module 'math' has no attribute 'sumprod'")
    True
    >>> is_missed_in("AttributeError: module 'math' has no attribute 'sumprd'")
    False
    """
    return bool(re.search(SIGNS, message))


def command() -> list[str] | None:
    """What runs a module of Tesela's in that version, if it is installed here."""
    program = shutil.which(f"python{NAME}")
    if program is None or not starts(program):
        return None
    return [program, "-I", "-B", "-c", LAUNCH, str(Path(tesela.__file__).parents[1])]


@cache
def starts(program: str) -> bool:
    """A version manager leaves a program of that name even where it runs nothing."""
    try:
        return subprocess.run([program, "-V"], capture_output=True).returncode == 0
    except OSError:
        return False
