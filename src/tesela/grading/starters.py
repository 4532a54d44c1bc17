"""From a marked solution to a starter, and whether a learner has touched it."""

import ast
import re
import warnings
from collections.abc import Sequence

from tesela.grading.messages import say
from tesela.text.languages import LANGUAGES

GAP = "...  # gap"
REGION = r"(?ms)^( *)# begin\n.*?^ *# end$\n?"
MARKER = r"(?m)^ *# (begin|end|wrong .*)$\n?"
WRONG = r"(?m)^# wrong ([\w-]+): (.+?) =>(?: (.*))?$"


def without_markers(solution: str) -> str:
    r"""A solution as a learner may read it.

    >>> without_markers("def one():\n    # begin\n    return 1\n    # end\n")
    'def one():\n    return 1\n'
    """
    return re.sub(MARKER, "", solution).strip() + "\n"


def make_template(solution: str) -> str:
    r"""Leave a gap for each marked region; one that is not indented just goes.

    >>> make_template("def one():\n    # begin\n    return 1\n    # end\n")
    'def one():\n    ...  # gap\n'
    """
    gapped = re.sub(REGION, lambda match: match[1] and f"{match[1]}{GAP}\n", solution)
    return re.sub(r"\n{4,}", "\n\n\n", without_markers(gapped))


def localize(code: str, langs: Sequence[str]) -> str:
    r"""Keep the `# es:` and `# ca:` comments of some languages, and label the gaps.

    >>> localize("# es: uno\n# ca: un\nx = 1\n", ["ca"])
    '# un\nx = 1\n'
    """
    code = re.sub(
        rf"(?m)^( *# )({'|'.join(LANGUAGES)}): (.*\n)",
        lambda match: match[1] + match[3] if match[2] in langs else "",
        code,
    )
    label = " / ".join(say("gap", lang) for lang in langs)
    return code.replace(GAP, f"...  # {label}")


def wrong_answers(solution: str) -> list[tuple[str, str]]:
    r"""For each `# wrong` line: the key of its question, and the spoiled code.

    >>> wrong_answers("x = 1\n# wrong size: 1 => 2\n")
    [('size', 'x = 2\n')]
    """
    code = without_markers(solution)
    answers = []
    for key, old, new in re.findall(WRONG, solution):
        if code.count(old) != 1:
            raise ValueError(f"{old!r} must occur exactly once in the solution")
        answers.append((key, code.replace(old, new)))
    return answers


def parse(code: str) -> ast.Module | None:
    """The tree of some code; None if it is not Python."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Such as "\w" with no r.
            return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def outline(code: str) -> str | None:
    """What code does, whatever its comments and spacing; None if it is not Python."""
    tree = parse("\n".join(line.rstrip() for line in code.split("\n")))
    try:
        return ast.dump(tree) if tree else None
    except RecursionError:
        return None


def is_untouched(code: str, starter: str) -> bool:
    r"""Whether code is empty, or is the starter but for comments and spacing.

    >>> is_untouched("def one():  \r\n    ...\r\n", "def one():\n    ...  # gap\n")
    True
    """
    return outline(code) in (outline(starter), outline(""))
