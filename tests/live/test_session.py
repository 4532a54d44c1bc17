"""A cell gives what a notebook run from the top would, in whatever order it is run."""

import random
import zipfile

import pytest

from tesela import messages
from tesela.live import session
from tesela.notebook import display

LESSON = [
    "word = 'sol'",
    "def shout():\n    return word.upper() + mark",
    "mark = '!'",
    "shout()",
    "seen = []",
    "len(seen)",
    "seen.append(word)\nseen",
    "word = 'mar'",
    "for word in [word]:\n    seen.append(shout())\nseen",
    "[len(word) for word in seen]",
]
SHOWN = {3: "'SOL!'", 5: "0", 6: "['sol']", 8: "['sol', 'MAR!']", 9: "[3, 4]"}


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.setattr(session, "runs", {})
    monkeypatch.setattr(session, "seen_altering", {})
    monkeypatch.setattr(display, "screen", display.screen)
    monkeypatch.setattr(messages, "spoken", messages.spoken)

    def run(codes, *places, lang="es", available=(), raises=False):
        news = []
        request = {
            "cells": [
                {
                    "key": f"c{place}",
                    "code": code,
                    "raises": raises,
                    "edited": code not in LESSON,
                }
                for place, code in enumerate(codes)
            ],
            "targets": [f"c{place}" for place in places],
            "again": True,
            "lang": lang,
            "folder": tmp_path,
            "available": available,
        }
        reply = session.run(request, news.append)
        return [reply, *news]

    return run


def all_of(kind, news):
    return [each[kind] for each in news if kind in each]


@pytest.mark.parametrize("seed", range(30))
def test_any_order_gives_the_outputs_of_a_run_from_the_top(run, seed):
    for place in random.Random(seed).choices(range(len(LESSON)), k=25):
        results = [each for each in run(LESSON, place) if "result" in each]
        assert all(each["result"] == SHOWN[int(each["key"][1:])] for each in results)
        assert (f"c{place}" in all_of("key", results)) == (place in SHOWN)


def test_only_the_cells_that_are_needed_run_and_only_once(run):
    assert all_of("start", run(LESSON, 3)) == ["c0", "c1", "c2", "c3"]
    assert all_of("start", run(LESSON, 3)) == ["c3"]


def test_an_edit_outdates_what_rests_on_it_and_changes_what_that_prints(run):
    run(LESSON, 3, 5)
    edited = [*LESSON[:2], "mark = '?'", *LESSON[3:]]
    assert all_of("outdated", run(edited, 2)) == [["c3", "c8", "c9"]]
    assert all_of("result", run(edited, 3)) == ["'SOL?'"]


def test_a_name_that_an_edit_removes_is_gone(run):
    run(["a = 1", "a"], 1)
    assert run(["b = 1", "a"], 1)[0] == {"failed": "c1"}


def test_text_tiles_and_tables_come_in_order_and_text_stays_text(run):
    code = (
        "from tesela.notebook import show_table, show_tokens\n"
        "print('a')\nshow_tokens(['<b>'])\nshow_table({'<i>': 0.5})\n1;"
    )
    news = run([code], 0, lang="ca")
    tiles, table = all_of("html", news)
    assert "".join(all_of("text", news)) == "a\n"
    assert "&lt;b&gt;" in tiles
    assert "var(--tile-1)" in tiles
    assert "<th>&lt;i&gt;</th><td>0,50</td>" in table
    assert all_of("result", news) == []


@pytest.mark.parametrize(
    ("lang", "code", "line", "words"),
    [
        ("es", "a = 1\nb = a / 0", 2, ["línea 2", "b = a / 0", "ZeroDivisionError"]),
        ("ca", "a = 1\nif a", 2, ["línia 2", "SyntaxError"]),
        ("es", "\n\nbad()", 3, ["celda anterior", "«bad»", "return {}[1]", "KeyError"]),
        ("ca", "import nothing_here", 1, ["nothing_here"]),
        ("ca", "%timeit 1", 1, ["quadern"]),
        ("es", "input()", 1, ["input"]),
        ("es", "from tesela import corpora\ncorpora.ancora('es')", 2, ["esta web"]),
    ],
)
def test_an_error_has_its_line_and_stops_the_rest(run, lang, code, line, words):
    news = run(["def bad():\n    return {}[1]", code, "1"], 1, 2, lang=lang)
    assert news[0] == {"failed": "c1"}
    assert news[-1]["line"] == line
    assert [each for each in words if each not in news[-1]["error"]] == []


def test_a_cell_that_is_meant_to_raise_stops_nothing(run):
    news = run(["{}['a']", "2"], 0, 1, raises=True)
    assert (all_of("error", news), all_of("result", news)) == (["KeyError: 'a'"], ["2"])


def test_a_flood_of_tiles_is_cut(run):
    code = "from tesela.notebook import *\nfor _ in range(999): show_tokens(['a'])"
    news = run([code], 0)
    assert len(all_of("html", news)) < 200
    assert "no se muestra" in all_of("text", news)[0]


def test_a_corpus_is_asked_for_even_inside_a_try(run, tmp_path):
    code = (
        "from tesela import corpora\n"
        "try: lines = corpora.ntrex('es')\nexcept Exception: pass\nlines"
    )
    name = "newstest2019-ref.spa.txt"
    assert run([code], 0, available=[name])[0] == {"needs": name}
    (tmp_path / name).write_text("Hola\r\n", encoding="utf-8")
    assert all_of("result", run([code], 0, available=[name])) == ["['Hola']"]


def test_a_package_is_asked_for_and_installed(run, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)  # So that the path is put back.
    cells, name = ["import on_demand\non_demand.a"], "on_demand.whl"
    assert run(cells, 0, available=[name])[0] == {"needs": name}
    with zipfile.ZipFile(tmp_path / name, "w") as wheel:
        wheel.writestr("on_demand.py", "a = 7")
    assert all_of("result", run(cells, 0, available=[name])) == ["7"]


@pytest.mark.parametrize(
    "edit",
    ["seen.append(0)", "mine = seen\nmine.append(0)", "def f(a): a += [0]\nf(seen)"],
)
def test_what_an_edit_alters_is_seen_and_goes_with_the_edit(run, edit):
    original, edited = (
        [*LESSON[:5], "len(seen)", *LESSON[5:]],
        [*LESSON[:5], edit, *LESSON[5:]],
    )
    run(original, 6)
    assert "c6" in all_of("outdated", run(edited, 5))[-1]
    assert all_of("result", run(edited, 6)) == ["1"]
    assert all_of("result", run(original, 6)) == ["0"]


def test_a_cell_can_display_and_pickle_as_in_a_notebook(run):
    code = (
        "import pickle\nclass A: pass\ndisplay(type(pickle.loads(pickle.dumps(A()))))"
    )
    assert "".join(all_of("text", run([code], 0))) == "<class '__main__.A'>\n"
