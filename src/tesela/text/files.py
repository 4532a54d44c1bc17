"""A reader's own file, as text."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE, getincrementaldecoder
from collections.abc import Callable, Iterator
from io import BytesIO, IncrementalNewlineDecoder

from tesela.messages import explain

BLOCK = 1 << 18  # how much of a text is taken at a time
# How PDF, RTF and zip (so Word and EPUB) begin. The first two can be valid UTF-8.
DOCUMENTS = (b"%PDF-", b"{\\rtf", b"PK\x03\x04")


class NotText(ValueError):
    """The bytes are not text.

    `line` is the first that is not UTF-8, or None if the file is no plain text at all.
    """

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def decode_text(data: bytes) -> str:
    r"""Read UTF-8, or UTF-16 with its byte order mark. Lines will end in `\n`.

    >>> decode_text(b"\xef\xbb\xbfs\xc3\xad\r\nno"), decode_text(b"\xff\xfes\0\xed\0")
    ('sí\nno', 'sí')
    """
    return "".join(decode_blocks(BytesIO(data).read))


def decode_blocks(read: Callable[[int], bytes]) -> Iterator[str]:
    """Do what `decode_text` does, a block at a time, with a binary file's `read`."""
    data = read(BLOCK)
    if data.startswith(DOCUMENTS):
        raise NotText(explain("document_file"))
    wide = data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    characters = getincrementaldecoder("utf-16" if wide else "utf-8")()
    decoder = IncrementalNewlineDecoder(characters, translate=True)
    line, data = 1, data.removeprefix(BOM_UTF8)
    while True:
        try:
            text = decoder.decode(data, final=not data)
        except UnicodeDecodeError as error:
            if wide or b"\0" in data:
                raise NotText(explain("binary_file")) from error
            characters.reset()
            line += decoder.decode(error.object[: error.start], final=True).count("\n")
            raise NotText(explain("not_utf8", line=line), line) from error
        # Bytes that are not text can be valid UTF-8, but no text holds a zero.
        if "\0" in text:
            raise NotText(explain("binary_file"))
        yield text
        if not data:
            return
        line, data = line + text.count("\n"), read(BLOCK)
