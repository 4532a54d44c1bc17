"""A build removes only what a build wrote."""

import json
import re

import pytest

from tesela.publish.course.folder import CourseError
from tesela.publish.site.destination import RECORD, check_destination, install


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def contents(folder):
    paths = (p for p in folder.rglob("*") if p.is_file() and p.name != RECORD)
    return {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in paths}


@pytest.fixture
def out(tmp_path):
    first = {"index.html": "1", "es/a.html": "1", "ca/old/b.html": "1"}
    install(write(tmp_path / "first", first), tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def site(tmp_path):
    return write(tmp_path / "second", {"index.html": "2", "es/new.html": "2"})


def test_the_last_build_goes_and_everything_else_stays(out, site):
    mine = {".git/HEAD": "x", "CNAME": "x", "es/notes.pdf": "x", "extra/a.html": "x"}
    install(site, write(out, mine))
    assert contents(out) == {"index.html": "2", "es/new.html": "2", **mine}
    assert not (out / "ca").exists()


def test_a_file_in_the_way_is_named_and_nothing_changes(out, site):
    before = contents(write(out, {"es/new.html": "mine"}))
    with pytest.raises(CourseError, match=re.escape(str(out / "es/new.html"))):
        install(site, out)
    assert contents(out) == before


def test_nothing_is_written_or_removed_through_a_link(out, site, tmp_path):
    for name in ("es", "ca"):
        (out / name).symlink_to((out / name).rename(tmp_path / name))
    with pytest.raises(CourseError, match=re.escape(str(out / "es"))):
        install(site, out)
    (out / "es").unlink()
    install(site, out)
    assert (tmp_path / "ca/old/b.html").exists()


def test_a_record_cannot_name_a_file_outside_the_site(out, site, tmp_path):
    write(tmp_path, {"a.txt": "x", "b.txt": "x"})
    write(out, {RECORD: f"index.html\n../a.txt\n{tmp_path / 'b.txt'}"})
    install(site, out)
    assert (tmp_path / "a.txt").exists()
    assert (tmp_path / "b.txt").exists()


def test_a_site_with_an_empty_record_is_known_by_its_offline_list(out, site):
    listed = {"files": dict.fromkeys(contents(out), "")}
    write(out, {RECORD: "", "offline.json": json.dumps(listed), "CNAME": "x"})
    install(site, out)
    assert contents(out) == {"index.html": "2", "es/new.html": "2", "CNAME": "x"}


def test_a_new_repository_takes_the_site_but_a_folder_in_use_does_not(tmp_path):
    check_destination(write(tmp_path, {".git/HEAD": "", "CNAME": "", "README.md": ""}))
    with pytest.raises(CourseError, match=re.escape(str(tmp_path))):
        check_destination(write(tmp_path, {"thesis.tex": ""}))
