import pytest

from tesela.text.files import NotText, decode_text

CLEAN = "hola\n\nmón\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_byte_order_mark_and_line_ends_make_no_difference(encoding, line_end):
    text = CLEAN.replace("\n", line_end)
    assert decode_text(f"\ufeff{text}".encode(encoding)) == CLEAN
    assert decode_text(text.encode()) == CLEAN


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN.encode("cp1252"), r"not UTF-8 \(line 3\)"),
        (CLEAN.replace("\n", "\r").encode("mac-roman"), r"not UTF-8 \(line 3\)"),
        (CLEAN.encode("utf-16")[:-1], "UTF-16 that is cut"),
        (CLEAN.encode("utf-16-be"), "has no mark"),
        (CLEAN.encode("utf-32"), "binary"),
        ("hola".encode("utf-16-le"), "UTF-16"),
        (b"PK\x03\x04\x00\x00", "binary"),
        (b"%PDF-1.4\n1 0 obj\n", "PDF"),
        (b"{\\rtf1 hola}", "RTF"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
    ],
)
def test_other_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(NotText, match=cause):
        decode_text(data)
