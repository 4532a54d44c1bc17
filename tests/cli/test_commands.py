import os
from pathlib import Path

import pytest

from tesela import cli
from tesela.corpora import CorpusUnavailable
from tesela.publish.site.destination import check_destination


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TESELA_LANG", "es")
    monkeypatch.chdir(tmp_path)


def failing_with(error, monkeypatch):
    def command(_):
        raise error

    monkeypatch.setitem(cli.COMMANDS, "build", command)
    return cli.main(["build"])


def test_the_language_is_passed_and_the_environment_left_alone(capsys):
    before = dict(os.environ)
    assert cli.main(["build", "--lang", "ca"]) == cli.main(["build"]) == 1
    catalan, spanish = capsys.readouterr().err.splitlines()
    assert "no hi ha el curs" in catalan
    assert "no está el curso" in spanish
    assert dict(os.environ) == before


def test_an_error_from_deep_down_is_in_the_commands_language(monkeypatch, capsys):
    def build(_):
        check_destination(Path(__file__))

    monkeypatch.setitem(cli.COMMANDS, "build", build)
    assert cli.main(["--lang", "ca", "build"]) == 1
    assert "no és un web del curs" in capsys.readouterr().err


@pytest.mark.parametrize("command", [[], *([name] for name in cli.COMMANDS)])
@pytest.mark.parametrize(("lang", "opening"), [("es", "uso: "), ("ca", "ús: ")])
def test_the_help_is_in_the_readers_language(command, lang, opening, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main([*command, "--help", "--lang", lang])
    text = capsys.readouterr().out
    assert text.startswith(opening)
    assert not any(word in text for word in ("usage", "options", "show", "arguments"))


@pytest.mark.parametrize(
    "line", ["nada", "init", "serve --port 70000", "check --lang fr"]
)
def test_a_wrong_command_points_to_the_help(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(line.split())
    assert "Para ver la ayuda" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["serve", "build", "lessons"])
def test_away_from_a_course_one_line_says_how_to_get_one(command, capsys):
    assert cli.main([command]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "tesela init" in line


def test_a_course_is_found_from_a_folder_inside_it(tmp_path, monkeypatch):
    assert cli.main(["init", "curso"]) == 0
    monkeypatch.chdir("curso/lessons/es")
    assert cli.find_course("es").root == tmp_path / "curso"


def test_init_on_a_file_names_it_and_leaves_it(tmp_path, capsys):
    (tmp_path / "notes").write_bytes(b"mine")
    assert cli.main(["init", "notes"]) == 1
    assert "No se puede usar notes" in capsys.readouterr().err
    assert (tmp_path / "notes").read_bytes() == b"mine"


def test_a_corpus_out_of_reach_ends_in_one_line(monkeypatch, capsys):
    assert failing_with(CorpusUnavailable("Don Quijote"), monkeypatch) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "Don Quijote" in line


def test_a_bug_keeps_its_traceback(monkeypatch):
    with pytest.raises(KeyError):
        failing_with(KeyError("bug"), monkeypatch)
