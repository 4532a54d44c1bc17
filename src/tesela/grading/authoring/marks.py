"""What the marks in a solution stand for: gaps, and wrong answers."""

import re

from tesela.grading.checking.starters import GAP, without_markers

REGION = r"(?ms)^( *)# begin\n.*?^ *# end$\n?"
WRONG = r"(?m)^# wrong ([\w-]+): (.+?) =>(?: (.*))?$"


def make_template(solution: str) -> str:
    r"""Leave a gap for each marked region; one that is not indented just goes.

    >>> make_template("def one():\n    # begin\n    return 1\n    # end\n")
    'def one():\n    ...  # gap\n'
    """
    gapped = re.sub(REGION, lambda match: match[1] and f"{match[1]}{GAP}\n", solution)
    return re.sub(r"\n{4,}", "\n\n\n", without_markers(gapped))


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
