"""One store of messages, and errors in the language of whoever meets them."""

import ast
import re
import subprocess
import sys

import pytest

import tesela
from tesela import corpora, notebook
from tesela.grading.browser import handle
from tesela.locations import PACKAGE, packaged_course
from tesela.messages import strings
from tesela.publish.course.folder import Course, CourseError
from tesela.subword.budget import StoppedEarly, VocabularyTooSmall
from tesela.subword.formats.tokenizer_json import from_json
from tesela.subword.parts import TokenizerFileError
from tesela.text.arguments import as_texts
from tesela.text.batches import in_batches
from tesela.text.vocabulary import UnknownId, decode, encode

ERRORS = strings("errors", "en")
LIBRARY = [
    path
    for layer in ("text", "subword", "models", "corpora", "notebook")
    for path in sorted((PACKAGE / layer).rglob("*.py"))
]
WORDING = ("explain", "unsupported")
# Their third argument is the key of what was wanted.
READERS = (
    "refuse",
    "as_iterable",
    "as_list",
    "as_tokens",
    "as_token_lists",
    "in_order",
)
MISTAKES = [
    (
        lambda: tesela.train("la sal", "byte-bpe", 3),
        VocabularyTooSmall,
        ("is too small", "es demasiado pequeño", "és massa petit"),
    ),
    (lambda: decode([9], {}), UnknownId, ("unknown id 9", "el id 9", "l'id 9")),
    (
        lambda: encode("la sal", {}),
        TypeError,
        ("a list of tokens", "una lista de tokens", "una llista de tokens"),
    ),
    (
        lambda: as_texts([1]),
        TypeError,
        ("an item of texts is of", "un elemento de texts es", "un element de texts és"),
    ),
    (lambda: in_batches([], 0), ValueError, ("1 or more", "1 o más", "1 o més")),
    (lambda: corpora.ntrex("xx"), ValueError, ("unknown", "no conozco", "no conec")),
    (
        lambda: from_json('{"model": {}, "version": "7"}'),
        TokenizerFileError,
        ("the version '7'", "no se admite la versión", "no s'admet la versió"),
    ),
]


def called(node):
    return ast.unparse(node.func) if isinstance(node, ast.Call) else None


def words_in(node):
    parts = (part.value for part in ast.walk(node) if isinstance(part, ast.Constant))
    return "".join(map(str, parts))


def untranslated(source):
    """The words of each error or warning that does not come from the store."""
    nodes = list(ast.walk(ast.parse(source)))
    values = {
        ast.unparse(n.targets[0]): n.value for n in nodes if type(n) is ast.Assign
    }

    def is_worded(node):
        node = values.get(ast.unparse(node), node)
        if called(node) in (*WORDING, "KeyError"):  # A KeyError holds only the key.
            return True
        return bool(called(node) and node.args) and is_worded(node.args[0])

    said = [node.exc for node in nodes if isinstance(node, ast.Raise) and node.exc]
    said += [node for node in nodes if called(node) in ("warn", "warnings.warn")]
    said = [node for node in said if not is_worded(node)]
    readers = (n for n in nodes if str(called(n)).startswith(("as_", *READERS)))
    read = (part for node in readers for part in node.args)
    said += [part for part in read if " " in words_in(part)]
    return list(map(words_in, said))


def test_the_library_raises_and_warns_only_in_translated_words():
    found = {path: untranslated(path.read_bytes()) for path in LIBRARY}
    left = {path.name: lines for path, lines in found.items() if lines}
    # Lesson 15 shows this one as it is, and a reader refuses the size before it.
    assert left == {"batches.py": ["size must be 1 or more, not "]}


@pytest.mark.parametrize(
    "code",
    [
        "raise ValueError('no')",
        "e = OSError(f'{1}!'); raise e",
        "warnings.warn('no')",
        "as_list(row, f'a row of {name}')",
    ],
)
def test_words_written_in_place_are_caught(code):
    assert len(untranslated(code)) == 1


def test_every_key_in_use_has_a_message_and_fills_its_blanks():
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    nodes = [node for tree in trees for node in ast.walk(tree)]
    for node in nodes:
        place = 0 if called(node) in WORDING else 2 if called(node) in READERS else None
        keys = [] if place is None else node.args[place:]
        for key in (key.value for key in keys if isinstance(key, ast.Constant)):
            blanks = set(re.findall(r"{(\w+)", ERRORS[key]))
            given = {keyword.arg for keyword in node.keywords}
            assert place or None in given or blanks == given, key
    used = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert ERRORS.keys() <= used


@pytest.mark.parametrize(("mistake", "kind", "words"), MISTAKES)
def test_an_error_is_in_english_until_a_lesson_is_set_up(mistake, kind, words):
    for lang, expected in zip((None, "es", "ca"), words, strict=True):
        if lang:
            notebook.set_language(lang)
        with pytest.raises(kind, match=expected):
            mistake()


def test_a_warning_is_in_the_lessons_language():
    notebook.setup("ca")
    with pytest.warns(StoppedEarly, match="abans d'hora"):
        tesela.train("sí", "bpe", 50)


def test_the_editor_speaks_the_pages_language_and_leaves_the_library_as_it_was():
    request = {"action": "run", "code": "import tesela; tesela.words(1)", "lang": "ca"}
    reply = handle(request, lambda _: None)
    assert "TypeError: text és de tipus int, però ha de ser" in reply["message"]
    with pytest.raises(TypeError, match="but must be"):
        tesela.words(1)


def write_table(course, name, text):
    (course / "book/translations").mkdir(parents=True, exist_ok=True)
    (course / f"book/translations/{name}.toml").write_text(text, encoding="utf-8-sig")


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("site", "[es]", "2 puntos"),
        ("checker", '[es]\nhint = "Ayuda"', "2 puntos"),
        ("checker", '[es]\npoints = "{points} estrellas"', "2 estrellas"),
        ("checker", '[es]\npoints = "{puntos} estrellas"', "2 puntos"),
        ("checker", '[es]\npoints = "sin cerrar', "2 puntos"),
    ],
)
def test_a_courses_words_come_first_and_the_packaged_fill_in(
    tmp_path, name, text, said
):
    write_table(tmp_path, name, text)
    code = (
        "from tesela.grading.messages import say; print(say('points', 'es', points=2))"
    )
    command = [sys.executable, "-c", code]
    done = subprocess.run(
        command, cwd=tmp_path / "book", capture_output=True, text=True
    )
    assert done.stdout.strip() == said
    assert ("checker.toml" in done.stderr) == text.endswith("cerrar")


def test_an_older_course_builds_with_the_labels_that_it_lacks(tmp_path):
    write_table(tmp_path, "lesson", '[es]\nand = "e"')
    write_table(tmp_path, "site", "[es")
    course, packaged = Course(tmp_path), Course(packaged_course())
    assert course.strings("quiz", "ca") == packaged.strings("quiz", "ca")
    assert course.strings("lesson", "es") == packaged.strings("lesson", "es") | {
        "and": "e"
    }
    for name in ("site", "absent"):
        with pytest.raises(CourseError, match=f"{name}.toml"):
            course.strings(name, "es")


def test_no_message_is_read_until_one_is_needed():
    code = "import sys, tesela; tesela.train('la sal', 'bpe', 7); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tesela.messages" in loaded
    assert "tomllib" not in loaded
