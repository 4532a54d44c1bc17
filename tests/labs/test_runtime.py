import zlib

from tesela.labs.runtime import receive


def test_only_a_whole_download_is_kept(tmp_path):
    (tmp_path / "whole.txt.part").write_bytes(b"la luna")
    (tmp_path / "cut.txt.part").write_bytes(b"la lu")
    checksums = dict.fromkeys(["whole.txt", "cut.txt"], zlib.crc32(b"la luna"))
    reply = receive({"folder": tmp_path, "checksums": checksums}, print)
    assert reply == {"damaged": ["cut.txt"]}
    assert [path.name for path in tmp_path.iterdir()] == ["whole.txt"]
