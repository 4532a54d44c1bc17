"""The two steps of the grading workflow that `tesela check` does not do.

python -m tesela.grading.workflow needs           # packages to install
python -m tesela.grading.workflow summary FILE    # `tesela check --json` as Markdown
"""

import json
import sys
from pathlib import Path

from tesela.grading.catalog import load_exercises
from tesela.grading.handin.attempts import packages
from tesela.grading.handin.finder import HandIn
from tesela.grading.messages import default_language
from tesela.grading.report import markdown_report


def needed_packages(folder: Path) -> list[str]:
    """What the attempts in a course need beyond the plain install."""
    needs: set[str] = set()
    with HandIn(load_exercises(folder)) as hand_in:
        hand_in.add(folder.absolute().parent)
        for name, attempts in hand_in.attempts.items():
            for attempt in attempts:
                needs.update(packages(hand_in.exercises[name], attempt))
    return sorted(needs)


def main(arguments: list[str]) -> None:
    match arguments:
        case ["needs"]:
            text = "".join(f"{name}\n" for name in needed_packages(Path("exercises")))
        case ["summary", file]:
            grades = json.loads(Path(file).read_text(encoding="utf-8-sig"))
            text = markdown_report(grades, default_language())
        case _:
            sys.exit(__doc__)
    sys.stdout.buffer.write(text.encode("utf-8"))


if __name__ == "__main__":
    main(sys.argv[1:])
