import io

import pytest

from tesela.text import files
from tesela.text.sources import EmptyFolder, read_texts

CLEAN = "¿Qué?\n\n我们 😀\n" * 3


def texts(source):
    return ["".join(blocks) for blocks in read_texts(source)]


@pytest.mark.parametrize("block", range(5, 12))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_block_may_end_within_a_character_or_a_line_end(block, encoding, monkeypatch):
    monkeypatch.setattr(files, "BLOCK", block)
    saved = io.BytesIO(CLEAN.replace("\n", "\r\n").encode(encoding))
    assert texts([saved, CLEAN, io.StringIO(CLEAN)]) == [CLEAN] * 3


@pytest.mark.parametrize("block", range(5, 12))
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_an_error_names_the_file_and_the_line(block, line_end, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "BLOCK", block)
    (tmp_path / "old.txt").write_bytes(("añ".encode() + line_end) * 6 + b"\xf1u")
    with pytest.raises(files.NotText, match=r"old\.txt: .*line 7\)"):
        texts(tmp_path)


def test_a_folder_gives_its_visible_files_once_and_in_order(tmp_path):
    for name in ["b.txt", "a/z.md", ".git/HEAD", "a/.DS_Store", "Thumbs.db"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name, encoding="utf-8")
    (tmp_path / "a" / "back").symlink_to(tmp_path)
    assert texts(tmp_path) == ["a/z.md", "b.txt"]


def test_a_string_is_never_the_name_of_a_file():
    assert texts(__file__) == [__file__]


def test_nothing_to_read_is_an_error_that_names_the_path(tmp_path):
    with pytest.raises(EmptyFolder, match=tmp_path.name):
        texts(tmp_path)
    with pytest.raises(FileNotFoundError, match="absent"):
        texts(tmp_path / "absent")
