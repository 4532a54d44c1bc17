"""For authors: `python -m tesela.grading.generate [NAME or LESSON...]`.

Writes each exercise's starter and recorded answers, from its solution.
"""

import hashlib
import json
import sys
from pathlib import Path

from tesela.grading import catalog
from tesela.grading.authoring.recording import record
from tesela.grading.catalog import ExerciseError, read_text
from tesela.locations import EXERCISES, courses_around


def generate(folder: Path, name: str) -> bool:
    """Write an exercise's files; False if `NAME.py` was kept, as it holds work."""
    exercise = record(folder, name)
    generated, own = folder / catalog.GENERATED.format(name), folder / f"{name}.py"
    text, starter = exercise.learner_file(), exercise.template
    # The digest of the file last written tells it from one with any work in it,
    # even a comment.
    known = {digest(text)}
    if generated.exists():
        known.add(json.loads(read_text(generated)).get("digest"))
    found = own.read_text("utf-8-sig", errors="replace") if own.exists() else text
    replaceable = digest(found) in known
    if replaceable:
        own.write_text(text, encoding="utf-8", newline="\n")
    content = {"starter": starter, "digest": digest(text), "answers": exercise.answers}
    generated.parent.mkdir(exist_ok=True)
    dumped = json.dumps(content, ensure_ascii=False, indent=1)
    generated.write_text(dumped + "\n", encoding="utf-8", newline="\n")
    return replaceable


def digest(text: str) -> str:
    """A fingerprint of a text that ignores the spaces at the ends of its lines."""
    lines = [line.rstrip() for line in text.strip().split("\n")]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def main(wanted: list[str]) -> int:
    folders = [each / "exercises" for each in courses_around(EXERCISES, Path.cwd())]
    names = catalog.exercise_names(folders[0], wanted) if folders else []
    if not names:
        print("No such exercise in exercises/statements.", file=sys.stderr)
        return 2
    failures = 0
    for name in names:
        try:
            replaced = generate(folders[0], name)
            print(name if replaced else f"{name} (kept {name}.py: it holds work)")
        except ExerciseError as error:
            print(error, file=sys.stderr)
            failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
